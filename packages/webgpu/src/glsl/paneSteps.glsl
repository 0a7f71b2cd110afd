// WebGPU counts every varying as a whole row, and three's own take most of the 16. So fragments read these two again.
void glassReadPane() {
  if (glassBase == 0u) return;
  uvec4 state = crackTexel(glassEntry + ENTRY_STATE);
  uvec4 header = crackTexel(glassBase + HEADER_INDEX);
  vGlassBounds = headerBounds(crackTexel(glassBase + HEADER_FRAME));
  vGlassPane = vec4(headerDepth(header), headerLeastScale(header), entryLayer(state), entryTime(state));
}
