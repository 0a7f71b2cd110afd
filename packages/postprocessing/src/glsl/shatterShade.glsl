// How a crack looks on the screen: a mirror sheet, and over it a tapered dark line with a thin bright edge on each side.

struct ShatterShade {
  // In device pixels: the distance left of the line (x), the ribbon's signed width (y), the line's width (z).
  // Then the presence (w).
  vec4 crack;
  // Where the mirror looks, in device pixels (xy), and which way that moves as the face ripples (zw).
  vec4 mirror;
  // The colour that the mirror is multiplied by, and the light that is added to it.
  vec3 tint;
  vec3 scatter;
  // The bright edges' colour (rgb), and the roughness (a).
  vec4 edge;
};

// A fudge: a key light beyond the top left corner, for cracks to catch.
const vec3 SHATTER_KEY = vec3(-0.42, 0.62, -0.66);
const float SHATTER_IOR = 1.52;

// All that changes slowly along a crack. It leaves the distance from the line at zero.
ShatterShade shatterShade(vec2 uv, vec2 across, float gape, float lean, float roughness, float presence) {
  // The ray is that of a lens of about 53°.
  vec2 drift = crackDrift(normalize(vec3((uv - 0.5) * vec2(screenPixel.w, 1.0), -1.0)), SHATTER_IOR);
  float depth = 1.7 * shatterState.w * min(0.15 + 4.0 * gape, 1.0) * shatterLook.x / screenPixel.z;
  vec4 mirror = crackMirror(drift, normalize(vec3(across, -lean)), SHATTER_IOR);
  vec2 seen = mirror.xy / (0.35 - 0.65 * mirror.z) / vec2(screenPixel.w, 1.0);
  vec3 ambient = shatterAmbient();
  float glint = exp2(14.0 * (dot(mirror.xyz, SHATTER_KEY) - 1.0));
  float scattered = 0.06 + 0.5 * roughness * roughness;
  float lit = abs(dot(across, SHATTER_KEY.xy) + 0.8 * lean);
  return ShatterShade(
    vec4(0.0, depth * crackRibbon(drift, across, lean) / screenMetres(), shatterLook.x * (0.08 + 0.8 * gape), presence),
    vec4(0.5 + clamp(seen, -0.9, 0.9), across * 0.3) * screenSize.xyxy,
    mix(vec3(0.94, 1.0, 0.98), CRACK_GREEN * 0.45, mirror.w) * (1.0 - scattered),
    ambient * (mix(CRACK_WHITE, CRACK_GREEN, 0.6 * mirror.w) * (1.3 * scattered) + 5.0 * glint * shatterLook.y),
    vec4(ambient * CRACK_WHITE * shatterLook.y * (0.35 + 1.7 * lit * lit + scattered), roughness)
  );
}

#ifndef VERTEX
// The crack's colour at this pixel, premultiplied.
vec4 shatterPaint(ShatterShade shade) {
  vec4 crack = shade.crack;
  float hackle = crackHackle(gl_FragCoord.xy * screenMetres(), 0.5 * screenMetres()) * (0.3 + shade.edge.a);
  vec4 seen = screenPixelAt(shade.mirror.xy + shade.mirror.zw * hackle);
  float sheet = crackCoverage(crack.x + 0.5 * crack.y, abs(crack.y)) * crack.w;
  // A fudge: coverage is eased, or against a sky far brighter than white a thin dark line would not show.
  float line = crackCoverage(crack.x, crack.z);
  line *= (2.0 - line) * shatterLine.a * crack.w;
  float edgeWidth = 0.5 * crack.z + 0.1 * shatterLook.x;
  float edges = crackCoverage(abs(crack.x) - 0.5 * (crack.z + edgeWidth) - 0.25, edgeWidth) * crack.w;

  float sparkle = max(1.0 + 1.2 * hackle, 0.0);
  vec3 color = (seen.rgb * shade.tint + shade.scatter * sparkle) * sheet + shade.edge.rgb * (edges * sparkle);
  // On a transparent canvas a mirror that sees nothing covers nothing, but light needs some alpha to stand on.
  float alpha = max(sheet * mix(0.4, 1.0, seen.a), 0.35 * edges * min(shatterLook.y, 1.0));
  return mix(vec4(color, alpha), vec4(shatterLine.rgb, 1.0), line);
}
#endif
