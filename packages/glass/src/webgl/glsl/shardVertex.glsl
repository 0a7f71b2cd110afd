// Places a corner of a loose shard, from the records that PiecePool.ts and Debris.ts write.

// The addresses of the corners, the pieces and the bursts. They are 0 if there is nothing to draw.
uniform uvec3 shardTables;
// The table of Stains.ts.
uniform sampler2D shardStains;

// The share of the surface that is broken edge, the fade, the body and the roughness.
out vec4 vShard;
// The colour, and 1 if it is stained.
flat out vec4 vShardColor;

vec3 shardPosition() {
  vShard = vShardColor = vec4(0.0);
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
  float age = burstAge(clock) - pieceStart(place);
  float fade = clamp(1.0 + (pieceFlight(thrown) + burstLifetime(clock) - age) / SHARD_FADE, 0.0, 1.0);
  if (age < 0.0 || fade == 0.0) return vec3(0.0);

  uvec4 paint = crackTexel(burst + BURST_PAINT);
  vShard = vec4(crackBytes(cornerOwner(corner)).x, fade, burstBody(clock), burstRoughness(clock));
  vShardColor = vec4(burstColor(paint), float(burstIsStained(paint)));
#ifdef GLASS_MOSAIC
  uint stain = pieceStain(traits);
  if (vShardColor.a > 0.0) vShardColor.rgb = texelFetch(shardStains, ivec2(stain % STAINS_SIDE, stain / STAINS_SIDE), 0).rgb;
#endif
  vec4 spin = pieceSpin(crackTexel(piece + PIECE_TURN));
  if (pieceIsDriven(traits) != 0) return piecePosition(place) + shardTurn(cornerOffset(corner), spin);
  vec3 normal = normalize(vec3(pieceNormal(traits), pieceNormalZ(traits)) - 0.5);
  return shardCorner(cornerOffset(corner), piecePosition(place), pieceVelocity(thrown), spin.xyz, normal, pieceFlight(thrown), spin.w, age);
}
