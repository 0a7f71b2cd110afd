out vec4 vShardUVs;

vec3 nodePlace() {
  vec3 normal;
  vShardUVs = shardUVs();
  return shardPosition(normal);
}
