// A piece of shaped glass over the picture. Lengths are in device pixels, and the output is premultiplied.

// A field from distanceField.ts, and its least corner and size in the shape's own units.
uniform sampler2D shapeField;
uniform vec4 shapeBounds;
// The shape's origin (xy), and the cosine and sine of its turn (zw). Then its pixels per unit.
uniform vec4 shapePlace;
uniform float shapeScale;
// What it refracts, sharp and blurred.
uniform sampler2D shapeSource;
uniform sampler2D shapeFrosted;
// The part of the screen that the frost is of, as its least corner and its size, and the share of the texture that it fills.
uniform vec4 shapeBlurArea;
uniform float shapeFrostScale;
uniform sampler2D shapeDistortionMap;
// The shift at the rim on each axis (xy), the dispersion (z), and the radius of the frost (w).
uniform vec4 shapeBend;
// The bevel's exponent (x), the opacity (y), the map's strength (z), and the strength of the built-in noise (w).
uniform vec4 shapeForm;
uniform vec4 shapeTint;
// The rim's colour times its intensity (rgb), and its exponent (a).
uniform vec4 shapeEdge;
// The direction of the light (xy), how much it matters (z), and the darkness of the shadow (w).
uniform vec4 shapeLight;
// Where the noise has drifted to (xy), and its cells per pixel (z).
uniform vec3 shapeFlow;

// The place in the field; and in the same, the place whose shadow falls here.
varying vec2 vField;
varying vec2 vShadow;

// The glare along the rim: its width in CSS pixels, its brightness over the rim's, and the share of it that the far side has.
const float GLARE_WIDTH = 1.6;
const float GLARE = 2.6;
const float FAR_GLARE = 0.6;
// How much darker the steepest part of the bevel is, across the light.
const float BEVEL_SHADE = 0.4;

vec2 shapeTurned(vec2 vector) {
  return shapePlace.z * vector + shapePlace.w * vec2(-vector.y, vector.x);
}

#ifdef VERTEX
void main() {
  float reach = shapeLight.w > 0.0 ? SHADOW_REACH * screenRatio / shapeScale : 0.0;
  vec2 margin = reach / shapeBounds.zw;
  vField = mix(-margin, 1.0 + margin, screenCorner());
  // The shadow is the shape, grown by half of its reach and moved away from the light by the other half.
  vec2 towardsLight = vec2(dot(shapeLight.xy, shapePlace.zw), dot(shapeLight.xy, vec2(-shapePlace.w, shapePlace.z)));
  vShadow = 0.5 + (vField - 0.5 + 0.45 * margin * towardsLight) / (1.0 + 1.1 * margin);
  gl_Position = screenClip((shapePlace.xy + shapeTurned(shapeBounds.xy + vField * shapeBounds.zw) * shapeScale) * screenPixel.xy);
}
#else
#ifdef RICH
// The curl of value noise: it swirls, and neither gathers nor spreads the picture.
vec2 shapeCurl(vec2 point) {
  uvec2 cell = uvec2(ivec2(floor(point))) & 255u;
  vec2 f = fract(point);
  vec4 corners;
  for (uint i = 0u; i < 4u; i++) corners[i] = crackBytes(crackHash(((cell.x + (i & 1u)) & 255u) | (((cell.y + (i >> 1)) & 255u) << 8))).x;
  vec2 ease = f * f * f * (f * (f * 6.0 - 15.0) + 10.0);
  vec2 slope = 30.0 * f * f * (f * (f - 2.0) + 1.0);
  vec2 gradient = slope * vec2(mix(corners.y - corners.x, corners.w - corners.z, ease.y), mix(corners.z - corners.x, corners.w - corners.y, ease.x));
  return vec2(gradient.y, -gradient.x);
}
#endif

vec4 shapeTap(vec2 uv) {
  return shapeFromPicture(min(textureLod(shapeSource, screenFold(uv), 0.0), SCREEN_BRIGHTEST));
}

void main() {
  vec4 field = textureLod(shapeField, vField, 0.0);
  float cover = clamp(0.5 + field.x * shapeScale, 0.0, 1.0) * shapeForm.y;
  float shadow = 0.0;
  if (cover < 1.0) shadow = shapeLight.w * shapeForm.y * smoothstep(0.0, SHADOW_REACH * screenRatio, textureLod(shapeField, vShadow, 0.0).x * shapeScale);
  if (cover + shadow == 0.0) discard;
  vec3 normal = bevelNormal(field.w, shapeTurned(field.yz), shapeForm.x);
  vec2 sideways = normal.xy;
#ifdef RICH
  if (shapeForm.z > 0.0) sideways += (2.0 * textureLod(shapeDistortionMap, vField, 0.0).rg - 1.0) * shapeForm.z;
  vec2 flowing = (gl_FragCoord.xy - shapePlace.xy) * shapeFlow.z;
  sideways += (shapeCurl(flowing + shapeFlow.xy) + 0.5 * shapeCurl(2.0 * flowing.yx - shapeFlow.yx)) * shapeForm.w;
#endif

  // Like a lens, it shows at its rim what lies further in. Red lands further out, so it is read from further in still.
  vec2 uv = screenUv() - sideways * shapeBend.xy * screenPixel.xy;
  vec2 fringe = sideways * shapeBend.z;
  vec4 seen = cover > 0.0 ? shapeTap(uv - fringe * screenPixel.xy) : vec4(0.0);
  if (cover * dot(fringe, fringe) > 0.003) seen = mix(seen, shapeTap(uv + fringe * screenPixel.xy), vec4(0.0, 0.5, 1.0, 0.5));
#ifdef RICH
  if (shapeBend.w > 0.0) seen = mix(seen, textureLod(shapeFrosted, (uv - shapeBlurArea.xy) / shapeBlurArea.zw * shapeFrostScale, 0.0), min(0.4 * shapeBend.w, 1.0));
#endif

  float facing = dot(normal.xy, shapeLight.xy) * inversesqrt(dot(normal.xy, normal.xy) + 1e-9);
  float steep = bevelRim(normal, shapeEdge.a);
  // Light enters on one side and leaves on the other, so both glare.
  float glare = mix(0.3, facing * facing * (facing > 0.0 ? 1.0 : FAR_GLARE), shapeLight.z);
  glare *= GLARE * exp2(-max(field.x, 0.0) * shapeScale / (GLARE_WIDTH * screenRatio));
  vec3 rim = shapeEdge.rgb * (steep * mix(1.0, 0.5 + 0.5 * facing, shapeLight.z) + glare * glare);
  seen.rgb *= 1.0 - min(shapeEdge.g, 1.0) * BEVEL_SHADE * (1.0 - normal.z) * (2.0 - facing * facing);
  vec4 glass = mix(seen, vec4(shapeTint.rgb, 1.0), shapeTint.a);
  glass += vec4(rim, min(max(rim.r, max(rim.g, rim.b)), 1.0) * (1.0 - glass.a));
  // What was there is replaced, not covered, so that a see-through picture is not doubled.
  if (cover < 1.0) glass = mix(mix(shapeFromPicture(texelFetch(screenPicture, ivec2(gl_FragCoord.xy), 0)), vec4(0.0, 0.0, 0.0, 1.0), shadow), glass, cover);
  gl_FragColor = shapeToPicture(glass);
}
#endif
