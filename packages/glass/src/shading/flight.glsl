// Moves a loose shard along one leg of its path, as a function of the seconds since that began.

// Seconds that a piece takes to tip flat.
const float TIP_SECONDS = 0.12;
// How far above the ground a corner stays, in metres.
const float LOWEST_CORNER = 0.0015;
// A shadow moves at right angles to this, by the height of what casts it, up to so many metres.
const vec3 SHADOW_SLANT = vec3(-0.5, 0.1, 0.5);
const float LONGEST_SHADOW = 0.005;

vec3 shardTurn(vec3 point, vec4 quaternion) {
  return point + 2.0 * cross(quaternion.xyz, cross(quaternion.xyz, point) + quaternion.w * point);
}

// The turn by `first`, and then by `second`.
vec4 shardJoined(vec4 second, vec4 first) {
  return vec4(second.w * first.xyz + first.w * second.xyz + cross(second.xyz, first.xyz), second.w * first.w - dot(second.xyz, first.xyz));
}

// `turn` is an axis as long as the angle.
vec4 shardQuaternion(vec3 turn) {
  float angle = max(length(turn), 1e-6);
  return vec4(turn * (sin(0.5 * angle) / angle), cos(0.5 * angle));
}

// How far it has gone. One that lies skids to rest.
vec3 shardTravel(int state, vec3 velocity, vec3 gravity, float seconds) {
  if (state == PIECE_THROWN) return seconds * (velocity + 0.5 * seconds * gravity);
  return state == PIECE_LYING ? velocity * SKID_SECONDS * (1.0 - exp(-seconds / SKID_SECONDS)) : vec3(0.0);
}

// How far it has turned. It tumbles in the air, and once down, tips until it lies flat.
vec4 shardTumble(int state, vec3 spin, float seconds) {
  float amount = state == PIECE_LYING ? smoothstep(0.0, TIP_SECONDS, seconds) : 0.0;
  return shardQuaternion(spin * (state == PIECE_THROWN ? seconds : amount));
}

// The ground's unit normal, from its x and z.
vec3 shardGround(vec2 slope) {
  return vec3(slope.x, sqrt(max(1.0 - dot(slope, slope), 0.0)), slope.y);
}

// Keeps a corner, as an offset from the piece's centre, out of the ground, which is `height` below that.
vec3 shardAboveGround(vec3 offset, vec3 ground, float height) {
  return offset + ground * max(LOWEST_CORNER - height - dot(offset, ground), 0.0);
}

// Where the shadow of such a corner lies. Light is taken to slant one way, so it parts from a shard that leans.
vec3 shardOnGround(vec3 offset, vec3 ground, float height) {
  float rise = height + dot(offset, ground);
  return offset + ground * (LOWEST_CORNER - rise) + cross(ground, SHADOW_SLANT) * min(rise + LOWEST_CORNER, LONGEST_SHADOW);
}

// How far a piece that has come apart on the ground has got, from 0 to 1.
float shardParted(float seconds) {
  return 1.0 - exp(-max(seconds, 0.0) / SKID_SECONDS);
}
