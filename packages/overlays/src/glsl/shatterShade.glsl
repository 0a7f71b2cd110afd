// A crack on the screen: the mirror sheet that `crackShade` gives, and over it a tapered dark line with a thin bright
// edge on each side.

struct ShatterShade {
  // In device pixels: the distance left of the line (x), the ribbon's signed width (y), the line's width (z).
  // Then the presence (w).
  vec4 crack;
  // The colour that the mirror is multiplied by, and the light that is added to it.
  vec3 tint;
  vec3 scatter;
  // The bright edges' colour (rgb), and the roughness (a).
  vec4 edge;
};

// A fudge: a key light beyond the top left corner, for cracks to catch; how tight its glint is, and how bright.
const vec3 KEY_LIGHT = vec3(-0.42, 0.62, -0.66);
const float GLINT_SHARPNESS = 9.0;
const float GLINT = 9.0;
const float SCREEN_IOR = 1.52;
// A fudge: ribbons are this much wider than true.
const float RIBBON_GAIN = 2.6;
// Smooth and feathered patches up the screen.
const float PATCHES = 17.0;
// A mirrored ray lands on a picture that curves round the eye by this much, and no further than this from its centre.
const float PICTURE_CURVE = 0.65;
const float FURTHEST_MIRROR = 0.9;
// How far hackle moves it, as a share of the screen, and how much of that a smooth face has.
const float HACKLE_SHIFT = 0.3;
const float SMOOTH_HACKLE = 0.3;
const float SPARKLE = 1.2;
// The line of a hairline, and for each unit of gape, over `shatterLineWidth`.
const float LINE_HAIRLINE = 0.2;
const float LINE_PER_GAPE = 1.0;
// The edges: their least brightness, what facing the key light adds, and how much a lean counts as facing it.
const float EDGE_LIGHT = 0.6;
const float EDGE_KEY = 4.5;
const float EDGE_LEAN = 0.8;
// The share of that which is left where the face has no sheen.
const float DULL_EDGE = 0.12;
// Their least width, over `shatterLineWidth`, and their distance from the line, in device pixels.
const float EDGE_WIDTH = 0.25;
const float EDGE_GAP = 0.25;
// On a transparent canvas a mirror that sees nothing covers little, but light needs some alpha to stand on.
const float EMPTY_MIRROR_ALPHA = 0.4;
const float EDGE_ALPHA = 0.35;

// All that changes slowly along a crack. It leaves the distance from the line at zero. In `mirror`, in device pixels:
// where the mirror looks (xy), and which way that moves as the face ripples (zw).
ShatterShade shatterShade(vec2 uv, vec2 across, float gape, float lean, float roughness, float presence, out vec4 mirror) {
  CrackFace face;
  face.normal = normalize(vec3(across, -lean));
  // The ray is that of a lens of about 53°.
  face.drift = crackDrift(normalize(vec3((uv - 0.5) * vec2(screenAspect, 1.0), -1.0)), SCREEN_IOR);
  face.ior = SCREEN_IOR;
  face.roughness = roughness;
  face.through = 0.0;
  face.grain = vec4(crackNoise(uv * vec2(screenAspect, 1.0) * PATCHES, 0u), 0.0, 0.0);
  face.twist = 1.0;
  CrackShade shade = crackShade(face);

  vec2 seen = shade.direction.xy / mix(1.0, -shade.direction.z, PICTURE_CURVE) / vec2(screenAspect, 1.0);
  mirror = vec4(0.5 + clamp(seen, -FURTHEST_MIRROR, FURTHEST_MIRROR), across * HACKLE_SHIFT) * screenSize.xyxy;
  float depth = RIBBON_GAIN * shatterDepth * crackDepth(gape) * shatterLineWidth / screenRatio;
  float ribbon = crackRibbon(face.drift, across, lean);
  ribbon = depth * (ribbon + (ribbon < 0.0 ? -LEAST_RIBBON : LEAST_RIBBON) * min(8.0 * abs(ribbon), 1.0)) / screenMetres();
  float glint = GLINT * exp2(GLINT_SHARPNESS * (dot(shade.direction, KEY_LIGHT) - 1.0));
  float lit = dot(across, KEY_LIGHT.xy) + EDGE_LEAN * lean;
  vec3 ambient = shatterAmbient();
  return ShatterShade(
    vec4(0.0, ribbon, shatterLineWidth * (LINE_HAIRLINE + LINE_PER_GAPE * gape), presence),
    shade.tint * (1.0 - shade.scatter),
    ambient * (shade.albedo * shade.scatter + glint * shade.sheen * shatterGlow),
    vec4(ambient * CRACK_WHITE * shatterGlow * ((EDGE_LIGHT + EDGE_KEY * lit * lit) * mix(DULL_EDGE, 1.0, shade.sheen) + shade.scatter), roughness)
  );
}

#ifndef VERTEX
// The crack's colour at this pixel, premultiplied.
vec4 shatterPaint(ShatterShade shade, vec4 mirror) {
  float side = shade.crack.x;
  float ribbon = shade.crack.y;
  float lineWidth = shade.crack.z;
  float presence = shade.crack.w;
  float hackle = crackHackle(gl_FragCoord.xy * screenMetres(), 0.5 * screenMetres()) * (SMOOTH_HACKLE + shade.edge.a);
  vec2 place = mirror.xy + mirror.zw * hackle;
  float sheet = crackCoverage(side + 0.5 * ribbon, abs(ribbon)) * presence;
  // A fudge: coverage is eased, or against a sky far brighter than white a thin dark line would not show.
  float line = crackCoverage(side, lineWidth);
  line *= (2.0 - line) * shatterLine.a * presence;
  float edgeWidth = 0.5 * lineWidth + EDGE_WIDTH * shatterLineWidth;
  float edges = crackCoverage(abs(side) - 0.5 * (lineWidth + edgeWidth) - EDGE_GAP, edgeWidth) * presence;

  vec3 light = (shade.scatter * sheet + shade.edge.rgb * edges) * max(1.0 + SPARKLE * hackle, 0.0);
  float glare = EDGE_ALPHA * edges * min(shatterGlow, 1.0);
  float clear = 1.0 - line;
  vec2 cover = max(sheet * vec2(1.0, EMPTY_MIRROR_ALPHA), glare);
  if (shatterMap > 0.0) return shatterBakeMark(place, shade.tint * (sheet * clear), light * clear, 0.0, line, line + clear * cover);

  vec4 seen = screenPixelAt(place);
  return mix(vec4(seen.rgb * shade.tint * sheet + light, mix(cover.y, cover.x, seen.a)), vec4(shatterLine.rgb, 1.0), line);
}
#endif
