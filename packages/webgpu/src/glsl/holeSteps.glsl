bool nodeIsHole() {
  glassReadPane();
  return glassIsHole();
}
