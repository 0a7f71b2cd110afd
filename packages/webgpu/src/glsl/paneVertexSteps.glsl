uniform mat4 modelMatrix;

void nodePlace(vec3 position, vec2 uv, uint instance) {
#ifdef GLASS_CRACKS
  glassFindPaneOf(instance, position);
#endif
#ifdef GLASS_DIRT
  glassPlaceDirt(position, uv, modelMatrix, int(instance));
#endif
  vGlassLocal = position;
}
