// Finds a vertex's pane in its mesh's directory, and hands the fragments what glassPane.glsl unpacks.

// The directory's address, and how many instances it covers: none for a mesh with no cracks.
uniform uvec2 glassDirectory;

out vec3 vGlassPlace;
flat out uvec4 vGlassIndex;
flat out vec4 vGlassBounds;
flat out vec4 vGlassPane;

void glassFindPaneOf(uint id, vec3 position) {
  vGlassPlace = vec3(0.0);
  vGlassIndex = uvec4(0u);
  vGlassBounds = vGlassPane = vec4(1.0);
  if (id >= glassDirectory.y) return;
  uvec4 instance = crackTexel(glassDirectory.x + id);
  uint index = uint(gl_VertexID) - instanceFirstVertex(instance);
  if (index >= instanceVertexCount(instance)) return;
  uvec4 vertex = crackTexel(instanceVertices(instance) + index);
  uint entry = glassDirectory.x + instanceEntries(instance) + ENTRY_SIZE * vertexSheet(vertex);
  uvec4 state = crackTexel(entry + ENTRY_STATE);
  uint base = entryBlock(state);
  if (vertexPart(vertex) == 0u || base == 0u) return;

  bool isHollow = entryProfile(state) != 0u;
  vec4 onSheet = isHollow ? vec4(position, 1.0) : vec4(vertexPoint(vertex), 0.0, 1.0);
  uvec4 header = crackTexel(base + HEADER_INDEX);
  vGlassPlace = onSheet * mat3x4(entryToX(crackTexel(entry + ENTRY_ACROSS)), entryToY(crackTexel(entry + ENTRY_UP)), entryToZ(crackTexel(entry + ENTRY_OUT)));
  vGlassIndex = uvec4(base, headerCells(header), headerCellCounts(header), vertexPart(vertex) | (isHollow ? 4u : 0u) | entry << 3u);
  vGlassBounds = headerBounds(crackTexel(base + HEADER_FRAME));
  vGlassPane = vec4(headerDepth(header), headerLeastScale(header), entryLayer(state), entryTime(state));
}

#ifdef USE_BATCHING
#define glassFindPane() glassFindPaneOf(uint(getIndirectIndex(gl_DrawID)), position)
#else
#define glassFindPane() glassFindPaneOf(uint(gl_InstanceID), position)
#endif
