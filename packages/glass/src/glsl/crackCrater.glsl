// The crushed zone: a pit, a white disc of powdered glass, and scalloped flakes out to the crater's radius.

struct CrackCrater {
  // The share of the pixel that scatters light, and how brightly.
  float frost;
  float albedo;
  // The share that is a flake, which mirrors like a crack, and the way the flake leans.
  float flake;
  vec2 facet;
};

// A point as a share of the crater's radius. An oblique shot draws the crater out along its path.
vec2 crackCraterPoint(vec2 offset, float radius, vec2 slant) {
  return (offset - 0.45 * slant * dot(offset, slant)) / max(radius, 1e-9);
}

// Four numbers from 0 to 1 for the whole part of `cell`.
vec4 crackLuck(uint seed, float cell) {
  return crackBytes(crackHash(seed + uint(int(cell))));
}

// `point` and `pixel` are in crater radii.
CrackCrater crackCrater(vec2 point, float pixel, float pit, uint seed) {
  float radius = length(point);
  // Not the true angle, but it also runs once round from 0 to 1, and the unevenness does no harm.
  float turn = 0.25 * point.x / (abs(point.x) + abs(point.y) + 1e-9);
  turn = (point.y < 0.0 ? 0.75 + turn : 0.25 - turn) + float(seed & 255u) * (1.0 / 255.0);

  // Flakes of uneven width, each with its own reach and a bowed rim.
  float flakes = 15.0 * (turn + 0.11 * abs(fract(turn * 3.0) - 0.5) + 0.06 * abs(fract(turn * 7.0 + 0.3) - 0.5));
  vec4 flake = crackLuck(seed, 15.0 * fract(flakes * (1.0 / 15.0)));
  float across = 2.0 * fract(flakes) - 1.0;
  float bow = across * across;

  // Chips, in uneven rings that step from flake to flake and are finer towards the pit.
  float root = sqrt(radius);
  float rings = 15.0 * root * (1.0 + 0.012 * bow + 0.06 * flake.y + 0.05 * across * (flake.z - 0.5));
  rings += 1.3 * abs(fract(0.37 * rings + 2.0 * turn) - 0.5);
  float ring = floor(rings);
  float ripple = rings - ring;
  float sectors = fract(turn + 0.37 * ring + 0.012 * ripple * (flake.w - 0.5)) * (3.0 + 2.0 * ring);
  vec4 chip = crackLuck(seed, 64.0 * ring + 64.0 + sectors);
  float chipsShow = clamp(1.5 - pixel * 6.0, 0.0, 1.0);
  float grainShows = clamp(1.3 - pixel * 14.0, 0.0, 1.0);
  // Grain runs along the radius, as the finest cracks do.
  vec2 grain = (abs(fract(vec2(3.7, 6.1) * sectors + vec2(0.7, -1.1) * ripple + 9.0 * chip.yw) - 0.5) - 0.25) * grainShows;
  // Some chips have lifted, and leave a dark gap along their inner edge.
  float gap = clamp((0.42 * chip.z - 0.1 - ripple) * root / (7.5 * pixel) + 0.5, 0.0, 1.0) * min(2.0 * chip.z, 1.0) * chipsShow;
  chip = mix(vec4(0.5), chip, chipsShow);

  float rim = 0.72 + 0.24 * flake.x * (1.0 - 0.25 * bow * bow) + 0.12 * across * (flake.w - 0.5) + 0.02 * grain.x + 0.03 * (chip.y - 0.5);
  float inside = clamp((rim - radius) / pixel + 0.5, 0.0, 1.0);
  // Past the chips, the flakes are smooth.
  float chipped = clamp(7.0 - 9.0 * radius - 1.5 * chip.x, 0.0, 1.0);
  float disc = clamp(2.5 - 3.8 * radius - 1.3 * (chip.x - 0.5), 0.0, 1.0);
  float ridge = mix(0.2, ripple * ripple * ripple * ripple, chipsShow) * (1.6 * chip.y * chip.y) * chipped;
  float hollow = pit * clamp(1.7 - 9.0 * radius - 2.0 * grain.y, 0.0, 1.0) * chipsShow;
  float powder = disc * (0.3 + 0.55 * chip.y + 0.4 * grain.x) + (0.05 + 0.13 * flake.z + 0.6 * ridge) * (1.0 + 0.8 * grain.y * chipped);
  float whole = inside * (1.0 - 0.9 * gap * chipped);
  return CrackCrater(
    whole * min(powder + hollow, 0.96) * (0.6 + 0.4 * pit),
    mix(0.62 + 0.3 * (chip.w + grain.y) * chipped + 0.55 * ridge, 0.25 + grain.x, hollow),
    whole * (0.12 + 0.3 * chip.w * chipped) * pit,
    point / max(radius, 1e-6) * (0.3 + 0.4 * ripple * chipsShow * chipped) + mix(0.4 * (flake.yw - 0.5), 0.7 * (chip.xw - 0.5) + 0.6 * grain, chipped)
  );
}
