// The shatter transition: first what lies behind the glass, then every shard tumbling away with its part of the picture.

uniform sampler2D fallPicture;
// The pane frame and turn that the picture was taken in.
uniform vec4 fallFrame;
uniform float fallTurnThen;
uniform sampler2D fallRevealMap;
// What lies behind: a colour, plus so much of the map (x) and of the live picture (y).
uniform vec4 fallRevealColor;
uniform vec2 fallRevealMix;
// The point that the glass breaks from (xy), the progress (z), and 0 if motion is reduced, else 1 (w).
uniform vec4 fallState;

// In half screen heights: the thickness of the glass, and how far from it the eye is.
const float THICKNESS = 0.04;
const float EYE = 2.2;
// As a share of the screen.
const float SLIDE = 0.04;

varying vec2 vPoint;
varying vec2 vPicture;
// 1 on what lies behind (x), 1 on a broken edge (y), a face's shading or the depth down an edge (z) and the glint (w).
varying vec4 vSurface;

#ifdef VERTEX
// The shard's centroid (xy), its size (z) and its id (w). A size of 0 marks what lies behind.
attribute vec4 shard;
// The outward normal of an edge, or zero on a face.
attribute vec2 edge;

vec3 fallTurn(vec3 point, vec3 axis, float angle) {
  return mix(dot(axis, point) * axis, point, cos(angle)) + cross(axis, point) * sin(angle);
}

void main() {
  vPoint = position.xy;
  vPicture = 0.5 + 0.5 * screenTurn(position.xy - fallFrame.xy, fallTurnThen) / fallFrame.zw;
  vSurface = vec4(1.0, 0.0, 1.0, 0.0);
  gl_Position = screenClip(screenUvOf(position.xy));
  if (shard.z == 0.0) return;

  // In half screen heights from here on. Shards let go from the impact outwards.
  float unit = networkFrame.w;
  vec4 luck = crackBytes(crackHash(uint(shard.w))) - 0.5;
  vec2 middle = screenOffsetOf(shard.xy) / unit;
  vec2 outward = middle - screenOffsetOf(fallState.xy) / unit;
  float away = length(outward);
  float size = shard.z / unit;
  float start = 0.34 * away / (away + 0.9) + 0.09 * (luck.w + 0.5) * min(away * 3.0, 1.0);
  float t = 0.82 * max(fallState.z - start, 0.0) / (1.0 - start) * fallState.w;
  float push = 1.0 / (1.0 + 2.5 * away);
  vec3 velocity = vec3(outward / (away + 0.02) * (0.3 + 1.2 * push) + 0.5 * luck.xy, 0.25 + push * (1.1 + luck.z));
  // Gravity is strong enough to have every shard off the screen by the end.
  vec3 centre = vec3(middle, 0.0) + velocity * t - vec3(0.0, (4.2 + 3.0 * size) * t * t, 0.0);
  vec3 axis = normalize(vec3(vec2(-outward.y, outward.x) / (away + 0.02) + 1.6 * luck.yx, 0.7 * luck.z + 0.01));
  float angle = t * (1.2 + luck.x + 0.5 / (size + 0.06));

  vec3 facing = fallTurn(vec3(0.0, 0.0, 1.0), axis, angle);
  vec3 view = normalize(centre - vec3(0.0, 0.0, EYE));
  // Only the face towards the eye is drawn, and the edges run back from it.
  float front = dot(facing, view) < 0.0 ? 1.0 : -1.0;
  float depth = (front * 0.5 - front * position.z) * THICKNESS * min(12.0 * t, 1.0);
  vec3 point = centre + fallTurn(vec3(screenOffsetOf(position.xy) / unit - middle, depth), axis, angle);
  bool isEdge = edge != vec2(0.0);
  // The view through a thick shard slides as it turns.
  vPicture += SLIDE * facing.xy * facing.z;
  vec3 mirrored = reflect(normalize(point - vec3(0.0, 0.0, EYE)), isEdge ? fallTurn(vec3(screenTurn(edge, networkTurn), 0.0), axis, angle) : facing);
  float glint = exp2(9.0 * (dot(mirrored, vec3(-0.45, 0.7, 0.55)) - 1.0)) * min(8.0 * t, 1.0);
  vSurface = vec4(0.0, float(isEdge), isEdge ? position.z : mix(0.4, 1.0, facing.z * facing.z), glint);
  // A shard that has not moved keeps its exact corners, or pinholes would open between it and its neighbours.
  if (t > 0.0) gl_Position = vec4(point.xy * vec2(unit / networkFrame.z, 1.0), 0.0, 1.0 - point.z / EYE);
  else if (isEdge) gl_Position = SCREEN_NOWHERE;
}
#else
void main() {
  if (stencilUnit > 0.0 && stencilCover(vPoint) < 0.5) discard;
  // With multisampling, a pixel's centre may lie far outside a sliver that covers part of it.
  vec4 surface = clamp(vSurface, 0.0, 1.0);
  vec2 uv = screenUv();
  vec4 behind = fallRevealColor;
  if (fallRevealMix.x > 0.0) {
    vec4 texel = textureLod(fallRevealMap, uv, 0.0);
    behind += vec4(texel.rgb * texel.a, texel.a);
  }
  if (fallRevealMix.y > 0.0) behind += screenTap(uv);

  vec4 picture = clamp(textureLod(fallPicture, screenFold(vPicture), 0.0), 0.0, SCREEN_BRIGHTEST);
  vec3 face = picture.rgb * surface.z + 0.55 * surface.w * picture.a;
  vec3 edge = CRACK_GREEN * (0.06 + 0.9 * picture.rgb * surface.z) + CRACK_WHITE * exp2(-9.0 * surface.z) + 3.0 * CRACK_WHITE * surface.w;
  vec4 glass = mix(vec4(face, picture.a), vec4(edge, 1.0), surface.y);
  // With reduced motion the shards stay where they are and dissolve.
  gl_FragColor = mix(glass, behind, max(surface.x, fallState.z * (1.0 - fallState.w)));
}
#endif
