// The colours, lead and waviness of stained glass. A `site` is the packed place that names a piece.

// The darkest that a piece is, as a share of its palette colour.
const float DARKEST_PIECE = 0.7;
// Streaks across a cell: the fewest, and how many more a piece may have. Then swells along it.
const float FEWEST_STREAKS = 1.2;
const float MORE_STREAKS = 2.0;
const float SWELLS = 0.9;
// How far a swell bends the streaks, and their strength away from a swell and for each unit of it.
const float SWELL_BEND = 5.6;
const float PLAIN_STREAK = 1.2;
const float SWOLLEN_STREAK = 44.0;
// A came's side is this steep at most.
const float CAME_SLOPE = 0.9;

vec4 mosaicLuck(uint site) {
  return crackBytes(crackHash(site));
}

// Which of so many colours a piece has.
int mosaicChoice(vec4 luck, float count) {
  return min(int(luck.w * count), int(count) - 1);
}

vec3 mosaicShade(vec4 luck, vec3 paletteColor) {
  return paletteColor * mix(DARKEST_PIECE, 1.0, luck.x);
}

// Mixes in a random tint about as bright as the colour, so that it does not wash out the darks.
vec3 mosaicVary(vec4 luck, vec3 color, float bias) {
  return mix(color, luck.rgb * luck.rgb * min(color.r + color.g + color.b + 0.05, 1.0), bias);
}

// Handmade glass was drawn out, each piece its own way: a phase and a direction for `mosaicPhase`.
vec4 mosaicGrain(uint site) {
  vec4 luck = crackBytes(crackHash(site ^ 0x9e37u));
  return vec4(normalize(luck.xy - 0.499), luck.zw);
}

// How far a point is along the swells (x) and across the streaks (y). It is linear, so vertices can carry it.
vec2 mosaicPhase(vec2 cells, vec4 grain) {
  return vec2(dot(cells, grain.yx * vec2(SWELLS, -SWELLS)), dot(cells, grain.xy) * (FEWEST_STREAKS + MORE_STREAKS * grain.z)) + grain.wz;
}

// How much thicker the glass is than usual there, from -1 to 1.
float mosaicRipple(vec2 phase) {
  float swell = fract(phase.x);
  swell *= 1.0 - swell;
  swell *= swell;
  float streak = 2.0 * fract(phase.y + SWELL_BEND * swell) - 1.0;
  return streak * (1.0 - abs(streak)) * (PLAIN_STREAK + SWOLLEN_STREAK * swell);
}

// The normal of a half-round came, at an offset from its middle in half widths.
vec3 mosaicLeadNormal(vec2 offset) {
  offset *= CAME_SLOPE;
  return vec3(offset, sqrt(max(1.0 - dot(offset, offset), 0.0)));
}
