// The dirt on glass: a film of dust with wipe marks through it, the rings that drops leave as they dry, scratches and specks.
// It reads the texture of dirtMap.ts through `vec4 dirtTexel(vec2 place, float level)`, which its host defines.

// In metres: the blotches of the film, the streaks of a wipe, and a tile of drops and of specks.
const float FILM_BLOTCH = 0.11;
const vec2 WIPE_STREAK = vec2(0.006, 0.025);
const float DROP_TILE = 0.2;
const float SPECK_TILE = 0.047;
// How far the blotches push those tiles about, in metres, so that no repeat shows.
const float TILE_STRAY = 0.012;
// In mip levels. The marks are sparse, so they do not alias.
const float SHARPENING = 0.7;
// At a dirt of 1, the share of the light that each scatters.
const float FILM = 0.09;
const float DROP = 0.7;
const float SPECK = 4.0;

// The share of a pixel that scatters light. `place` and `pixel` are in metres. The small factors only add unevenness.
float dirtCover(vec2 place, float pixel) {
  // Rain draws the blotches downwards, and a cloth sweeps round them.
  vec2 blotch = crackNoise(place * vec2(1.0, 0.4) / FILM_BLOTCH, 1u);
  float sweep = place.x + 0.06 * blotch.y + 0.3 * abs(fract(place.y) - 0.5) * blotch.x;
  float wipe = 2.0 * dirtTexel(vec2(sweep, place.y) / (WIPE_STREAK * DIRT_TEXELS), 0.0).r - 1.0;
  wipe *= clamp(1.5 - 2.0 * pixel / WIPE_STREAK.x, 0.0, 1.0);
  float film = max(0.6 + 0.6 * blotch.x + 0.9 * wipe * blotch.y, 0.0);

  place += TILE_STRAY * blotch;
  float level = log2(pixel * DIRT_TEXELS) - SHARPENING;
  float drops = dirtTexel(place / DROP_TILE, level - log2(DROP_TILE)).g * clamp(0.6 - blotch.y, 0.0, 1.0);
  // Specks gather where the cloth has left them, and most of the glass has few.
  float gathered = max(0.6 * blotch.x + 0.4 * wipe, 0.0);
  vec2 specks = dirtTexel(place / SPECK_TILE, level - log2(SPECK_TILE)).ba;
  return FILM * film + DROP * drops + SPECK * (specks.x + specks.y * gathered * gathered);
}
