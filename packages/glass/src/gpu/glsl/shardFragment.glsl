// A loose shard's faces are clean glass that flashes, and its broken edges are dark green mirrors. Its steps are those of
// glassSurface.glsl.

in vec4 vShard;
flat in vec4 vShardColor;
in vec4 vShardTint;
in vec4 vMote;
flat in vec4 vMoteTurn;
uniform bool shardShrinks;

// A fudge: a tumbling face mirrors this much more than a still one, as its flash would smear over a camera's frame.
const float FACE_FLASH = 0.2;
const float FLASH_BLUR = 0.16;
// The shares of an edge that mirror and that scatter, and its brightness where it is looked along and where straight into.
const float EDGE_MIRROR = 0.8;
const float EDGE_SCATTER = 0.05;
const vec2 EDGE_LIGHT = vec2(0.9, 0.1);
// A die is short enough to be seen through from any side.
const float DIE_MIRROR = 0.6;
// The share of glitter that scatters.
const float GLITTER_SCATTER = 0.6;

void glassMarkPowder() {
  float cover = vShard.y * motePuff(vMote.xy, vMoteTurn.xy);
  // Where nothing blends, powder is single grains.
  if (shardShrinks) cover = step(crackLuck(uint(gl_FragCoord.x) * 0x9e37u, gl_FragCoord.y + 99.0 * vMoteTurn.z).x + 1e-3, 0.5 * cover);
  glassMark.presence = 0.0;
  glassAddScatter(cover, CRACK_WHITE);
  glassIsGone = cover == 0.0;
}

// How much of the fragment shows, beyond what its marks say.
float glassFade() {
  return int(vMote.z + 0.5) == QUAD_POWDER ? 1.0 : vShard.y;
}

void glassTint(inout vec4 color) {
  color *= vShardTint * vec4(vShardColor.rgb, 1.0);
  glassBodyHere = vShard.z;
}

void glassMarkPiece(int kind, inout vec3 normal) {
  float edge = vShard.x;
  if (kind >= QUAD_DIE) {
    mat3 toView = mat3(viewMatrix);
    vec3 face = moteFace(shardTurn(vec3(vMote.xy, 0.0) * toView, vMoteTurn), shardTurn(vec3(1e-4, 1e-4, -1.0) * toView, vMoteTurn));
    glassIsGone = face == vec3(0.0);
    if (!glassIsGone) normal = normalize(toView * shardTurn(face, vec4(-vMoteTurn.xyz, vMoteTurn.w)));
    edge = kind == QUAD_DIE && face.z != 0.0 ? 0.15 : 1.0;
  }
  vec3 view = isOrthographic ? vec3(0.0, 0.0, -1.0) : -normalize(vViewPosition);
  // Glitter is too small for any light to have come a long way through it.
  float depth = kind == QUAD_GLITTER ? 0.0 : edge;
  glassMark.direction = reflect(view, normal);
  glassMark.blur = FLASH_BLUR;
  glassMark.sheen = edge;
  glassMark.tint = mix(CRACK_CLEAR, CRACK_GREEN * mix(EDGE_LIGHT.x, EDGE_LIGHT.y, abs(dot(view, normal))), depth) * vShardColor.rgb;
  glassMark.albedo = mix(CRACK_WHITE, CRACK_GREEN, depth) * vShardColor.rgb;
  glassMark.scatter = kind == QUAD_GLITTER ? GLITTER_SCATTER : EDGE_SCATTER * edge;
  glassMark.mirror = min(mix(FACE_FLASH * vMote.w, kind == QUAD_DIE ? DIE_MIRROR : EDGE_MIRROR, edge), 1.0 - glassMark.scatter);
}

void glassFind(inout vec3 normal) {
  int kind = int(vMote.z + 0.5);
  if (kind == QUAD_POWDER) glassMarkPowder();
  else glassMarkPiece(kind, normal);
  glassSettleMarks();
}

// Gives a shard of our own glass the finish that its burst holds.
void glassFinish(inout vec3 color, inout float roughness, inout float metalness) {
  roughness *= vShard.w;
#ifdef GLASS_MOSAIC
  glassStain = GlassStain(vShardColor.rgb * vShardColor.a, -normalize(vViewPosition), 0.0);
  if (vShardColor.a > 0.0) glassApplyStain(color, roughness, metalness, vec3(0.0));
#endif
}

void glassLeave(inout vec4 result, vec3 color) {}
