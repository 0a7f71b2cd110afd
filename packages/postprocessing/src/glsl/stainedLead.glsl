// The lead: one quad for each of its segments, with round ends that stand for the solder at the joints.

// The address of the first segment.
uniform float stainedLead;
uniform float stainedCell;

// In half widths: along the came and across it.
varying vec2 vCame;
// The came's length in half widths (x), a half width in device pixels (y), and the light's share across it (z).
flat varying vec3 vShape;

const vec3 STAINED_LIGHT = vec3(-0.33, 0.44, 0.835);

#ifdef VERTEX
void main() {
  uint address = uint(stainedLead) + 3u * uint(screenQuad());
  vec4 ends = uintBitsToFloat(crackTexel(address));
  float radius = max(0.5 * mosaicLook.z * stainedCell, 1e-7);
  float span = distance(ends.xy, ends.zw);
  vec2 tangent = (ends.zw - ends.xy) / span;
  vec2 corner = (2.0 * screenCorner() - 1.0) * (radius + 0.5 * screenMetres()) + vec2(screenCorner().x * span, 0.0);
  vCame = corner / radius;
  vShape = vec3(span / radius, radius / screenMetres(), dot(vec2(-tangent.y, tangent.x), STAINED_LIGHT.xy));
  gl_Position = screenClip(screenUvOf(ends.xy + tangent * corner.x + vec2(-tangent.y, tangent.x) * corner.y));
  if (networkClock.y > 0.0) {
    uvec4 links = crackLinks(address);
    if (max(crackShardExtra(links.x).leadFallsAt, crackShardExtra(links.y).leadFallsAt) <= networkClock.x) gl_Position = SCREEN_NOWHERE;
  }
}
#else
void main() {
  vec2 offset = vec2(vCame.x - clamp(vCame.x, 0.0, vShape.x), vCame.y);
  // The ends are lit like the sides, so that one came lying over another shows no cap.
  vec3 normal = mosaicLeadNormal(vec2(offset.y, 0.0));
  float lit = max(normal.x * vShape.z + normal.z * STAINED_LIGHT.z, 0.0);
  float shine = lit * lit * lit * lit;
  gl_FragColor = vec4(mosaicLead.rgb * (0.1 + 0.5 * lit * lit + 1.6 * shine * shine * shine), 1.0) * crackCoverage(length(offset) * vShape.y, 2.0 * vShape.y);
}
#endif
