// What a corner had in its geometry, for the material's own nodes.
out vec4 vShardUVs;
out vec3 vShardPlace;
out vec4 vShardPaint;

vec3 nodePlace() {
  vec3 normal;
  vShardUVs = shardUVs();
  if (shardSkins != 0u) {
    uvec4 source = crackTexel(shardSkins + SKIN_SIZE * uint(gl_VertexID) + SKIN_SOURCE);
    vShardPlace = skinPlace(source);
    vShardPaint = vec4(skinRedGreen(source), skinBlueAlpha(source));
  }
  return shardPosition(normal);
}
