// The uniforms of MosaicLook.ts, and the colour that they give a piece.

uniform sampler2D mosaicMap;
uniform vec4 mosaicPalette[PALETTE_SIZE];
// Colours in the palette, or 0 to use the map.
uniform float mosaicColorCount;
uniform float mosaicColorBias;
// As a share of a cell.
uniform float mosaicLeadWidth;
uniform vec3 mosaicLeadColor;
uniform float mosaicWaviness;
uniform float mosaicRows;

// A map is averaged over four taps this many cells from a site, at a mip level this far below one texel a cell. So
// detail that passes a site does not flicker.
const float MAP_SPREAD = 0.12;
const float MAP_SHARPNESS = 2.0;

// The colour of a piece, from the source's colour around its site.
vec3 mosaicTint(uint site, vec3 source) {
  vec4 luck = mosaicLuck(site);
  if (mosaicColorCount > 0.0) source = mosaicShade(luck, mosaicPalette[mosaicChoice(luck, mosaicColorCount)].rgb);
  return mosaicVary(luck, source, mosaicColorBias);
}

vec3 mosaicColor(uint site) {
  if (mosaicColorCount > 0.0) return mosaicTint(site, vec3(0.0));
  vec2 place = crackPlace(site);
  float level = log2(float(textureSize(mosaicMap, 0).y) / mosaicRows) - MAP_SHARPNESS;
  vec2 spread = vec2(MAP_SPREAD, -MAP_SPREAD) / mosaicRows;
  vec4 sum = textureLod(mosaicMap, place + spread.xx, level) + textureLod(mosaicMap, place + spread.xy, level);
  sum += textureLod(mosaicMap, place + spread.yx, level) + textureLod(mosaicMap, place + spread.yy, level);
  return mosaicTint(site, 0.25 * sum.rgb);
}
