// Adds the dice of tempered glass to the cracks at a fragment.

// The fewest pixels across a die at which its cracks can be told apart, and how often each halving then halves their contrast.
const float DIE_PIXELS = 3.4;
const float CONTRAST_LOSS = 1.6;
// The temper is uneven, and with it how far the cracks gape: the waves of that, in radians a die, then their mean and height.
const mat2 MOTTLE_WAVES = mat2(0.21, 0.06, -0.09, 0.17);
const float MOTTLE_BEND = 0.08;
const float DICE_GAPE = 0.16;
const float MOTTLE_GAPE = 0.035;
// Lanes gape this much more than rungs.
const float LANE_GAPE = 0.02;
// The stress that drives them twists their faces further than those of other cracks.
const float DICE_LEAN = 1.0;
// The share of the thickness that they run through, and more for each unit of gape.
const float DICE_DEPTH = 0.35;
const float DICE_DEPTH_PER_GAPE = 1.5;
// That depth's least share, and the most that is added to it.
const vec2 DIE_PARTING = vec2(0.7, 0.9);
const float DICE_ROUGHNESS = 0.15;
// Fine dice pass light from one to the next, and so scatter it: the roughness that they gain once a die is this many pixels wide.
const float FINE_ROUGHNESS = 0.6;
const float FINE_DIE = 24.0;
// How far dice tilt together in clumps, over how far each tilts alone.
const float CLUMP_TILT = 0.35;
// The frost of dice that have faded: square on, for each unit of drift and of exaggeration, and at most. Then its unevenness.
const vec3 DICE_FROST = vec3(0.07, 0.2, 0.06);
const float THICKEST_FROST = 0.45;
const float MOTTLE_FROST = 0.04;
// The share of the light that it takes that it sends on to the eye.
const float FROST_ALBEDO = 0.6;

// Returns the tilt of the die. A fudge: dice too fine to tell apart are drawn as coarser ones of as much cover, as a
// mip level would be. They soon fade into an even `frost`, as they would flicker like static.
vec2 glassAddDice(vec2 point, mat2 footprint, float pixel, CrackView view, inout CrackSample sum, out float frost) {
  frost = 0.0;
  uvec4 dice = crackTexel(glassBase + HEADER_DICE);
  float dieWidth = headerDieWidth(dice);
  if (dieWidth == 0.0) return vec2(0.0);
  uvec4 moment = crackTexel(glassBase + headerDiceImpact(dice) + IMPACT_MOMENT);
  float spread = headerDiceReach(dice) * crackPassed(moment, glassTime);
  point -= impactPosition(moment);
  float coarseness = max(log2(DIE_PIXELS * pixel / dieWidth) + 0.5, 0.0);
  float contrast = exp2(-CONTRAST_LOSS * coarseness);
  vec2 mottle = sin(point * MOTTLE_WAVES / dieWidth + 2.0 * sin(point.yx * MOTTLE_BEND / dieWidth));
  float gape = DICE_GAPE + MOTTLE_GAPE * (mottle.x + mottle.y);
  float depth = glassDepth * (DICE_DEPTH + DICE_DEPTH_PER_GAPE * gape);
  float roughness = DICE_ROUGHNESS + FINE_ROUGHNESS * min(FINE_DIE * pixel / dieWidth, 1.0) * (0.9 + 0.1 * mottle.y);
  float level = floor(coarseness);
  float coarser = smoothstep(0.5, 1.0, coarseness - level);
  float weight = 1.0 - coarser;
  float shown = 0.0;
  vec2 tilt = vec2(0.0);
  do {
    float size = exp2(level);
    float width = dieWidth * size;
    Die die = dieAt(point / width, headerDiceSeed(dice));
    weight *= contrast * float(length(point) * die.lead < spread);
    shown += weight;
    // Each die has parted from its neighbours by its own amount, so a few blaze.
    vec2 parted = DIE_PARTING.x + DIE_PARTING.y * die.tilt * die.tilt;
    vec2 scale = vec2(crackScale(die.lane.across, footprint), crackScale(die.rung.across, footprint));
    crackAdd(die.lane.side * width * scale.x, die.lane.across, depth * size * parted.x, scale.x, DICE_LEAN * die.lane.lean, gape + LANE_GAPE, roughness, weight, view, sum);
    crackAdd(die.rung.side * width * scale.y, die.rung.across, depth * size * parted.y, scale.y, DICE_LEAN * die.rung.lean, gape, roughness, weight, view, sum);
    tilt += (0.5 * die.tilt + CLUMP_TILT * mottle) * weight;
    level++;
    weight = coarser;
    coarser = 0.0;
  } while (weight > 0.0);
  sum.crush = max(sum.crush, shown * min(FINE_DIE * pixel / dieWidth, 1.0));
  float faded = shown / contrast - shown;
  frost = faded * min(dot(DICE_FROST, vec3(1.0, length(view.drift), view.exaggeration)), THICKEST_FROST);
  frost *= 1.0 + MOTTLE_FROST * (mottle.x + mottle.y);
  return tilt;
}
