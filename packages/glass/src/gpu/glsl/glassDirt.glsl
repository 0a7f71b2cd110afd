// Lays dirt on whatever glass stands at a fragment.

uniform float glassDirt;
// In metres on the mesh's own axes.
in vec3 vGlassMetres;

const vec3 DIRT_COLOR = vec3(0.9, 0.87, 0.8);

float glassDirtCover() {
  vec3 dx = dFdx(vGlassMetres);
  vec3 dy = dFdy(vGlassMetres);
  vec3 facing = abs(cross(dx, dy));
  vec2 place = facing.y > max(facing.x, facing.z) ? vGlassMetres.xz : facing.x > facing.z ? vGlassMetres.zy : vGlassMetres.xy;
  return min(glassDirt * dirtCover(place, sqrt(max(dot(dx, dx), dot(dy, dy)))), 1.0);
}

void glassAddDirt(float cover) {
  glassAddScatter(cover * glassMark.presence * max(1.0 - glassMark.mirror - glassMark.scatter, 0.0), DIRT_COLOR);
}
