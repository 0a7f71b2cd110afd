// The cracks: a mirror sheet, and over it a tapered dark line with a thin bright edge on each side.

// In device pixels: the distance left of the line (x), the ribbon's signed width (y), the line's width (z).
// Then the presence (w).
varying vec4 vCrack;
// Where the mirror looks, in uv (xy), and which way that moves as the face ripples (zw).
varying vec4 vMirror;
// The colour that the mirror is multiplied by, and the light that is added to it.
varying vec3 vTint;
varying vec3 vScatter;
// The bright edges' colour (rgb), and the roughness (a).
varying vec4 vEdge;

#ifdef VERTEX
// A fudge: a key light beyond the top left corner, for cracks to catch.
const vec3 SHATTER_KEY = vec3(-0.42, 0.62, -0.66);

void main() {
  ShatterCorner corner = shatterCorner();
  gl_Position = SCREEN_NOWHERE;
  if (!corner.shows) return;
  vec2 drift = crackDrift(shatterView(screenUvOf(corner.point)), SHATTER_IOR);
  float depth = 1.7 * shatterState.w * min(0.15 + 4.0 * corner.gape, 1.0) * shatterLook.x / screenPixel.z;
  float ribbon = depth * crackRibbon(drift, corner.across, corner.lean) / screenMetres();
  float line = shatterLook.x * (0.08 + 0.8 * corner.gape) * (corner.isFrontPly ? 1.0 : 0.6);
  // The strip is no wider than what is drawn on it: the ribbon on one side, and the edges on both.
  float edge = line + 0.3 * shatterLook.x + 0.9;
  float side = screenCorner().y > 0.5 ? max(edge, -ribbon + 0.6) : min(-edge, -ribbon - 0.6);
  vCrack = vec4(side, ribbon, line, corner.presence);

  vec4 mirror = crackMirror(drift, normalize(vec3(corner.across, -corner.lean)), SHATTER_IOR);
  vec2 seen = mirror.xy / (0.35 - 0.65 * mirror.z) / vec2(screenPixel.w, 1.0);
  vMirror = vec4(0.5 + clamp(seen, -0.9, 0.9), corner.across * 0.3);
  vec3 ambient = shatterAmbient();
  float glint = exp2(14.0 * (dot(mirror.xyz, SHATTER_KEY) - 1.0));
  float scattered = 0.06 + 0.5 * corner.roughness * corner.roughness;
  vTint = mix(vec3(0.94, 1.0, 0.98), CRACK_GREEN * 0.45, mirror.w) * (1.0 - scattered);
  vScatter = ambient * (mix(CRACK_WHITE, CRACK_GREEN, 0.6 * mirror.w) * (1.3 * scattered) + 5.0 * glint * shatterLook.y);
  float lit = abs(dot(corner.across, SHATTER_KEY.xy) + 0.8 * corner.lean);
  vEdge = vec4(ambient * CRACK_WHITE * shatterLook.y * (0.35 + 1.7 * lit * lit + scattered), corner.roughness);
  gl_Position = screenClip(screenUvOf(corner.point + corner.mitre * (side * screenMetres())));
}
#else
void main() {
  float hackle = crackHackle(gl_FragCoord.xy * screenMetres(), 0.5 * screenMetres()) * (0.3 + vEdge.a);
  vec4 seen = screenTap(vMirror.xy + vMirror.zw * hackle);
  float sheet = crackCoverage(vCrack.x + 0.5 * vCrack.y, abs(vCrack.y)) * vCrack.w;
  // A fudge: coverage is eased, or against a sky far brighter than white a thin dark line would not show.
  float line = crackCoverage(vCrack.x, vCrack.z);
  line *= (2.0 - line) * shatterLine.a * vCrack.w;
  float edgeWidth = 0.5 * vCrack.z + 0.1 * shatterLook.x;
  float edges = crackCoverage(abs(vCrack.x) - 0.5 * (vCrack.z + edgeWidth) - 0.25, edgeWidth) * vCrack.w;

  float sparkle = max(1.0 + 1.2 * hackle, 0.0);
  vec3 color = (seen.rgb * vTint + vScatter * sparkle) * sheet + vEdge.rgb * (edges * sparkle);
  // On a transparent canvas a mirror that sees nothing covers nothing, but light needs some alpha to stand on.
  float alpha = max(sheet * mix(0.4, 1.0, seen.a), 0.35 * edges * min(shatterLook.y, 1.0));
  gl_FragColor = mix(vec4(color, alpha), vec4(shatterLine.rgb, 1.0), line);
}
#endif
