// Lays dirt on whatever glass stands at a fragment.

uniform float glassDirt;
// In metres on the mesh's own axes.
in vec3 vGlassMetres;
in vec2 vGlassUv;

const vec3 DIRT_COLOR = vec3(0.9, 0.87, 0.8);
// A cloth misses the border: it has this many times more dirt, which halves every so many metres.
const float BORDER_DIRT = 2.5;
const float BORDER_WIDTH = 0.025;
// Glass that is narrower than this many metres, such as a bottle, has no such border.
const float LEAST_BORDERED = 0.3;

// How near a fragment is to its frame, from 0 to 1. That is taken to be where its UVs end, as on most windows.
float glassBorder(vec3 dx, vec3 dy) {
  vec2 across = dFdx(vGlassUv);
  vec2 up = dFdy(vGlassUv);
  vec2 size = vec2(length(dx * up.y - dy * across.y), length(dy * across.x - dx * up.x)) / max(abs(across.x * up.y - across.y * up.x), 1e-20);
  vec2 margin = abs(0.5 - abs(vGlassUv - 0.5)) * size;
  return min(size.x, size.y) < LEAST_BORDERED ? 0.0 : exp2(-min(margin.x, margin.y) / BORDER_WIDTH);
}

float glassDirtCover() {
  vec3 dx = dFdx(vGlassMetres);
  vec3 dy = dFdy(vGlassMetres);
  vec3 facing = abs(cross(dx, dy));
  vec2 place = facing.y > max(facing.x, facing.z) ? vGlassMetres.xz : facing.x > facing.z ? vGlassMetres.zy : vGlassMetres.xy;
  return min(glassDirt * (1.0 + BORDER_DIRT * glassBorder(dx, dy)) * dirtCover(place, sqrt(max(dot(dx, dx), dot(dy, dy)))), 1.0);
}

void glassAddDirt(float cover) {
  glassAddScatter(cover * glassMark.presence * max(1.0 - glassMark.mirror - glassMark.scatter, 0.0), DIRT_COLOR);
}
