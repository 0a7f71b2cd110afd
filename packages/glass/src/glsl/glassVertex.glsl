// Finds a vertex's pane, and hands the fragments its point on the glass and the pane's place in the atlas.

// For each vertex: its point on the flat sheet (xy), the sheet's index (z), and in w what it is part of:
// 1 an open sheet, 2 a face of a solid, 3 the rim of a solid.
uniform highp usampler2D glassVertices;
// Two texels a pane: its address plus one, its time and its density map; then its stretch.
uniform highp usampler2D glassDirectory;
uniform int glassStride;

out vec2 vGlassPoint;
// The address plus one, or 0 if unbroken; the address of the cells; their counts; and the part.
flat out uvec4 vGlassIndex;
flat out vec4 vGlassBounds;
// The sheet depth, the least scale, the density map and the time.
flat out vec4 vGlassPane;
#ifdef GLASS_DICE
// The centre of the dice, their width, and how far they have spread; and their seed.
flat out vec4 vGlassDice;
flat out uint vGlassDiceSeed;
#endif

void glassFindPaneOf(int instance) {
  vGlassPoint = vec2(0.0);
  vGlassIndex = uvec4(0u);
  vGlassBounds = vGlassPane = vec4(1.0);
  if (glassStride == 0) return;
  vec4 vertex = uintBitsToFloat(crackRecord(glassVertices, uint(gl_VertexID)));
  int entry = 2 * (instance * glassStride + int(vertex.z));
  ivec2 size = textureSize(glassDirectory, 0);
  if (vertex.w == 0.0 || entry + 1 >= size.x * size.y) return;
  uvec4 state = crackRecord(glassDirectory, uint(entry));
  if (state.x == 0u) return;

  vec3 stretch = uintBitsToFloat(crackRecord(glassDirectory, uint(entry) + 1u).xyz);
  uvec4 header = crackTexel(state.x);
  vGlassPoint = vec2(stretch.x * vertex.x, dot(stretch.yz, vertex.xy));
  vGlassIndex = uvec4(state.x, header.zw, uint(vertex.w));
  vGlassBounds = uintBitsToFloat(crackTexel(state.x - 1u));
  vGlassPane = uintBitsToFloat(uvec4(header.xy, state.zy));
#ifdef GLASS_DICE
  CrackDicing dicing = crackDicing(state.x - 1u, vGlassPane.w);
  vGlassDice = vec4(dicing.centre, dicing.width, dicing.reach * dicing.passed);
  vGlassDiceSeed = dicing.seed;
#endif
}

#ifdef USE_BATCHING
#define glassFindPane() glassFindPaneOf(int(getIndirectIndex(gl_DrawID)))
#else
#define glassFindPane() glassFindPaneOf(gl_InstanceID)
#endif
