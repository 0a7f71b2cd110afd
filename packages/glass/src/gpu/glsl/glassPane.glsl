// A fragment's pane, as glassVertex.glsl found it.

// In metres on the pane; or in hollow glass, in the vessel's space.
in vec3 vGlassPlace;
flat in uvec4 vGlassIndex;
// The pane's least corner, then one over its size.
flat in vec4 vGlassBounds;
flat in vec4 vGlassPane;

// The address of the pane's block; 0 if it is unbroken.
#define glassBase vGlassIndex.x
#define glassCells vGlassIndex.y
#define glassCellCounts vGlassIndex.z
#define glassPart (vGlassIndex.w & 3u)
#define glassIsHollow ((vGlassIndex.w & 4u) != 0u)
#define glassEntry (vGlassIndex.w >> 3u)
#define glassDepth vGlassPane.x
#define glassLeastScale vGlassPane.y
#define glassLayer vGlassPane.z
#define glassTime vGlassPane.w

// In metres on the pane.
vec2 glassPoint() {
  if (!glassIsHollow) return vGlassPlace.xy;
  return hollowPoint(entryProfile(crackTexel(glassEntry + ENTRY_STATE)), crackTexel(glassEntry + ENTRY_CONE), vGlassPlace);
}

uvec4 glassLeaf(vec2 point, out vec2 centre) {
  return crackLeaf(glassBase, glassCells, crackHalves(glassCellCounts), vGlassBounds, point, centre);
}

bool glassIsHole() {
  if (glassBase == 0u) return false;
  vec2 point = glassPoint();
  vec2 centre;
  uvec4 leaf = glassLeaf(point, centre);
  uint near;
  vec2 fromLead;
  uint shard = crackShardAt(glassBase, leaf, centre, point, 0.0, 0.0, near, fromLead);
  return shard != 0u && shardFallsAt(crackTexel(glassBase + shard + SHARD_LIFE)) <= glassTime;
}
