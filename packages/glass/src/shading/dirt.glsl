// The dirt on glass: a film of dust with wipe marks through it, the rings that drops leave as they dry, scratches and specks.

// In metres: the blotches of the film, the streaks of a wipe, and the cells of a drop and of a speck.
const float FILM_BLOTCH = 0.11;
const float WIPE_STREAK = 0.006;
const float DROP_CELL = 0.013;
const float SPECK_CELL = 0.0013;
// The width of a scratch, in metres, and the share of drop cells that have one instead.
const float SCRATCH_WIDTH = 6e-5;
const float SCRATCHED = 0.12;
// At a dirt of 1, the share of the light that each scatters.
const float FILM = 0.09;
const float DROP = 0.25;
const float SCRATCH = 0.9;
const float SPECK = 2.5;

vec4 dirtLuck(vec2 place) {
  return crackLuck(uint(int(floor(place.x))) * 0x9e37u, floor(place.y));
}

// The share of a pixel that scatters light. `place` and `pixel` are in metres. The small factors only add unevenness.
float dirtCover(vec2 place, float pixel) {
  // Rain draws the blotches downwards, and a cloth sweeps round them.
  vec2 blotch = crackNoise(place * vec2(1.0, 0.4) / FILM_BLOTCH, 1u);
  float sweep = place.x + 0.06 * blotch.y + 0.3 * abs(fract(place.y) - 0.5) * blotch.x;
  vec2 wipe = crackNoise(vec2(sweep / WIPE_STREAK, 40.0 * place.y), 2u) * clamp(1.5 - 2.0 * pixel / WIPE_STREAK, 0.0, 1.0);
  float film = max(0.6 + 0.6 * blotch.x + 0.8 * wipe.x * blotch.y, 0.0);

  vec2 inDrops = place / DROP_CELL + 0.2 * wipe;
  vec4 luck = dirtLuck(inDrops);
  vec2 offset = fract(inDrops) - 0.25 - 0.5 * luck.xy;
  float scale = DROP_CELL / pixel;
  float radius = 0.02 + 0.17 * luck.z * luck.z * luck.z;
  float inset = (radius * (1.0 + 0.45 * sin(37.0 * offset.x + 9.0 * luck.y) * sin(29.0 * offset.y + 9.0 * luck.x)) - length(offset * (0.7 + 0.7 * luck.yx))) * scale;
  float drop = crackCoverage(inset, 0.3 * radius * scale) * max(0.6 - offset.y / radius, 0.0) + 0.5 * clamp(inset + 0.5, 0.0, 1.0);
  drop *= clamp(0.35 - 0.4 * blotch.y - luck.w, 0.0, 0.3) * 3.0 * min(0.25 * scale, 1.0);
  float aside = dot(offset, normalize(luck.zx - 0.499)) + dot(offset, offset) * (luck.y - 0.5);
  float scratch = crackCoverage(aside * scale, SCRATCH_WIDTH / pixel) * max(1.0 - 4.0 * length(offset), 0.0) * step(1.0 - SCRATCHED, luck.w);

  // Specks gather where the cloth has left them, and most of the glass has few.
  float gathered = max(0.6 * blotch.x + 0.5 * wipe.y * wipe.x + 0.2 * wipe.y, 0.0);
  vec2 inSpecks = place / SPECK_CELL;
  luck = dirtLuck(inSpecks);
  scale = SPECK_CELL / pixel;
  offset = fract(inSpecks) - 0.25 - 0.5 * luck.xy;
  float size = (0.04 + 0.3 * pow(luck.z, 6.0)) * scale;
  float speck = crackCoverage(length(offset + abs(offset.yx) * (1.6 * luck.xz - 0.8)) * scale, size) * min(size, 1.0);
  speck *= luck.y * luck.y * step(luck.w, 0.03 + 0.9 * gathered * gathered);
  return FILM * film + DROP * drop + SCRATCH * scratch + SPECK * speck;
}
