// WebGL's composers encode a premultiplied colour as it is, which washes it out on a see-through canvas. So their
// pictures hold such colours darker, by this power of alpha. It is 0 for a host that does this itself.
uniform float shapeAlphaPower;

// The colour to write. Light beyond what its alpha covers is only added to the page, and stays as it is.
vec4 shapeToPicture(vec4 color) {
  if (color.a >= 1.0) return color;
  vec3 covered = min(color.rgb, color.a);
  return vec4(color.rgb - covered + covered * pow(max(color.a, 1e-4), shapeAlphaPower), color.a);
}

vec4 shapeFromPicture(vec4 color) {
  if (color.a >= 1.0) return color;
  float darkening = pow(max(color.a, 1e-4), shapeAlphaPower);
  vec3 covered = min(color.rgb, color.a * darkening);
  return vec4(color.rgb - covered + covered / darkening, color.a);
}
