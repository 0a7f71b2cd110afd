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

  // Chips, in rings that step from flake to flake and are finer towards the pit.
  float rings = 13.0 * sqrt(radius) * (1.0 + 0.02 * bow + 0.07 * flake.y + 0.04 * across * (flake.z - 0.5));
  float sectors = fract(turn + 0.37 * floor(rings)) * (2.0 + 3.0 * floor(rings));
  vec4 chip = crackLuck(seed, 64.0 * floor(rings) + 64.0 + sectors);
  // Grains are drawn out along the radius, as the finest cracks are.
  vec4 grain = crackLuck(seed, floor(fract(turn) * (20.0 + 22.0 * floor(rings))) * 97.0 + rings * 2.7 + chip.w * 3.0);
  float chipsShow = clamp(1.5 - pixel * 6.0, 0.0, 1.0);
  chip = mix(vec4(0.5), chip, chipsShow);
  grain = mix(vec4(0.5), grain, clamp(1.3 - pixel * 14.0, 0.0, 1.0));

  float rim = 0.68 + 0.3 * flake.x * (1.0 - 0.25 * bow * bow) + 0.12 * across * (flake.w - 0.5) + 0.04 * (chip.x - 0.5);
  float inside = clamp((rim - radius) / pixel + 0.5, 0.0, 1.0);
  float disc = clamp(2.55 - 3.8 * radius - 1.15 * (chip.x - 0.5), 0.0, 1.0);
  float ripple = fract(rings);
  float ridge = mix(0.2, ripple * ripple * ripple * ripple, chipsShow) * (0.3 + 1.4 * chip.y);
  float hollow = pit * clamp(2.2 - 9.0 * radius - grain.y, 0.0, 1.0) * chipsShow;
  float powder = disc * (0.3 + 0.5 * chip.y + 0.22 * grain.x) + (0.08 + 0.16 * flake.z + 0.5 * ridge) * (0.75 + 0.5 * grain.x);
  return CrackCrater(
    inside * min(powder + hollow, 0.96) * (0.6 + 0.4 * pit),
    mix(0.5 + 0.3 * grain.z * (0.4 + ripple) + 0.2 * chip.w + 0.45 * ridge, 0.05 + 0.6 * grain.z * grain.z, hollow),
    inside * (0.1 + 0.3 * chip.z * chip.z) * pit,
    point / max(radius, 1e-6) * (0.25 + 0.5 * ripple * chipsShow) + 0.7 * (chip.zw - 0.5) + 0.3 * (grain.zw - 0.5)
  );
}
