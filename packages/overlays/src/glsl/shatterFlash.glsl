// A brief flash at each of the latest impacts: one quad for each row of the impact table.

// The point in flash radii (xy), and the brightness (z).
varying vec3 vFlash;

// Its radius at the start, in half screen heights, which doubles as it fades; and its brightness.
const float FLASH_RADIUS = 0.14;
const float FLASH_LIGHT = 2.5;

#ifdef VERTEX
void main() {
  vec4 impact = networkImpacts[screenQuad()];
  float age = (networkTime - impact.z) / FLASH_SECONDS;
  float left = 1.0 - age;
  vFlash = vec3(2.0 * screenCorner() - 1.0, left * left * min(impact.w, 1.0) * shatterGlow * shatterStrength * shatterMotion);
  vec2 point = impact.xy + vFlash.xy * networkFrame.w * FLASH_RADIUS * (1.0 + age);
  bool shows = float(screenQuad()) < networkImpactCount && age >= 0.0 && age < 1.0;
  gl_Position = shows ? screenClip(screenUvOf(point)) : SCREEN_NOWHERE;
}
#else
void main() {
  float falloff = max(1.0 - length(vFlash.xy), 0.0);
  float light = FLASH_LIGHT * vFlash.z * falloff * falloff * falloff * falloff;
  gl_FragColor = vec4(CRACK_WHITE * light, min(0.5 * light, 1.0));
}
#endif
