uniform mat4 modelMatrix;

void nodePlace(vec3 position, uint instance) {
  glassFindPaneOf(instance, position);
  glassPlaceDirt(position, modelMatrix, int(instance));
  vGlassLocal = position;
}
