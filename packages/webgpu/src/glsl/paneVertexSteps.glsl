uniform mat4 modelMatrix;

void nodePlace(vec3 position, vec2 uv, uint instance) {
  glassFindPaneOf(instance, position);
  glassPlaceDirt(position, uv, modelMatrix, int(instance));
  vGlassLocal = position;
}
