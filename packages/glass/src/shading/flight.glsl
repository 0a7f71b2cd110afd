// Flies, bounces and settles a loose shard, as a function of its age.

// The second bounce is this much slower than the first.
const float SECOND_BOUNCE = 3.0;
// Seconds that a piece takes to skid to rest and to tip flat, beyond those of its first bounce.
const float SKID_SECONDS = 0.1;
const float TIP_SECONDS = 0.06;
// The shares of its speed along the floor, and of its spin about the vertical, that it keeps on landing.
const float SKID_SPEED = 0.5;
const float SKID_SPIN = 0.15;
// How far below its resting centre a corner may reach, in metres.
const float DEEPEST_CORNER = 0.004;

vec3 shardTurn(vec3 point, vec4 quaternion) {
  return point + 2.0 * cross(quaternion.xyz, cross(quaternion.xyz, point) + quaternion.w * point);
}

// `turn` is an axis as long as the angle.
vec4 shardQuaternion(vec3 turn) {
  float angle = max(length(turn), 1e-6);
  return vec4(turn * (sin(0.5 * angle) / angle), cos(0.5 * angle));
}

// The height of something thrown up at a speed, which stays on the floor once it is back.
float shardHop(float speed, float seconds) {
  return max(seconds * (speed - 0.5 * SHARD_GRAVITY * seconds), 0.0);
}

// Where a corner of a piece is. It flies for `flight` seconds, and a bounce keeps the share `bounce` of its speed.
vec3 shardCorner(vec3 corner, vec3 origin, vec3 velocity, vec3 spin, vec3 normal, float flight, float bounce, float age) {
  float flown = min(age, flight);
  float since = age - flown;
  vec3 centre = origin + velocity * flown;
  centre.y -= 0.5 * SHARD_GRAVITY * flown * flown;
  float floorHeight = origin.y + flight * (velocity.y - 0.5 * SHARD_GRAVITY * flight);

  // Two bounces, while it skids to rest.
  float rebound = (SHARD_GRAVITY * flight - velocity.y) * bounce;
  float hop = 2.0 * rebound / SHARD_GRAVITY;
  centre.y += shardHop(rebound, since) + shardHop(rebound / SECOND_BOUNCE, max(since - hop, 0.0));
  float skid = 1.0 - exp(-since / (SKID_SECONDS + hop));
  centre.xz += (SKID_SPEED * velocity.xz + rebound * normalize(spin.zx + 1e-6)) * (SKID_SECONDS + hop) * skid;

  // It tumbles in the air, and after landing tips the short way until it lies flat.
  vec4 tumble = shardQuaternion(spin * flown);
  normal = shardTurn(normal, tumble);
  vec3 axis = cross(normal, vec3(0.0, normal.y < 0.0 ? -1.0 : 1.0, 0.0));
  vec3 tipping = axis * (acos(min(abs(normal.y), 1.0)) / max(length(axis), 1e-6));
  vec3 offset = shardTurn(shardTurn(corner, tumble), shardQuaternion(tipping * smoothstep(0.0, TIP_SECONDS + hop, since)));
  vec3 position = centre + shardTurn(offset, shardQuaternion(vec3(0.0, SKID_SPIN * spin.y * skid, 0.0)));
  position.y = max(position.y, floorHeight - DEEPEST_CORNER);
  return position;
}
