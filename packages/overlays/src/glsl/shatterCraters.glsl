// The crushed centre of each impact: one quad an impact.

// The point in crater radii (xy), and a pixel in the same (z).
varying vec3 vPoint;
flat varying vec3 vAmbient;
// The depth of the pit, and the presence.
flat varying vec2 vImpact;
flat varying uint vSeed;

// A fudge: craters are this much larger than true.
const float CRATER_GAIN = 1.7;
// A crater is the last of a hit to heal, over this share of the healing.
const float CRATER_HEALS = 1.0 / 6.0;
// How far a flake's mirror looks, as a share of the screen.
const float FLAKE_SHIFT = 0.25;
// A face that leans one way blazes, and one that leans the other is dark.
const float FLAKE_CONTRAST = 7.0;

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
  vec2 offset = crackSigned(screenCorner()) * (radius * (0.9 * CRATER_REACH + dot(slant, slant)));
  vPoint = vec3(crackCraterPoint(offset, radius, slant), screenMetres() / max(radius, 1e-9));
  vAmbient = shatterAmbient();
  vImpact = vec2(impactPit(crater), presence);
  vSeed = impactSeed(fate);
  gl_Position = presence > 0.0 ? screenClip(screenUvOf(impactPosition(moment) + offset)) : SCREEN_NOWHERE;
}
#else
void main() {
  vec2 grit = crackNoise(0.4 * vPoint.xy / vPoint.z, vSeed);
  CrackCrater crater = crackCrater(vPoint.xy, vPoint.z, vImpact.x, vSeed, vec4(0.0, 0.0, grit));
  vec2 place = gl_FragCoord.xy + FLAKE_SHIFT * screenSize * crater.face.xy;
  float sheet = crater.sheet * vImpact.y;
  float mirror = sheet * max(1.0 + FLAKE_CONTRAST * crater.face.z, 0.0);
  vec2 powder = vec2(crater.albedo, crater.frost) * (vImpact.y - sheet);
  if (shatterMap > 0.0) {
    gl_FragColor = shatterBakeMark(place, vec3(mirror), vec3(0.0), powder.x, 0.0, powder.y + sheet * vec2(1.0, 0.0));
    return;
  }
  vec4 flake = min(screenPixelAt(place), BRIGHTEST_FLAKE);
  gl_FragColor = vec4(shatterPowder(vAmbient) * powder.x + flake.rgb * mirror, powder.y + flake.a * sheet);
}
#endif
