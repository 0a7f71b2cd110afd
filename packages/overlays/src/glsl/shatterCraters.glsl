// The crushed centre of each impact: one quad an impact.

// The point in crater radii (xy), and a pixel in the same (z).
varying vec3 vPoint;
flat varying vec3 vAmbient;
// The depth of the pit, and the presence.
flat varying vec2 vImpact;
flat varying uint vSeed;

// A fudge: craters are this much larger than true. Their quads leave this much room round them.
const float CRATER_GAIN = 1.35;
const float CRATER_ROOM = 1.05;
// A crater is the last of a hit to heal, over this share of the healing.
const float CRATER_HEALS = 1.0 / 6.0;
// How far a flake's mirror looks, as a share of the screen, and the brightest that it shows.
const float FLAKE_SHIFT = 0.25;
const float BRIGHTEST_FLAKE = 1.5;
// Powder is brighter than the light on the glass, except in the dark: its gain, and how soon it dims.
const float POWDER_GAIN = 1.15;
const float POWDER_DIMMING = 3.0;

#ifdef VERTEX
void main() {
  uint impact = uint(screenQuad());
  uvec4 moment = crackTexel(impact + IMPACT_MOMENT);
  uvec4 crater = crackTexel(impact + IMPACT_CRATER);
  uvec4 fate = crackTexel(impact + IMPACT_FATE);
  float stands = float(impactTime(moment) <= networkTime && networkTime < impactGoneAt(fate));
  float presence = stands * shatterPresence(impact) * shatterStrength * min((1.0 - shatterHeal) / CRATER_HEALS, 1.0);
  float radius = CRATER_GAIN * impactRadius(crater);
  vec2 slant = impactSlant(crater);
  vec2 offset = crackSigned(screenCorner()) * (radius * (CRATER_ROOM + dot(slant, slant)));
  vPoint = vec3(crackCraterPoint(offset, radius, slant), screenMetres() / max(radius, 1e-9));
  vAmbient = shatterAmbient();
  vImpact = vec2(impactPit(crater), presence);
  vSeed = impactSeed(fate);
  gl_Position = presence > 0.0 ? screenClip(screenUvOf(impactPosition(moment) + offset)) : SCREEN_NOWHERE;
}
#else
void main() {
  CrackCrater crater = crackCrater(vPoint.xy, vPoint.z, vImpact.x, vSeed);
  vec4 flake = min(screenTap(screenUv() + FLAKE_SHIFT * crater.facet), BRIGHTEST_FLAKE) * crater.flake;
  vec3 powder = POWDER_GAIN * sqrt(vAmbient) * min(POWDER_DIMMING * sqrt(vAmbient), 1.0) * CRACK_WHITE * crater.albedo;
  gl_FragColor = mix(flake, vec4(powder, 1.0), crater.frost) * vImpact.y;
}
#endif
