// Finds a vertex's pane in its mesh's directory, and hands the fragments what glassPane.glsl unpacks.

// The directory's address, and how many instances it covers: none for a mesh with no cracks.
uniform uvec2 glassDirectory;

out vec2 vGlassPoint;
flat out uvec4 vGlassIndex;
flat out vec4 vGlassBounds;
flat out vec4 vGlassPane;
#ifdef GLASS_DICE
flat out vec4 vGlassDice;
flat out uint vGlassDiceSeed;
#endif

void glassFindPaneOf(uint id) {
  vGlassPoint = vec2(0.0);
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

  vec3 onSheet = vec3(vertexPoint(vertex), 1.0);
  uvec4 header = crackTexel(base + HEADER_INDEX);
  vGlassPoint = vec2(dot(entryToX(crackTexel(entry + ENTRY_ACROSS)), onSheet), dot(entryToY(crackTexel(entry + ENTRY_UP)), onSheet));
  vGlassIndex = uvec4(base, headerCells(header), headerCellCounts(header), vertexPart(vertex));
  vGlassBounds = headerBounds(crackTexel(base + HEADER_FRAME));
  vGlassPane = vec4(headerDepth(header), headerLeastScale(header), entryLayer(state), entryTime(state));
#ifdef GLASS_DICE
  uvec4 dice = crackTexel(base + HEADER_DICE);
  uvec4 moment = crackTexel(base + headerDiceImpact(dice) + IMPACT_MOMENT);
  vGlassDice = vec4(impactPosition(moment), headerDieWidth(dice), headerDiceReach(dice) * crackPassed(moment, entryTime(state)));
  vGlassDiceSeed = headerDiceSeed(dice);
#endif
}

#ifdef USE_BATCHING
#define glassFindPane() glassFindPaneOf(uint(getIndirectIndex(gl_DrawID)))
#else
#define glassFindPane() glassFindPaneOf(uint(gl_InstanceID))
#endif
