// The fine texture of cracks in a pane.

// The length of a patch, and of the finest ripple, in metres; and the fewest pixels that a ripple spans.
const float PATCH_LENGTH = 0.03;
const float RIPPLE_LENGTH = 4e-4;
const float RIPPLE_PIXELS = 3.0;
// How far the noise moves on from the middle of a face to its edge, in its own cells.
const vec2 PATCH_SHEAR = vec2(0.9, 1.1);
const vec2 RIPPLE_SHEAR = vec2(2.0, 1.5);
// Two of ripples, and one of patches.
const int GRAIN_OCTAVES = 3;

// The texture of a face, at the point of the pane that it runs through: its patches and strata (xy), and its ripples
// (zw). Ripples coarsen with the pixel, as mip levels do, so that far cracks still glitter and do not shimmer.
vec4 crackGrain(vec2 foot, float through, float pixel, int octaves) {
  float level = max(log2(RIPPLE_PIXELS * pixel / RIPPLE_LENGTH), 0.0);
  float coarser = fract(level);
  vec2 weights = sqrt(vec2(1.0 - coarser, coarser));
  vec4 grain = vec4(0.0);
  for (int octave = 0; octave < octaves; octave++) {
    float size = floor(level) + float(octave);
    bool isPatch = octave == 2;
    vec2 place = isPatch ? foot / PATCH_LENGTH + through * PATCH_SHEAR : foot / (RIPPLE_LENGTH * exp2(size)) + through * (RIPPLE_SHEAR + through);
    vec2 noise = crackNoise(place, isPatch ? 99u : uint(size));
    grain += isPatch ? vec4(noise * min(0.5 * PATCH_LENGTH / pixel, 1.0), 0.0, 0.0) : vec4(0.0, 0.0, noise * weights.x);
    weights = weights.yx;
  }
  return grain;
}
