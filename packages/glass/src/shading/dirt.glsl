// The dirt on glass: a faint film of dust, the rings that drops leave as they dry, scratches and specks.
// It reads the texture of dirtMap.ts through `vec4 dirtTexel(vec2 place, float level)`, which its host defines.

// In metres: the blotches of the film, and a tile of drops and of specks.
const float FILM_BLOTCH = 0.23;
const float DROP_TILE = 0.2;
const float SPECK_TILE = 0.047;
// How far the blotches push those tiles about, in metres, so that no repeat shows.
const float TILE_STRAY = 0.012;
// In mip levels. The marks are sparse, so they do not alias.
const float SHARPENING = 0.7;
// At a dirt of 1, the share of the light that each scatters.
const float FILM = 0.04;
const float DROP = 0.45;
const float SPECK = 4.0;

// The share of a pixel that scatters light. `place` and `pixel` are in metres. The small factors only add unevenness.
float dirtCover(vec2 place, float pixel) {
  vec2 blotch = crackNoise(place / FILM_BLOTCH, 1u);
  float cover = FILM * (0.65 + 0.5 * blotch.x);
#ifdef GLASS_COARSE
  return cover;
#endif

  place += TILE_STRAY * blotch;
  float level = log2(pixel * DIRT_TEXELS) - SHARPENING;
  cover += DROP * dirtTexel(place / DROP_TILE, level - log2(DROP_TILE)).g * clamp(0.6 - blotch.y, 0.0, 1.0);
#ifdef GLASS_FINE
  // Specks gather, and most of the glass has few.
  float gathered = max(0.25 + 0.5 * blotch.x, 0.0);
  vec2 specks = dirtTexel(place / SPECK_TILE, level - log2(SPECK_TILE)).ba;
  cover += SPECK * (specks.x + specks.y * gathered * gathered);
#endif
  return cover;
}
