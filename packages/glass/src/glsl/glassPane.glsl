// A fragment's pane, from what glassVertex.glsl found.

in vec2 vGlassPoint;
flat in uvec4 vGlassIndex;
flat in vec4 vGlassBounds;
flat in vec4 vGlassPane;

CrackPane glassPane() {
  vec2 cellCount = vec2(ivec2(vGlassIndex.z & 0xffffu, vGlassIndex.z >> 16));
  return CrackPane(vGlassIndex.x - 1u, vGlassIndex.y, cellCount, vGlassBounds, vGlassPane.x, vGlassPane.y, vGlassPane.z, vGlassPane.w);
}

bool glassIsHole() {
  if (vGlassIndex.x == 0u) return false;
  CrackPane pane = glassPane();
  uint shard = crackLookup(pane, CrackView(vec2(0.0), vec2(1.0), vec2(1.0), 0.0, 0.0), vGlassPoint, 0.0).shard;
  return shard != 0u && crackShard(pane.base + shard).fallsAt <= pane.time;
}
