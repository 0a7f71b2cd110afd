// The crushed zone: a pit, a white disc of powdered glass, and scalloped flakes out to the crater's radius.

struct CrackCrater {
  // The share of the pixel that scatters light, and how brightly.
  float frost;
  float albedo;
  // The share that is a flake, which mirrors like a crack, and the way the flake leans.
  float flake;
  vec2 facet;
};

// How much shorter than true the way along an oblique shot's path counts.
const float CRATER_STRETCH = 0.45;
// Flakes round the crater, and rings of chips across it.
const float FLAKES = 15.0;
const float CHIP_RINGS = 15.0;
// In crater radii: where the shortest flake ends, and how much further the longest reaches.
const float SHORTEST_FLAKE = 0.72;
const float FLAKE_REACH = 0.24;
// Each zone is full at the centre and ends at a radius: its value there, and what it loses for each crater radius.
const vec2 CHIPPED_ZONE = vec2(7.0, 9.0);
const vec2 POWDER_ZONE = vec2(2.5, 3.8);
const vec2 PIT_ZONE = vec2(1.7, 9.0);
// Detail fades as a pixel outgrows it, in the same form.
const vec2 CHIPS_SHOW = vec2(1.5, 6.0);
const vec2 GRAIN_SHOWS = vec2(1.3, 14.0);
// The most of a pixel that powder covers, and how much of a lifted chip's gap is empty.
const float THICKEST_POWDER = 0.96;
const float GAP_DEPTH = 0.9;
// The brightness of powder, and of the pit.
const float POWDER_ALBEDO = 0.62;
const float PIT_ALBEDO = 0.25;

// A point as a share of the crater's radius. An oblique shot draws the crater out along its path.
vec2 crackCraterPoint(vec2 offset, float radius, vec2 slant) {
  return (offset - CRATER_STRETCH * slant * dot(offset, slant)) / max(radius, 1e-9);
}

// Four numbers from 0 to 1 for the whole part of `cell`.
vec4 crackLuck(uint seed, float cell) {
  return crackBytes(crackHash(seed + uint(int(cell))));
}

// A triangle wave from 0 to one half.
float crackZigzag(float phase) {
  return abs(fract(phase) - 0.5);
}

float crackZone(vec2 zone, float radius, float unevenness) {
  return clamp(zone.x - zone.y * radius - unevenness, 0.0, 1.0);
}

// `point` and `pixel` are in crater radii. The small factors of luck and grain are fitted by eye, and only add unevenness.
CrackCrater crackCrater(vec2 point, float pixel, float pit, uint seed) {
  float radius = length(point);
  // Not the true angle, but it also runs once round from 0 to 1, and the unevenness does no harm.
  float turn = 0.25 * point.x / (abs(point.x) + abs(point.y) + 1e-9);
  turn = (point.y < 0.0 ? 0.75 + turn : 0.25 - turn) + float(seed & 255u) * (1.0 / 255.0);

  // Flakes of uneven width, each with its own reach and a bowed rim.
  float unevenTurn = turn + 0.11 * crackZigzag(turn * 3.0) + 0.06 * crackZigzag(turn * 7.0 + 0.3);
  vec4 flake = crackLuck(seed, FLAKES * fract(unevenTurn));
  float across = 2.0 * fract(FLAKES * unevenTurn) - 1.0;
  float bow = across * across;

  // Chips, in uneven rings that step from flake to flake and are finer towards the pit.
  float root = sqrt(radius);
  float stagger = 0.012 * bow + 0.06 * flake.y + 0.05 * across * (flake.z - 0.5);
  float rings = CHIP_RINGS * root * (1.0 + stagger);
  rings += 1.3 * crackZigzag(0.37 * rings + 2.0 * turn);
  float ring = floor(rings);
  float ripple = rings - ring;
  float ringTurn = fract(turn + 0.37 * ring + 0.012 * ripple * (flake.w - 0.5));
  float sectors = ringTurn * (3.0 + 2.0 * ring);
  vec4 chip = crackLuck(seed, 64.0 * (ring + 1.0) + sectors);
  float chipsShow = crackZone(CHIPS_SHOW, pixel, 0.0);

  // Grain runs along the radius, as the finest cracks do.
  vec2 grainPhase = vec2(3.7, 6.1) * sectors + vec2(0.7, -1.1) * ripple + 9.0 * chip.yw;
  vec2 grain = (abs(fract(grainPhase) - 0.5) - 0.25) * crackZone(GRAIN_SHOWS, pixel, 0.0);

  // Some chips have lifted, and leave a dark gap along their inner edge.
  float gapWidth = 0.42 * chip.z - 0.1;
  float pixelsPerRing = 2.0 * root / (CHIP_RINGS * pixel);
  float gap = clamp((gapWidth - ripple) * pixelsPerRing + 0.5, 0.0, 1.0) * min(2.0 * chip.z, 1.0) * chipsShow;
  chip = mix(vec4(0.5), chip, chipsShow);

  float reach = SHORTEST_FLAKE + FLAKE_REACH * flake.x * (1.0 - 0.25 * bow * bow);
  float raggedness = 0.12 * across * (flake.w - 0.5) + 0.02 * grain.x + 0.03 * (chip.y - 0.5);
  float inside = clamp((reach + raggedness - radius) / pixel + 0.5, 0.0, 1.0);
  // Past the chips, the flakes are smooth.
  float chipped = crackZone(CHIPPED_ZONE, radius, 1.5 * chip.x);
  float disc = crackZone(POWDER_ZONE, radius, 1.3 * (chip.x - 0.5));
  float hollow = pit * crackZone(PIT_ZONE, radius, 2.0 * grain.y) * chipsShow;
  float ridge = mix(0.2, ripple * ripple * ripple * ripple, chipsShow) * (1.6 * chip.y * chip.y) * chipped;
  float discPowder = disc * (0.3 + 0.55 * chip.y + 0.4 * grain.x);
  float flakePowder = (0.05 + 0.13 * flake.z + 0.6 * ridge) * (1.0 + 0.8 * grain.y * chipped);
  float whole = inside * (1.0 - GAP_DEPTH * gap * chipped);
  float outwardLean = 0.3 + 0.4 * ripple * chipsShow * chipped;
  vec2 ownLean = mix(0.4 * (flake.yw - 0.5), 0.7 * (chip.xw - 0.5) + 0.6 * grain, chipped);

  CrackCrater crater;
  crater.frost = whole * min(discPowder + flakePowder + hollow, THICKEST_POWDER) * (0.6 + 0.4 * pit);
  crater.albedo = mix(POWDER_ALBEDO + 0.3 * (chip.w + grain.y) * chipped + 0.55 * ridge, PIT_ALBEDO + grain.x, hollow);
  crater.flake = whole * (0.12 + 0.3 * chip.w * chipped) * pit;
  crater.facet = point / max(radius, 1e-6) * outwardLean + ownLean;
  return crater;
}
