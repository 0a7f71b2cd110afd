// Adds the dice of tempered glass to the cracks at a fragment.

flat in vec4 vGlassDice;
flat in uint vGlassDiceSeed;

// The fewest pixels across a die at which its cracks can be told apart.
const float GLASS_DIE_PIXELS = 2.2;

// Returns the tilt of the die. A fudge: dice too fine to tell apart are drawn as coarser ones of as much cover, as a
// mip level would be. They fade slowly into `haze`, so that far glass still reads as crazed.
vec2 glassAddDice(CrackPane pane, CrackView view, vec2 point, float pixel, float hackle, inout CrackSample sum, inout float haze) {
  point -= vGlassDice.xy;
  if (vGlassDice.z == 0.0) return vec2(0.0);
  float coarseness = max(log2(GLASS_DIE_PIXELS * pixel / vGlassDice.z) + 0.5, 0.0);
  float contrast = 1.0 / (1.0 + 0.45 * coarseness);
  // The temper is uneven, and with it how far the cracks gape.
  vec2 mottle = sin(point * mat2(0.21, 0.06, -0.09, 0.17) / vGlassDice.z + 2.0 * sin(point.yx * 0.08 / vGlassDice.z));
  float gape = 0.11 + 0.07 * (mottle.x + mottle.y);
  float depth = pane.sheetDepth * (0.62 + 1.5 * gape);
  float level = floor(coarseness);
  float coarser = smoothstep(0.5, 1.0, coarseness - level);
  float weight = 1.0 - coarser;
  float shown = 0.0;
  vec2 tilt = vec2(0.0);
  do {
    float size = exp2(level);
    float width = vGlassDice.z * size;
    Die die = dieAt(point / width, vGlassDiceSeed);
    weight *= contrast * float(length(point) * die.lead < vGlassDice.w);
    shown += weight;
    vec2 scale = vec2(crackScale(die.lane.across, view), crackScale(die.rung.across, view));
    crackAdd(die.lane.side * width * scale.x, die.lane.across, depth * size, scale.x, die.lane.lean, gape + 0.08, 0.3, weight, hackle, view, sum);
    crackAdd(die.rung.side * width * scale.y, die.rung.across, depth * size, scale.y, die.rung.lean, gape, 0.3, weight, hackle, view, sum);
    tilt += die.tilt * weight;
    level++;
    weight = coarser;
    coarser = 0.0;
  } while (weight > 0.0);
  haze += (shown / contrast - shown) * min(0.08 + 0.3 * length(view.drift) + 0.06 * view.exaggeration, 0.45) * (1.0 - 2.0 * haze);
  return tilt;
}
