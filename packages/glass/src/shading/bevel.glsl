// The bevel and the rim of shaped glass, from a field that distanceField.ts makes.

// `depth` runs from 0 at the rim to 1 at the deepest point. `outward` is a unit vector, but shrinks to nothing where
// two rims are equally near, which is what keeps creases away. Bevel.ts has the exponents.
vec3 bevelNormal(float depth, vec2 outward, float exponent) {
  vec2 sideways = outward * pow(clamp(1.0 - depth, 1e-6, 1.0), exponent);
  return vec3(sideways, sqrt(max(1.0 - dot(sideways, sideways), 0.0)));
}

float bevelRim(vec3 normal, float exponent) {
  return pow(max(1.0 - normal.z, 1e-9), exponent);
}
