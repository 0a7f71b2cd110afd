// Dice, glitter and powder. Each is one quad that faces the eye, and `luck` is four numbers of its own from -1 to 1.

// The seconds in which air slows glitter and powder, and the share of gravity that powder feels.
const float GLITTER_DRAG = 0.3;
const float POWDER_DRAG = 0.16;
const float POWDER_WEIGHT = 0.15;
// A puff starts at this share of its width, and scatters this share of the light while it is that dense.
const float FRESH_PUFF = 0.15;
const float PUFF_COVER = 0.3;
// In die widths: how far its dice drift each second of its fall, for how many seconds, and how far they scatter.
const float CLUMP_DRIFT = 3.0;
const float DRIFT_SECONDS = 0.45;
const float CLUMP_SCATTER = 2.2;
// The height of a die's hop as it scatters, in metres; and how fast a mote tumbles, in radians a second.
const float DIE_HOP = 0.05;
const float MOTE_SPIN = 16.0;
// A die is a box of these half sides, in a quad that runs from -1 to 1.
const vec3 DIE_SIDES = vec3(0.7, 0.55, 0.42);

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
  float age = seconds / (SPRAY_SECONDS * (kind == QUAD_POWDER ? 1.0 : 0.6 + 0.25 * luck.w));
  float left = max(1.0 - age, 0.0);
  if (kind != QUAD_POWDER) return vec2(min(3.0 * left, 1.0), 1.0);
  return vec2(PUFF_COVER * left * left * left * min(40.0 * age, 1.0), mix(FRESH_PUFF, 1.0, sqrt(age)));
}

// Where a die is from the middle of its clump: the clump loosens as it falls, and bursts where it lands.
vec3 moteInClump(vec3 offset, float width, float falling, float parted, vec3 ground, vec4 luck) {
  offset += luck.xyz * (width * (CLUMP_DRIFT * min(falling, DRIFT_SECONDS) + CLUMP_SCATTER * parted));
  float hop = DIE_HOP * abs(luck.w) * parted * (1.0 - parted);
  return offset + ground * (hop - parted * dot(offset, ground));
}

// The normal of the face of a die that shows at a place in its quad, in the die's own space; zero beside the die.
// `origin` is that place, and `ray` the view, in the same space.
vec3 moteFace(vec3 origin, vec3 ray) {
  vec3 enters = (-sign(ray) * DIE_SIDES - origin) / ray;
  vec3 leaves = (sign(ray) * DIE_SIDES - origin) / ray;
  float last = max(enters.x, max(enters.y, enters.z));
  return last < min(leaves.x, min(leaves.y, leaves.z)) ? -sign(ray) * step(last, enters) : vec3(0.0);
}

// How dense a puff is at a place in its quad, from 0 to 1.
float motePuff(vec2 place, vec2 luck) {
  vec2 billow = crackNoise(2.2 * place + 9.0 * luck, 0u);
  vec2 wisp = crackNoise(7.0 * place + 1.5 * billow, 1u);
  float body = max(1.0 - length(place) * (1.25 + 0.25 * billow.x), 0.0);
  return min(body * body * (2.0 + 0.9 * billow.y + 0.9 * wisp.x), 1.0);
}
