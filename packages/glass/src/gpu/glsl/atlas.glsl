// The texture of RecordTexture.ts, as the shared chunks read it.

uniform highp usampler2D crackAtlas;

uvec4 crackTexel(uint address) {
  return texelFetch(crackAtlas, ivec2(address & (1u << ATLAS_ROW_BITS) - 1u, address >> ATLAS_ROW_BITS), 0);
}
