// Lays the marks over a model's own material, which three has shaded as it always does.

// The share of a screen's own light that its cracks catch, and the light that an unlit one is taken to stand in.
const float GLASS_PIPED = 0.7;
const float GLASS_UNLIT = 0.22;
// Cracks are dark on a pale surface. Between these brightnesses of it, they lose all but this share of their light.
const vec2 GLASS_PALE = vec2(0.06, 0.3);
const float GLASS_ON_PALE = 0.12;
// Frost greys it by so many times its own share, up to a limit.
const vec2 GLASS_FROST_ON_PALE = vec2(2.5, 0.4);

vec3 glassLightFrom(vec3 emitted, bool isLit) {
  return PI * (GLASS_PIPED * emitted + (isLit ? 0.0 : GLASS_UNLIT));
}

// `color` is straight, not premultiplied.
void glassOverlay(inout vec4 color, vec3 irradiance) {
  if (glassUncovered * glassMark.presence == 1.0) return;
  vec3 mirrored = glassSurroundings(glassMark.direction, glassMark.blur, irradiance);
  vec3 marks = clamp(mirrored * glassMirror.rgb + glassMarkLight(glassGathered(irradiance)), 0.0, GLASS_BRIGHTEST);
  float pale = smoothstep(GLASS_PALE.x, GLASS_PALE.y, color.a * dot(color.rgb, vec3(0.25, 0.6, 0.15))) * glassMark.presence;
  marks *= mix(1.0, GLASS_ON_PALE, pale);
  color.rgb *= 1.0 - pale * min(GLASS_FROST_ON_PALE.x * glassMark.scatter, GLASS_FROST_ON_PALE.y);
  float kept = color.a * glassMark.presence * glassUncovered;
  float alpha = kept + 1.0 - glassUncovered;
  color = vec4(min((color.rgb * kept + marks) / max(alpha, 1e-4), GLASS_BRIGHTEST), alpha);
#ifdef OPAQUE
  // Nothing blends, so the rim of a hole is there or it is not.
  if (glassMark.presence == 0.0 && glassUncovered > 0.5) glassIsGone = true;
  if (glassMark.presence == 0.0) color.a = 1.0;
#endif
}
