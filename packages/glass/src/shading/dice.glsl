// The cracks of diced glass round one point. Dice.ts describes the pattern, and lists it crack by crack for the same seed.

struct DiceCrack {
  // The point's signed distance from it in die widths, along its unit normal. Far off if there is none.
  float side;
  vec2 across;
  // The tangent of the angle by which its face is off square.
  float lean;
};

struct Die {
  // The nearest of each.
  DiceCrack lane;
  DiceCrack rung;
  // From -1 to 1 on each axis.
  vec2 tilt;
  // Just under 1: the front reaches it as if it were this much nearer.
  float lead;
};

const float DICE_TURN = 6.2831853;
const float DICE_ROW = 1.25;
const float DICE_NEEDLES = 22.0;

// `mix` in random.ts, four at once.
uvec4 diceMix(uvec4 hash, ivec4 value) {
  uvec4 h = hash * 0x9e3779b1u + uvec4(value) + 0x7f4a7c15u;
  h = (h ^ (h >> 16)) * 0x85ebca6bu;
  h = (h ^ (h >> 13)) * 0xc2b2ae35u;
  return h ^ (h >> 16);
}

vec4 diceByte(uvec4 hash, int index) {
  return vec4(ivec4(hash >> (8 * index) & 255u)) / 254.0;
}

// `point` is in die widths from the impact.
Die dieAt(vec2 point, uint seed) {
  point += 0.9 * sin(point * mat2(0.05, 0.13, 0.11, -0.07));
  float radius = length(point) + 1e-6;
  vec2 outward = point / radius;
  vec2 around = vec2(-outward.y, outward.x);
  float spread = min(2.0 * radius, radius + 8.0);
  float level = max(floor(log2(spread * (DICE_TURN / 8.0))), 0.0);
  float count = 8.0 * exp2(level);
  float place = atan(outward.y, outward.x) / DICE_TURN * count;
  float arc = DICE_TURN * radius / count;

  // Which side of the nearest whole lane the point is on tells the gap that it lies in.
  int gap = 1 << (17 - int(level));
  int nearest = int(round(place));
  float knot = floor(radius / DICE_ROW);
  float share = radius / DICE_ROW - knot;
  float sway = (0.25 + 0.3 * min(radius / DICE_NEEDLES, 1.0)) * min(radius, 1.0) * radius / spread;
  ivec2 knots = int(knot) + ivec2(0, 1);
  vec2 own = diceByte(diceMix(uvec4(seed + uint(nearest * gap & 0xfffff)), knots.xyxy), 0).xy;
  int first = nearest - int((place - float(nearest)) * arc < (mix(own.x, own.y, share) - 0.5) * sway);
  // From here on: the clockwise side of the gap (x), its fork (y) and its other side (z).
  ivec3 lanes = (first * gap + ivec3(0, gap / 2, gap)) & 0xfffff;
  vec3 from = diceByte(diceMix(seed + uvec4(lanes, 0), knots.xxxx), 0).xyz;
  vec3 to = diceByte(diceMix(seed + uvec4(lanes, 0), knots.yyyy), 0).xyz;
  vec3 walls = (mix(from, to, share) - 0.5) * sway + (vec3(0.0, 0.5, 1.0) + float(first) - place) * arc;
  vec3 slopes = (to - from) * (sway / DICE_ROW);

  uvec4 traits = diceMix(uvec4(seed), lanes.xyzz);
  float least = count / DICE_TURN;
  float grown = (spread - least * (1.15 + 0.6 * diceByte(traits, 0).y)) / min(2.5, 0.25 * least);
  walls.y = mix(walls.z, walls.y, clamp(grown, 0.0, 1.0));
  slopes.y -= grown > 0.0 && grown < 1.0 ? 0.3 : 0.0;
  bool isPastFork = walls.y < 0.0 && grown > 0.0;
  vec2 sides = isPastFork ? walls.yz : walls.xy;
  int strip = isPastFork ? lanes.y : lanes.x;
  int wall = int(isPastFork) + int(sides.y < -sides.x);
  wall += int(wall == 1 && grown <= 0.0);

  // The rungs of the two nearest rows.
  float phase = diceByte(traits, 1)[int(isPastFork)];
  float along = radius / DICE_ROW - phase;
  vec2 rows = floor(along - 0.5) + vec2(0.0, 1.0);
  uvec4 luck = diceMix(uvec4(seed + uint(strip)), ~ivec4(rows, rows.x - 1.0, 0));
  vec2 here = 0.06 + 0.88 * diceByte(luck, 0).xy;
  vec2 slant = 0.55 * (0.06 + 0.88 * diceByte(luck, 1).xy - here);
  vec2 past = (along - rows - here - slant * clamp(sides.x / (sides.x - sides.y - 1e-6), 0.0, 1.0)) * DICE_ROW;
  vec2 far = min(rows * rows * (DICE_ROW * DICE_ROW / (DICE_NEEDLES * DICE_NEEDLES)), 1.0);
  vec2 isThere = max(step(0.8 - 0.67 * far, diceByte(luck, 2).xy), step(mod(rows + floor(phase * 7.99) + 0.5, 8.0), vec2(1.0)));
  vec2 away = abs(past) + 99.0 * (1.0 - isThere * step(1.0, rows));
  int rung = int(away.y < away.x);

  // A face twists slowly along its lane.
  vec3 leans = 0.26 * sin(radius * (0.3 + 0.5 * diceByte(traits, 2).xyz) + DICE_TURN * diceByte(traits, 3).xyz);
  return Die(
    DiceCrack(-walls[wall], normalize(around - slopes[wall] * outward), leans[wall]),
    DiceCrack(sign(past[rung]) * away[rung], normalize(outward - around * (slant[rung] * DICE_ROW / max(sides.y - sides.x, 0.5))), 0.6 * diceByte(luck, 3)[rung] - 0.3),
    2.0 * crackBytes(past.y > 0.0 ? luck.y : past.x > 0.0 ? luck.x : luck.z).wy - 1.0,
    0.85 + 0.55 * leans[wall]
  );
}
