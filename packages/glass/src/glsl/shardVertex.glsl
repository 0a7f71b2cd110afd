// Flies, bounces and settles the loose shards, as a pure function of each one's clock. QuadPool.ts writes the records.

// Slots of four texels. A piece is a header slot and then a slot for each quad, which holds its corners.
uniform highp usampler2D shardPool;
// Two texels for each burst of pieces: its time, lifetime, body and roughness; then its colour, and 1 if it is stained.
uniform highp usampler2D shardBursts;
// The table of Stains.ts.
uniform sampler2D shardStains;

// The share of the surface that is broken edge, the fade, the body and the roughness.
out vec4 vShard;
flat out vec4 vShardColor;

const float SHARD_GRAVITY = 9.81;
const float SHARD_FADE = 0.8;

vec3 shardTurn(vec3 point, vec4 quaternion) {
  return point + 2.0 * cross(quaternion.xyz, cross(quaternion.xyz, point) + quaternion.w * point);
}

// `turn` is an axis as long as the angle.
vec4 shardQuaternion(vec3 turn) {
  float angle = max(length(turn), 1e-6);
  return vec4(turn * (sin(0.5 * angle) / angle), cos(0.5 * angle));
}

vec4 shardRecord(uint address) {
  return uintBitsToFloat(crackRecord(shardPool, address));
}

vec3 shardPosition() {
  vShard = vShardColor = vec4(0.0);
  // Its offset from the piece's centre; and how many slots back the header is, with the edge share as the fraction.
  vec4 corner = shardRecord(uint(gl_VertexID));
  if (corner.w < 1.0) return vec3(0.0);
  uint header = (uint(gl_VertexID) & ~3u) - 4u * uint(corner.w);
  // Each w is stored negated, which is what marks a header: the start, the flight's length, and the burst.
  vec4 origin = shardRecord(header);
  vec4 launch = shardRecord(header + 1u);
  vec4 spin = shardRecord(header + 2u);
  // Its normal in ten bits an axis (y), its place in the table of stains (z), and its bounciness (w).
  uvec4 traits = crackRecord(shardPool, header + 3u);
  vec4 facing = uintBitsToFloat(traits);
  uint burst = 2u * uint(-spin.w);
  vec4 clock = uintBitsToFloat(crackRecord(shardBursts, burst));
  float age = clock.x + origin.w;
  float flight = -launch.w;
  float fade = clamp(1.0 + (flight + clock.y - age) / SHARD_FADE, 0.0, 1.0);
  if (age < 0.0 || fade == 0.0) return vec3(0.0);
  vShard = vec4(2.0 * fract(corner.w), fade, clock.zw);
  vShardColor = uintBitsToFloat(crackRecord(shardBursts, burst + 1u));
#ifdef GLASS_MOSAIC
  if (vShardColor.a > 0.0) vShardColor.rgb = texelFetch(shardStains, ivec2(traits.z & 255u, traits.z >> 8), 0).rgb;
#endif
  // A physics engine has taken it over, and left its pose here.
  if (facing.w < -1.5) return origin.xyz + shardTurn(corner.xyz, vec4(spin.xyz, facing.x));

  float flown = min(age, flight);
  float since = age - flown;
  vec3 centre = origin.xyz + launch.xyz * flown;
  centre.y -= 0.5 * SHARD_GRAVITY * flown * flown;
  float floorHeight = origin.y + flight * (launch.y - 0.5 * SHARD_GRAVITY * flight);

  // Two bounces, the second a third as fast, while it skids to rest.
  float rebound = (SHARD_GRAVITY * flight - launch.y) * -facing.w;
  float hop = 2.0 * rebound / SHARD_GRAVITY;
  float again = max(since - hop, 0.0);
  centre.y += max(since * (rebound - 0.5 * SHARD_GRAVITY * since), 0.0) + max(again * (rebound / 3.0 - 0.5 * SHARD_GRAVITY * again), 0.0);
  float skid = 1.0 - exp(-since / (0.1 + hop));
  centre.xz += (0.5 * launch.xz + rebound * normalize(spin.zx + 1e-6)) * (0.1 + hop) * skid;

  // It tumbles in the air, and after landing tips the short way until it lies flat.
  vec4 tumble = shardQuaternion(spin.xyz * flown);
  vec3 normal = shardTurn(normalize(vec3((uvec3(traits.y) >> uvec3(0, 10, 20)) & 1023u) - 511.0), tumble);
  vec3 axis = cross(normal, vec3(0.0, normal.y < 0.0 ? -1.0 : 1.0, 0.0));
  vec3 tipping = axis * (acos(min(abs(normal.y), 1.0)) / max(length(axis), 1e-6));
  vec3 offset = shardTurn(shardTurn(corner.xyz, tumble), shardQuaternion(tipping * smoothstep(0.0, 0.06 + hop, since)));
  vec3 position = centre + shardTurn(offset, shardQuaternion(vec3(0.0, 0.15 * spin.y * skid, 0.0)));
  position.y = max(position.y, floorHeight - 0.004);
  return position;
}
