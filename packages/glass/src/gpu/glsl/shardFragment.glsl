// A loose shard's faces are clean glass, and its broken edges are green, or mirror the light that runs through it. Its steps are those of
// glassSurface.glsl.

in vec4 vShard;
flat in vec4 vShardColor;
in vec4 vShardTint;
in vec4 vMote;
flat in vec4 vMoteTurn;
uniform bool shardShrinks;

// A fudge: a tumbling face mirrors this much more than a still one, as its flash would smear over a camera's frame.
const float FACE_FLASH = 0.22;
const float FLASH_BLUR = 0.06;
// The share of light that the powder on one that lies scatters: as a film, and as grit, which is so many times finer.
const float FACE_DUST = 0.008;
const float FACE_GRIT = 0.22;
const float GRIT_BUMPS = 11.0;
// And that the stretched interlayer of a flap does.
const float FLAP_FROST = 0.08;
// The share of a pane's gloss that one has once it lies, with grit against its other surface.
const float LYING_GLOSS = 0.55;
// The share of light that a face which lies keeps from the ground, and that the shadow beside it does.
const float FACE_SHADE = 0.17;
const float CONTACT_SHADE = 0.85;
// The share of an edge that glows with the light piped to it, where that is least and most; and the share that mirrors.
const vec2 EDGE_GLOW = vec2(0.05, 0.55);
const float EDGE_MIRROR = 0.22;
const float EDGE_DARK = 0.82;
const vec3 EDGE_GREEN = vec3(0.48, 0.68, 0.58);
// Its two corners are chipped, and white, for this share of its width.
const float ARRIS = 0.26;
const float ARRIS_SCATTER = 1.0;
const float EDGE_BLUR = 0.14;
// Of a lump: the share that shows light which has been mirrored inside it, where that has and has not happened.
const vec2 LUMP_MIRROR = vec2(0.04, 0.5);
// And how dark it is where that light is least.
const float LUMP_DARK = 0.6;
// The share of its quad over which its edges are white, and how much.
const float LUMP_ARRIS = 0.07;
const float LUMP_SCATTER = 0.3;
// What one that is too small to show faces scatters.
const float SPECK_SCATTER = 0.12;
const float GLITTER_SCATTER = 0.4;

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

void glassMarkFace(vec3 view, vec3 normal) {
  glassMark.direction = reflect(view, normal);
  glassMark.blur = FLASH_BLUR;
  glassMark.mirror = FACE_FLASH * vMote.w;
  vec2 film = crackNoise(vMote.xy, 4u);
  float grit = max(crackNoise(GRIT_BUMPS * vMote.xy, 5u).x + 0.4 * film.y - 0.45, 0.0);
  glassAddScatter(vMoteTurn.y * (FACE_DUST * (1.0 + film.x) * (1.0 + film.y) + FACE_GRIT * grit), EDGE_GREEN * vShardColor.rgb);
  glassAddScatter(FLAP_FROST * vMoteTurn.x * (1.0 + film.x + grit), CRACK_WHITE * vShardColor.rgb);
  glassGloss = mix(1.0, LYING_GLOSS, vMoteTurn.y);
  glassMark.line = shardShrinks ? 0.0 : FACE_SHADE * vMoteTurn.y;
}

void glassMarkShadow() {
  float within = clamp(4.0 * vMote.x * (1.0 - vMote.x), 0.0, 1.0);
  glassMark.presence = 0.0;
  glassMark.line = CONTACT_SHADE * within * sqrt(within) * (0.75 + 0.25 * crackNoise(vec2(vMote.y, 0.0), 3u).x);
}

void glassMarkEdge(vec3 view, vec3 normal) {
  float across = clamp(vMote.x, 0.0, 1.0);
  vec2 swell = crackNoise(vec2(0.8 * vMote.y, 0.4 * across), 1u);
  vec2 ripple = crackNoise(vec2(5.0 * vMote.y + 3.0 * across, 1.5 * across), 2u);
  // Light runs through the shard, and leaves by the edges that face the eye.
  float purity = dot(vShardColor.rgb, vec3(1.0 / 3.0));
  float glow = purity * smoothstep(-0.25, 0.7, swell.x + 0.3 * ripple.x + 0.2 * abs(dot(view, normal)));
  float arris = ARRIS_SCATTER * purity * (1.0 - smoothstep(0.0, ARRIS, min(across, 1.0 - across))) * smoothstep(0.0, 0.5, swell.y + 0.9 * ripple.y);
  glassMark.direction = reflect(view, normalize(normal + 0.2 * vec3(ripple, swell.y)));
  glassMark.blur = EDGE_BLUR;
  glassMark.sheen = glow;
  glassMark.tint = CRACK_GREEN * vShardColor.rgb;
  glassAddScatter(mix(EDGE_GLOW.x, EDGE_GLOW.y, glow) * (1.0 - arris), EDGE_GREEN * vShardColor.rgb * vShardColor.rgb);
  glassAddScatter(arris, CRACK_WHITE * sqrt(vShardColor.rgb));
  glassMark.mirror = EDGE_MIRROR * (1.0 - glassMark.scatter);
  glassMark.line = mix(1.0, EDGE_DARK, purity * purity) * (1.0 - 0.7 * glow) * (1.0 - arris);
}

void glassMarkLump(int kind, vec3 view, inout vec3 normal) {
  mat3 toView = mat3(viewMatrix);
  vec3 ray = shardTurn(view * toView, vMoteTurn);
  vec4 shape = 2.0 * crackLuck(7u, vShard.x + 0.5) - 1.0;
  MoteLump lump = moteLump(shardTurn(vec3(vMote.xy, 0.0) * toView, vMoteTurn), ray, kind == QUAD_DIE ? DIE_SIDES : CRUMB_SIDES, shape);
  bool isSpeck = vMote.xy == vec2(0.0);
  glassIsGone = lump.depth <= 0.0;
  if (glassIsGone) return;
  vec4 toWorld = vec4(-vMoteTurn.xyz, vMoteTurn.w);
  normal = normalize(toView * shardTurn(lump.front, toWorld));
  // A ray that meets a side from within is mirrored there. One that meets the far face goes on, and shows what is behind.
  float turned = smoothstep(0.5, 0.9, 1.0 + dot(lump.front, lump.back));
  vec3 inside = reflect(refract(ray, lump.front, 1.0 / GLASS_IOR), lump.back);
  float arris = isSpeck ? 0.0 : (1.0 - smoothstep(0.0, LUMP_ARRIS, min(lump.margin, lump.depth))) * (0.6 + 0.4 * shape.x);
  float light = fract(dot(lump.front + 2.0 * lump.back, shape.xyz) * 3.0);
  glassMark.direction = toView * shardTurn(inside, toWorld);
  glassMark.blur = FLASH_BLUR;
  glassMark.sheen = light;
  glassMark.tint = mix(CRACK_GREEN * CRACK_GREEN, CRACK_CLEAR, light * light) * vShardColor.rgb;
  float scatter = kind == QUAD_GLITTER ? GLITTER_SCATTER : isSpeck ? SPECK_SCATTER : LUMP_SCATTER * (arris + 0.6 * turned * light * light);
  glassAddScatter(scatter, mix(CRACK_WHITE, EDGE_GREEN, isSpeck ? 0.4 : 0.6 * (1.0 - arris)) * vShardColor.rgb);
  glassMark.mirror = mix(LUMP_MIRROR.x, LUMP_MIRROR.y, turned) * (1.0 - min(scatter, 1.0));
  glassMark.line = LUMP_DARK * turned * (1.0 - light) * (1.0 - arris);
}

void glassFind(inout vec3 normal) {
  int kind = int(vMote.z + 0.5);
  vec3 view = isOrthographic ? vec3(0.0, 0.0, -1.0) : -normalize(vViewPosition);
  if (kind == QUAD_POWDER) glassMarkPowder();
  else if (kind >= QUAD_CRUMB) glassMarkLump(kind, view, normal);
  else if (kind == QUAD_SHADOW) glassMarkShadow();
  else if (kind == QUAD_EDGE) glassMarkEdge(view, normal);
  else glassMarkFace(view, normal);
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
