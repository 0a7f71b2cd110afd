// The colours, lead and waviness of stained glass. MosaicLook.ts fills the uniforms.

uniform sampler2D mosaicMap;
uniform vec3 mosaicPalette[8];
// Colours in the palette, or 0 to use the map (x); random colour bias (y); lead width as a share of a cell (z);
// waviness (w).
uniform vec4 mosaicLook;
// The lead's colour (rgb), and the rows of pieces (a).
uniform vec4 mosaicLead;

// The colour of a piece, from the source's colour around its site.
vec3 mosaicTint(uint site, vec3 source) {
  vec4 luck = crackBytes(crackHash(site));
  vec3 color = mosaicLook.x > 0.0 ? mosaicPalette[int(luck.w * 0.999 * mosaicLook.x)] * (0.7 + 0.3 * luck.x) : source;
  // The random tint is about as bright as the colour, so that it does not wash out the darks.
  return mix(color, luck.rgb * luck.rgb * min(color.r + color.g + color.b + 0.05, 1.0), mosaicLook.y);
}

// A map is read at a level where a texel is about half a piece, so that detail passing a site does not flicker.
vec3 mosaicColor(uint site) {
  if (mosaicLook.x > 0.0) return mosaicTint(site, vec3(0.0));
  vec2 place = crackPlace(site);
  float level = log2(float(textureSize(mosaicMap, 0).y) / mosaicLead.a) - 2.0;
  vec2 spread = vec2(0.12, -0.12) / mosaicLead.a;
  vec4 sum = textureLod(mosaicMap, place + spread.xx, level) + textureLod(mosaicMap, place + spread.xy, level);
  sum += textureLod(mosaicMap, place + spread.yx, level) + textureLod(mosaicMap, place + spread.yy, level);
  return mosaicTint(site, 0.25 * sum.rgb);
}

// Handmade glass was drawn out, each piece its own way: a phase and a direction for `mosaicPhase`.
vec4 mosaicGrain(uint site) {
  vec4 luck = crackBytes(crackHash(site ^ 0x9e37u));
  return vec4(normalize(luck.xy - 0.499), luck.zw);
}

// How far a point is along the swells (x) and across the streaks (y). It is linear, so vertices can carry it.
vec2 mosaicPhase(vec2 cells, vec4 grain) {
  return vec2(dot(cells, grain.yx * vec2(0.9, -0.9)), dot(cells, grain.xy) * (1.2 + 2.0 * grain.z)) + grain.wz;
}

// How much thicker the glass is than usual there, from -1 to 1.
float mosaicRipple(vec2 phase) {
  float swell = fract(phase.x);
  swell *= 1.0 - swell;
  swell *= swell;
  float streak = 2.0 * fract(phase.y + 5.6 * swell) - 1.0;
  return streak * (1.0 - abs(streak)) * (1.2 + 44.0 * swell) * mosaicLook.w;
}

// The normal of a half-round came, at an offset from its middle in half widths.
vec3 mosaicLeadNormal(vec2 offset) {
  offset *= 0.9;
  return vec3(offset, sqrt(max(1.0 - dot(offset, offset), 0.0)));
}
