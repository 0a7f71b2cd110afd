// Places a corner of a loose shard, from the records that PiecePool.ts and Debris.ts write.

// The addresses of the corners, the pieces, the bursts and the carriers. The first is 0 if there is nothing to draw.
uniform uvec4 shardTables;
// That of the skins, or 0.
uniform uint shardSkins;
// The table of Stains.ts.
uniform sampler2D shardStains;
// Opaque glass cannot fade, and shrinks away instead.
uniform bool shardShrinks;

// The share of the surface that is broken edge, the fade, the body and the roughness.
out vec4 vShard;
// The colour, and 1 if it is stained.
flat out vec4 vShardColor;
out vec4 vShardTint;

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

vec3 shardPosition(out vec3 normal) {
  vShard = vShardColor = vec4(0.0);
  normal = vec3(0.0, 1.0, 0.0);
  if (shardTables.x == 0u) return vec3(0.0);
  uvec4 corner = crackTexel(shardTables.x + uint(gl_VertexID));
  uint owner = cornerOwner(corner) >> 8;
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
  vShard = vec4(crackBytes(cornerOwner(corner)).x, shardShrinks ? 1.0 : fade, burstBody(clock), burstRoughness(clock));
  vShardColor = vec4(burstColor(paint), float(burstIsStained(paint)));
#ifdef GLASS_MOSAIC
  uint stain = pieceStain(traits);
  if (vShardColor.a > 0.0) vShardColor.rgb = texelFetch(shardStains, ivec2(stain % STAINS_SIDE, stain / STAINS_SIDE), 0).rgb;
#endif
  int state = pieceState(traits);
  uvec4 turn = crackTexel(piece + PIECE_TURN);
  vec4 stance = pieceRotation(crackTexel(piece + PIECE_STANCE));
  vec4 tumble = shardTumble(state, pieceSpin(turn), seconds);
  vec3 offset = shardTurn(shardTurn(cornerOffset(corner) * (shardShrinks ? fade : 1.0), stance), tumble);
  if (state == PIECE_LYING) offset = shardAboveGround(offset, crackSigned(pieceGround(turn)));
  mat4x3 carrier = shardCarrier(pieceCarrier(traits));
  normal = mat3(carrier) * shardTurn(shardTurn(vec3(pieceNormal(traits), pieceNormalZ(traits)) - 0.5, stance), tumble);
  return carrier * vec4(piecePosition(place) + shardTravel(state, pieceVelocity(thrown), seconds) + offset, 1.0);
}
