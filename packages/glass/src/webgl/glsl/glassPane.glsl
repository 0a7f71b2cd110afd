// A fragment's pane, as glassVertex.glsl found it.

// In metres on the pane.
in vec2 vGlassPoint;
flat in uvec4 vGlassIndex;
// The pane's least corner, then one over its size.
flat in vec4 vGlassBounds;
flat in vec4 vGlassPane;

// The address of the pane's block; 0 if it is unbroken.
#define glassBase vGlassIndex.x
#define glassCells vGlassIndex.y
#define glassCellCounts vGlassIndex.z
#define glassPart vGlassIndex.w
#define glassDepth vGlassPane.x
#define glassLeastScale vGlassPane.y
#define glassLayer vGlassPane.z
#define glassTime vGlassPane.w

CrackSample glassLookup(vec2 point, mat2 footprint, CrackView view, out uvec4 leaf, out uint shard, out vec2 fromLead) {
  vec2 centre;
  leaf = crackLeaf(glassBase, glassCells, crackHalves(glassCellCounts), vGlassBounds, point, centre);
  return crackLookup(glassBase, leaf, centre, point, glassTime, glassDepth, glassLeastScale, footprint, view, shard, fromLead);
}

bool glassIsHole() {
  if (glassBase == 0u) return false;
  uvec4 leaf;
  uint shard;
  vec2 fromLead;
  glassLookup(vGlassPoint, mat2(1.0), CrackView(vec2(0.0), 0.0, 0.0, 0.0), leaf, shard, fromLead);
  return shard != 0u && shardFallsAt(crackTexel(glassBase + shard + SHARD_LIFE)) <= glassTime;
}
