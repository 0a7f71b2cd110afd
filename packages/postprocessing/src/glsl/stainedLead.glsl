// The lead: one quad for each of its segments, with round ends that stand for the solder at the joints.

// The address of the first segment.
uniform float stainedLead;

// In half widths: along the came (x), across it (y), and its length (z). Then a half width in device pixels (w).
varying vec4 vCame;
flat varying vec2 vTangent;

#ifdef VERTEX
void main() {
  uint address = uint(stainedLead) + 3u * uint(screenQuad());
  CrackSegment segment = crackSegment(address);
  uvec4 links = crackLinks(address);
  float radius = max(0.5 * mosaicLook.z / (uintBitsToFloat(crackTexel(0u).w) * mosaicLead.a), 1e-7);
  float span = distance(segment.start, segment.end);
  vTangent = (segment.end - segment.start) / span;
  vec2 corner = (2.0 * screenCorner() - 1.0) * (radius + screenMetres()) + vec2(screenCorner().x * span, 0.0);
  vCame = vec4(vec3(corner, span) / radius, radius / screenMetres());
  bool stands = max(crackShardExtra(links.x).leadFallsAt, crackShardExtra(links.y).leadFallsAt) > networkClock.x;
  gl_Position = stands ? screenClip(screenUvOf(segment.start + vTangent * corner.x + vec2(-vTangent.y, vTangent.x) * corner.y)) : SCREEN_NOWHERE;
}
#else
void main() {
  vec2 offset = vec2(vCame.x - clamp(vCame.x, 0.0, vCame.z), vCame.y);
  // The ends are lit like the sides, so that one came lying over another shows no cap.
  vec3 normal = mosaicLeadNormal(vec2(-vTangent.y, vTangent.x) * offset.y);
  float lit = max(dot(normal, vec3(-0.33, 0.44, 0.835)), 0.0);
  float shine = lit * lit * lit * lit;
  gl_FragColor = vec4(mosaicLead.rgb * (0.1 + 0.5 * lit * lit + 1.6 * shine * shine * shine), 1.0) * crackCoverage(length(offset) * vCame.w, 2.0 * vCame.w);
}
#endif
