// Places a corner of a loose shard, from the records that PiecePool.ts and Debris.ts write.

// The addresses of the corners, the pieces, the bursts and the carriers. The first is 0 if there is nothing to draw.
uniform uvec4 shardTables;
// That of the skins, or 0.
uniform uint shardSkins;
// The table of Stains.ts.
uniform sampler2D shardStains;
// Opaque glass cannot fade, and shrinks away instead.
uniform bool shardShrinks;
// The height of the viewport in pixels.
uniform float shardPixels;

// A mote's luck, the fade, the body and the roughness.
out vec4 vShard;
// The colour, and 1 if it is stained.
flat out vec4 vShardColor;
out vec4 vShardTint;
// The place in a mote's quad or on a face, or across and along an edge (xy); the kind of quad (z); and how freely it tumbles (w).
out vec4 vMote;
// From the world's axes to a die's. For powder, its luck; for a face, how far it has come to hang (x) or to lie (y).
flat out vec4 vMoteTurn;

// A mote is drawn at least this many pixels wide, and fainter for it. Under the second, it shows one face.
const float LEAST_PIXELS = 1.7;
const float FACED_PIXELS = 4.0;
// The seconds in which a shard that has left its pane comes to flash.
const float FLASH_RISES = 0.12;
// The bumps to a metre along an edge, on each axis.
const vec3 EDGE_BUMPS = vec3(19.0, 23.0, 29.0);
// Gives a point of a face two coordinates, however the face is turned, in bumps of its dust.
const mat2x3 FACE_AXES = mat2x3(31.0, 7.0, -23.0, -9.0, 33.0, 19.0);
// How far a mote that lies may be turned from flat, in radians: a crumb, and a die.
const vec2 LYING_TURN = vec2(0.25, 1.2);

// Where a corner lies in its glass's maps: the first pair of UVs, then the second.
vec4 shardUVs() {
  vShardTint = vec4(1.0);
  if (shardSkins == 0u) return vec4(0.0);
  uint skin = shardSkins + SKIN_SIZE * uint(gl_VertexID);
  uvec4 maps = crackTexel(skin + SKIN_MAPS);
  vShardTint = skinColor(crackTexel(skin + SKIN_PAINT));
  return vec4(skinUv(maps), skinUv1(maps));
}

mat4x3 shardCarrier(uint number) {
  if (number == 0u) return mat4x3(1.0);
  uint carrier = shardTables.w + CARRIER_SIZE * (number - 1u);
  vec4 x = carrierToX(crackTexel(carrier + CARRIER_X));
  vec4 y = carrierToY(crackTexel(carrier + CARRIER_Y));
  vec4 z = carrierToZ(crackTexel(carrier + CARRIER_Z));
  return transpose(mat3x4(x, y, z));
}

// Which corner of its quad the vertex is.
vec2 shardCorner() {
  return vec2(((gl_VertexID + 1) >> 1) & 1, (gl_VertexID >> 1) & 1);
}

// Opens a mote's quad round its middle.
vec3 shardMote(vec3 middle, int kind, float width, vec4 turn, out vec3 normal) {
  mat3 toWorld = transpose(mat3(viewMatrix));
  float pixels = 0.5 * shardPixels * projectionMatrix[1][1] * width / max((projectionMatrix * viewMatrix * vec4(middle, 1.0)).w, 1e-4);
  float widening = max(LEAST_PIXELS / max(pixels, 1e-6), 1.0);
  vec2 corner = crackSigned(shardCorner());
  vMote.xy = corner * (kind == QUAD_POWDER ? 1.0 : smoothstep(LEAST_PIXELS, FACED_PIXELS, pixels));
  vMoteTurn = turn;
  // By its width and not its area: a glint is far brighter than white, and so outshines its share of a pixel.
  if (shardShrinks && kind != QUAD_POWDER) widening = sqrt(widening);
  else vShard.y /= widening;
  normal = toWorld[2];
  // It stands a little towards the eye, or the ground would cut it in half.
  return middle + toWorld * (vec3(corner, 0.7) * (0.5 * width * widening));
}

vec3 shardPosition(out vec3 normal) {
  vShard = vShardColor = vMote = vMoteTurn = vec4(0.0);
  normal = vec3(0.0, 1.0, 0.0);
  if (shardTables.x == 0u) return vec3(0.0);
  uvec4 corner = crackTexel(shardTables.x + uint(gl_VertexID));
  uint owner = cornerOwner(corner);
  if (owner == 0u) return vec3(0.0);
  uint piece = shardTables.y + PIECE_SIZE * (owner - 1u);
  uvec4 place = crackTexel(piece + PIECE_PLACE);
  uvec4 thrown = crackTexel(piece + PIECE_THROW);
  uvec4 traits = crackTexel(piece + PIECE_TRAITS);
  uint burst = shardTables.z + BURST_SIZE * pieceBurst(traits);
  uvec4 clock = crackTexel(burst + BURST_CLOCK);
  float seconds = burstAge(clock) - pieceStart(place);
  float fade = clamp(1.0 + (pieceFadesAt(thrown) - burstAge(clock)) / SHARD_FADE, 0.0, 1.0);
  if (seconds < 0.0 || fade == 0.0) return vec3(0.0);

  uvec4 paint = crackTexel(burst + BURST_PAINT);
  vShard = vec4(0.0, shardShrinks ? 1.0 : fade, burstBody(clock), burstRoughness(clock));
  vShardColor = vec4(burstColor(paint), float(burstIsStained(paint)));
#ifdef GLASS_MOSAIC
  uint stain = pieceStain(traits);
  if (vShardColor.a > 0.0) vShardColor.rgb = texelFetch(shardStains, ivec2(stain % STAINS_SIDE, stain / STAINS_SIDE), 0).rgb;
#endif
  int kind = cornerKind(corner);
  int state = pieceState(traits);
  vec3 offset = cornerOffset(corner);
  vec4 luck = 2.0 * crackBytes(crackHash(corner.x ^ corner.y ^ (corner.w & 255u))) - 1.0;
  vShard.x = 127.5 * (luck.x + luck.w) + 255.0;
  float width = moteWidth(cornerAmount(corner));
  float falling = burstAge(clock) - pieceLeftAt(traits);
  vec4 tilt = burstTilt(crackTexel(burst + BURST_UP));
  vec3 up = shardTurn(vec3(0.0, 1.0, 0.0), tilt);
  vec3 gravity = -burstGravity(clock) * up;
  vMote.z = float(kind);
  if (kind > QUAD_DIE) {
    vec2 life = moteLife(kind, seconds, luck);
    if (life.x == 0.0) return vec3(0.0);
    vShard.y = shardShrinks && kind == QUAD_GLITTER ? 1.0 : life.x;
    vec4 turn = kind == QUAD_POWDER ? luck : shardQuaternion(luck.zxy * (MOTE_SPIN * seconds + 9.0));
    return shardMote(piecePosition(place) + moteTravel(kind, offset, gravity, seconds), kind, width * life.y * life.x / vShard.y, turn, normal);
  }

  uvec4 turn = crackTexel(piece + PIECE_TURN);
  uvec4 parting = crackTexel(piece + PIECE_PARTING);
  float parted = shardParted(burstAge(clock) - piecePartsAt(parting));
  bool isMote = kind >= QUAD_CRUMB;
  bool isLying = state == PIECE_LYING;
  if (!isMote && burstAge(clock) >= pieceBurstsAt(parting)) return vec3(0.0);
  if (kind == QUAD_SHADOW && (!isLying || shardShrinks || pieceHeight(parting) == HANGING)) return vec3(0.0);
  if (kind == QUAD_CRUMB && state == PIECE_DRIVEN) return vec3(0.0);

  vec4 stance = pieceRotation(crackTexel(piece + PIECE_STANCE));
  vec4 tumble = shardTumble(state, pieceSpin(turn), seconds);
  vec3 ground = isLying ? shardTurn(shardGround(crackSigned(pieceGround(turn))), tilt) : up;
  float size = shardShrinks ? fade : 1.0;
  float settled = isLying ? shardParted(seconds) : 0.0;
  // Its own place in the noise, which is the same whenever it is built.
  float own = float(crackHash(floatBitsToUint(pieceLeftAt(traits))) & 63u);
  vMote.xy = vec2(shardCorner().x, dot(offset, EDGE_BUMPS) + own);
  if (kind == QUAD_FACE) vMote.xy = offset * FACE_AXES + own;
  if (kind == QUAD_FACE) vMoteTurn.xy = pieceHeight(parting) == HANGING ? vec2(settled, 0.0) : vec2(0.0, settled);
  vMote.w = min(falling / FLASH_RISES, 1.0) * (1.0 - settled);
  offset = shardTurn(shardTurn(isMote ? offset : size * offset, stance), tumble);
  if (isMote && state != PIECE_DRIVEN) offset = moteInClump(kind, offset, width, falling, parted, ground, luck);
  // It has gone over an edge.
  if (kind == QUAD_CRUMB && isLying && length(offset) > pieceRoom(parting)) size *= 1.0 - settled;
  if (isLying) offset = shardAboveGround(offset, ground, pieceHeight(parting));
  if (kind == QUAD_SHADOW) offset = shardOnGround(offset, ground, pieceHeight(parting));
  if (kind == QUAD_SHADOW) vShard.y *= settled;
  mat4x3 carrier = shardCarrier(pieceCarrier(turn));
  vec3 position = carrier * vec4(piecePosition(place) + shardTravel(state, pieceVelocity(thrown), gravity, seconds) + offset, 1.0);
  normal = 2.0 * vec3(pieceNormal(traits), pieceNormalZ(traits)) - 1.0;
  normal = mat3(carrier) * shardTurn(shardTurn(normal, stance), tumble);
  if (!isMote) return position;
  // It tumbles, and then lies with its thinnest way up.
  vec3 tumbled = mix(luck.zxy * (0.5 * MOTE_SPIN * min(falling, 2.0 * SPRAY_SECONDS) + 9.0), luck.zxy * LYING_TURN[int(kind == QUAD_DIE)], settled);
  vec4 lying = shardJoined(shardQuaternion(vec3(0.0, 0.0, 9.0 * luck.y)), shardJoined(shardQuaternion(vec3(1.5708, 0.0, 0.0)), vec4(-tilt.xyz, tilt.w)));
  return shardMote(position, kind, width * size * min(1e3 * length(carrier[0]), 1.0), shardJoined(shardQuaternion(tumbled), lying), normal);
}
