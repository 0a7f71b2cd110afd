// The lead: one quad for each of its segments, with round ends that stand for the solder at the joints.

// The side of a cell, in metres.
uniform float stainedCell;

// In half widths: along the came and across it.
varying vec2 vCame;
// The came's length in half widths (x), a half width in device pixels (y), and the light's share across it (z).
flat varying vec3 vShape;

const vec3 STAINED_LIGHT = vec3(-0.33, 0.44, 0.835);
// Its ambient, diffuse and specular light.
const vec3 LEAD_FINISH = vec3(0.1, 0.5, 1.6);

#ifdef VERTEX
void main() {
  uint segment = uint(screenQuad());
  uvec4 texel = crackTexel(segment + SEGMENT_ENDS);
  vec4 ends = vec4(segmentStart(texel), segmentEnd(texel));
  float radius = max(0.5 * mosaicLeadWidth * stainedCell, 1e-7);
  float span = distance(ends.xy, ends.zw);
  vec2 tangent = (ends.zw - ends.xy) / span;
  vec2 corner = (2.0 * screenCorner() - 1.0) * (radius + 0.5 * screenMetres()) + vec2(screenCorner().x * span, 0.0);
  vCame = corner / radius;
  vShape = vec3(span / radius, radius / screenMetres(), dot(vec2(-tangent.y, tangent.x), STAINED_LIGHT.xy));
  gl_Position = screenClip(screenUvOf(ends.xy + tangent * corner.x + vec2(-tangent.y, tangent.x) * corner.y));
  if (networkImpactCount > 0.0) {
    uvec4 links = crackTexel(segment + SEGMENT_LINKS);
    float left = shardLeadFallsAt(crackTexel(segmentLeft(links) + SHARD_MORE));
    float right = shardLeadFallsAt(crackTexel(segmentRight(links) + SHARD_MORE));
    if (max(left, right) <= networkTime) gl_Position = SCREEN_NOWHERE;
  }
}
#else
void main() {
  vec2 offset = vec2(vCame.x - clamp(vCame.x, 0.0, vShape.x), vCame.y);
  // The ends are lit like the sides, so that one came lying over another shows no cap.
  vec3 normal = mosaicLeadNormal(vec2(offset.y, 0.0));
  float lit = max(normal.x * vShape.z + normal.z * STAINED_LIGHT.z, 0.0);
  float shine = lit * lit * lit * lit;
  gl_FragColor = vec4(mosaicLeadColor * dot(LEAD_FINISH, vec3(1.0, lit * lit, shine * shine * shine)), 1.0) * crackCoverage(length(offset) * vShape.y, 2.0 * vShape.y);
}
#endif
