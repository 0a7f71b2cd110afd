// Crumbs, dice, glitter and powder. Each is one quad that faces the eye, and `luck` is four numbers of its own from -1 to 1.

// The seconds in which air slows glitter and powder, and the share of gravity that powder feels.
const float GLITTER_DRAG = 0.3;
const float POWDER_DRAG = 0.07;
const float POWDER_WEIGHT = 0.15;
// A puff starts at this share of its width, and scatters this share of the light while it is that dense.
const float FRESH_PUFF = 0.2;
const float PUFF_COVER = 0.1;
// It lasts this share of a spray.
const float PUFF_LIFE = 0.45;
// In die widths: how far its dice drift each second of its fall, for how many seconds, and how far they scatter.
const float CLUMP_DRIFT = 3.0;
const float DRIFT_SECONDS = 0.45;
const float CLUMP_SCATTER = 2.2;
// The height of a die's hop as it scatters, in metres; and how fast a mote tumbles, in radians a second.
const float DIE_HOP = 0.05;
const float MOTE_SPIN = 16.0;
// In metres, for crumbs: how far they drift each second, and scatter.
const float CRUMB_DRIFT = 0.16;
const float CRUMB_SCATTER = 0.09;
// A die is a leaning box with a corner off, of about these half sides (xyz; w is how much is off), in a quad that runs from -1 to 1. A crumb is a sliver.
const vec4 DIE_SIDES = vec4(0.58, 0.46, 0.36, 0.35);
const vec4 CRUMB_SIDES = vec4(0.8, 0.32, 0.1, 0.75);
const float LUMP_LEAN = 0.3;
const float LUMP_UNEVEN = 0.25;

float moteWidth(float amount) {
  return LEAST_MOTE * exp2(MOTE_OCTAVES * amount);
}

// How far glitter or powder has gone, through air that slows it.
vec3 moteTravel(int kind, vec3 velocity, vec3 gravity, float seconds) {
  float drag = kind == QUAD_POWDER ? POWDER_DRAG : GLITTER_DRAG;
  float weight = kind == QUAD_POWDER ? POWDER_WEIGHT : 1.0;
  float coasted = drag * (1.0 - exp(-seconds / drag));
  return velocity * coasted + gravity * (weight * drag * (seconds - coasted));
}

// How much of it is left, from 1 to 0 (x), and its width as a share of its full one (y).
vec2 moteLife(int kind, float seconds, vec4 luck) {
  float age = seconds / (SPRAY_SECONDS * (kind == QUAD_POWDER ? PUFF_LIFE : 0.6 + 0.25 * luck.w));
  float left = max(1.0 - age, 0.0);
  if (kind != QUAD_POWDER) return vec2(min(3.0 * left, 1.0), 1.0);
  return vec2(PUFF_COVER * left * left * min(40.0 * age, 1.0), mix(FRESH_PUFF, 1.0, sqrt(age)));
}

// Where a die or a crumb is from the middle of its piece: they loosen as it falls, and scatter where it lands.
vec3 moteInClump(int kind, vec3 offset, float width, float falling, float parted, vec3 ground, vec4 luck) {
  vec2 reach = kind == QUAD_DIE ? width * vec2(CLUMP_DRIFT, CLUMP_SCATTER) : vec2(CRUMB_DRIFT, CRUMB_SCATTER) * (0.2 + 1.6 * luck.w * luck.w);
  offset += luck.xyz * dot(reach, vec2(min(falling, DRIFT_SECONDS), parted));
  float hop = DIE_HOP * abs(luck.w) * parted * (1.0 - parted);
  return offset + ground * (hop - parted * dot(offset, ground));
}

// A lump as one ray meets it, in its own space.
struct MoteLump {
  // The outward normals where the ray goes in and comes out.
  vec3 front;
  vec3 back;
  // How far it runs inside; negative beside the lump.
  float depth;
  // How near it goes in to an edge between two faces.
  float margin;
};

// `origin` is a place in the quad, and `ray` the view. Its faces are four pairs of planes.
MoteLump moteLump(vec3 origin, vec3 ray, vec4 sides, vec4 shape) {
  mat4x3 normals = mat4x3(vec3(1.0, LUMP_LEAN * shape.xy), vec3(LUMP_LEAN * shape.z, 1.0, LUMP_LEAN * shape.w), vec3(0.3 * LUMP_LEAN * shape.yz, 1.0), vec3(0.5 + 0.2 * shape.w, 0.5 * sides.x / sides.y, 0.4 * shape.x));
  vec4 reach = vec4(sides.xyz * (1.0 + LUMP_UNEVEN * shape.wxy), sides.x * (0.75 + 0.2 * shape.z));
  // Only one side of the last pair cuts.
  vec4 from = origin * normals + vec4(0.0, 0.0, 0.0, sides.w * sides.x);
  vec4 rate = ray * normals + 1e-6;
  vec4 enters = (-sign(rate) * reach - from) / rate;
  vec4 leaves = (sign(rate) * reach - from) / rate;
  float last = max(max(enters.x, enters.y), max(enters.z, enters.w));
  float first = min(min(leaves.x, leaves.y), min(leaves.z, leaves.w));
  vec4 isFront = step(last, enters);
  vec4 margins = (last - enters) * abs(rate) + 9.0 * isFront;
  return MoteLump(normalize(normals * (-sign(rate) * isFront)), normalize(normals * (sign(rate) * step(leaves, vec4(first)))), first - last, min(min(margins.x, margins.y), min(margins.z, margins.w)));
}

// How dense a puff is at a place in its quad, from 0 to 1.
float motePuff(vec2 place, vec2 luck) {
  vec2 billow = crackNoise(2.2 * place + 9.0 * luck, 0u);
  vec2 wisp = crackNoise(7.0 * place + 1.5 * billow, 1u);
  float body = max(1.0 - length(place) * (1.25 + 0.25 * billow.x), 0.0);
  return min(body * body * (2.0 + 0.9 * billow.y + 0.9 * wisp.x), 1.0);
}
