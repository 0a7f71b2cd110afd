// The crushed centre of each impact: one quad an impact.

// The point in crater radii (xy), and a pixel in the same (z).
varying vec3 vPoint;
flat varying vec3 vAmbient;
// The depth of the pit, and the presence.
flat varying vec2 vImpact;
flat varying uint vSeed;

#ifdef VERTEX
void main() {
  uint address = CRACK_HEADER + 3u * uint(screenQuad());
  CrackImpact impact = crackImpact(address);
  // The crater is the last of a hit to heal.
  float presence = float(impact.time <= networkClock.x && networkClock.x < impact.goneAt) * shatterPresence(address) * shatterLook.z * min(6.0 - 6.0 * shatterState.x, 1.0);
  float radius = 1.35 * impact.crater;
  vec2 offset = (2.0 * screenCorner() - 1.0) * (radius * (1.05 + dot(impact.slant, impact.slant)));
  vPoint = vec3(crackCraterPoint(offset, radius, impact.slant), screenMetres() / max(radius, 1e-9));
  vAmbient = shatterAmbient();
  vImpact = vec2(impact.pit, presence);
  vSeed = impact.seed;
  gl_Position = presence > 0.0 ? screenClip(screenUvOf(impact.position + offset)) : SCREEN_NOWHERE;
}
#else
void main() {
  CrackCrater crater = crackCrater(vPoint.xy, vPoint.z, vImpact.x, vSeed);
  vec4 flake = min(screenTap(screenUv() + 0.25 * crater.facet), 1.5) * crater.flake;
  gl_FragColor = mix(flake, vec4(1.15 * sqrt(vAmbient) * min(3.0 * sqrt(vAmbient), 1.0) * CRACK_WHITE * crater.albedo, 1.0), crater.frost) * vImpact.y;
}
#endif
