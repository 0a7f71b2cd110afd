// The pane's axes in view space. z faces the viewer.
struct GlassAxes {
  vec3 x;
  vec3 z;
  bool isMirrored;
};

// From how the pane's coordinates change across the screen.
GlassAxes glassAxes(vec3 normal, vec2 dx, vec2 dy, vec3 viewDx, vec3 viewDy) {
  bool isReversed = dx.x * dy.y < dx.y * dy.x;
  vec3 x = viewDx * dy.y - viewDy * dx.y;
  x -= normal * dot(normal, x);
  x *= inversesqrt(max(dot(x, x), 1e-36));
  return GlassAxes(isReversed ? -x : x, normal, isReversed != (dot(cross(viewDx, viewDy), normal) < 0.0));
}

// y is not kept, to spare registers.
vec3 glassInView(GlassAxes axes, vec3 onPane) {
  return axes.x * onPane.x + axes.z * onPane.z + cross(axes.z, axes.x * (axes.isMirrored ? -onPane.y : onPane.y));
}

vec3 glassOnPane(GlassAxes axes, vec3 inView) {
  float y = dot(axes.z, cross(axes.x, inView));
  return vec3(dot(inView, axes.x), axes.isMirrored ? -y : y, dot(inView, axes.z));
}
