// The crushed zone: a shadowed pit of powder, under layers of ribbed flakes and the fine cracks that part them.

struct CrackCrater {
  // The share of the pixel that scatters light, and how brightly.
  float frost;
  float albedo;
  // The share that mirrors like a crack, and the normals of those faces, summed by share.
  float sheet;
  vec3 face;
  // The slope of the surface, which is dented round the pit.
  vec2 dent;
};

// How much shorter than true the way along an oblique shot's path counts.
const float CRATER_STRETCH = 0.45;
// In crater radii: the longest of its fine cracks.
const float CRATER_REACH = 1.7;
// The layers shrink from the whole radius to this share of it. Each strays from the centre by up to this share of its own.
const float CRATER_LAYERS = 9.0;
const float LAST_LAYER = 0.33;
const float LAYER_STRAY = 0.34;
// How much further the last strays, all of them to one side.
const float LOPSIDED = 0.7;
// Flakes round a layer: the fewest, and how many more there may be.
const float FEWEST_FLAKES = 7.0;
const float MORE_FLAKES = 11.0;
// As shares of its layer: the shortest flake, and how far its rim bows and slants.
const float SHORTEST_FLAKE = 0.5;
const float FLAKE_BOW = 0.015;
const float FLAKE_SLANT = 0.3;
// Bumps across a flake and along its layer's radius: for ribs, and in every other layer, for radial fibres.
const vec2 FLAKE_RIBS = vec2(1.1, 40.0);
const vec2 FLAKE_FIBRES = vec2(9.0, 4.0);
// The share of light that a flake scatters, in the first layer and in the last.
const vec2 FLAKE_FROST = vec2(0.13, 0.8);
// In crater radii: the widest that a flake's rim is, the most light that it keeps from the flakes under it, and the
// widest that its split is.
const float FLAKE_RIM = 0.055;
const float FLAKE_SHADE = 0.6;
const float FLAKE_SPLIT = 0.036;
// As a share of its layer: how far beyond a flake its shade can be seen.
const float FLAKE_MARGIN = 0.25;
// The pit's radius, and the way that light is taken to fall into it.
const float PIT_RADIUS = 0.17;
const vec2 PIT_LIGHT = vec2(-0.4, 0.9);
const float PIT_ALBEDO = 0.28;
const float DENT_SLOPE = 0.12;

// A point as a share of the crater's radius. An oblique shot draws the crater out along its path.
vec2 crackCraterPoint(vec2 offset, float radius, vec2 slant) {
  return (offset - CRATER_STRETCH * slant * dot(offset, slant)) / max(radius, 1e-9);
}

// Runs once round a point from 0 to 1, very unevenly, so that equal steps of it give flakes of unequal width.
float crackTurn(vec2 point, float start) {
  float turn = 0.25 * point.x / (abs(point.x) + abs(point.y) + 1e-9);
  turn = (point.y < 0.0 ? 0.75 + turn : 0.25 - turn) + start;
  return fract(turn + dot(abs(fract(turn * vec2(3.0, 7.0) + start) - 0.5), vec2(0.13, 0.06)));
}

// Lays the flake of one layer over a crater. The small factors of luck and grain only add unevenness.
void crackAddFlake(vec2 point, float pixel, float layer, float crushing, uint seed, inout CrackCrater crater) {
  float depth = layer / (CRATER_LAYERS - 1.0);
  float size = mix(1.0, LAST_LAYER, depth);
  vec4 own = crackLuck(seed, layer);
  vec2 local = point / size - LAYER_STRAY * (own.xy - 0.5) - depth * LOPSIDED * (crackBytes(seed).xy - 0.5);
  float radius = length(local) + 1e-6;
  vec2 outward = local / radius;
  float count = floor(FEWEST_FLAKES + MORE_FLAKES * own.w);
  float phase = count * crackTurn(local, own.z);
  float name = 32.0 * layer + 32.0 + floor(phase);
  vec4 flake = crackLuck(seed, name);
  float across = 2.0 * fract(phase) - 1.0;
  float bow = across * across;
  float scale = size / pixel;

  float aside = (across - (flake.w - 0.5) * (0.9 - 0.55 * radius * radius)) * radius * 3.1416 / count;
  float taper = 4.0 * (1.0 - radius / (CRATER_REACH * (0.35 + 0.55 * flake.y))) * (radius - 0.3 * flake.z);
  float splitWidth = FLAKE_SPLIT * max(1.6 * flake.x - 0.6, 0.0) * sqrt(clamp(taper, 0.0, 1.0));
  float swept = radius + FLAKE_BOW * bow * (0.3 + bow) + FLAKE_SLANT * across * (flake.y - 0.5);
  float inset = mix(SHORTEST_FLAKE, 1.0, flake.x) - swept;
  float albedo = 0.85 + 0.9 * dot(outward, flake.yw - 0.5) + 2.0 * (swept - 0.7) * (flake.w - 0.3);
  // Most of a crater is beside no split, and beyond the shade of most flakes.
  if (inset < -FLAKE_MARGIN - 1.0 / scale && abs(aside) > splitWidth + 1.0 / scale) return;

  vec2 bumps = fract(0.5 * layer) > 0.25 ? FLAKE_FIBRES : FLAKE_RIBS;
  vec2 grain = crackNoise(vec2(across, swept) * bumps, seed + uint(int(name))) * min(0.5 * scale / bumps.y, 1.0);
  inset = (inset + 0.055 * grain.y) * scale;
  float frost = clamp(inset + 0.5, 0.0, 1.0) * mix(FLAKE_FROST.x, FLAKE_FROST.y, depth) * crushing;
  frost *= max(1.7 * flake.z - 0.15, 0.0) * (1.0 + 0.3 * grain.x);
  frost = min(frost, 1.0);
  crater.albedo = mix(crater.albedo, max(albedo + 0.4 * grain.y, 0.0), frost);
  crater.frost = mix(crater.frost, 1.0, frost);
  // It shades what lies just beyond its rim.
  crater.albedo *= inset < 0.0 ? 1.0 - FLAKE_SHADE * flake.z * exp2(inset / (FLAKE_RIM * scale)) : 1.0;

  float rim = crackCoverage(inset, max(FLAKE_RIM * (flake.w - 0.35 + 0.5 * grain.x) * (1.0 - bow), 0.0) / pixel);
  float split = crackCoverage(aside * scale, splitWidth * (1.0 + 0.4 * grain.x) * scale);
  crater.face += rim * vec3(outward, flake.z - 0.5 + 0.5 * grain.y) + split * vec3(-outward.y, outward.x, 0.6 * flake.z - 0.3 + 14.0 * aside);
  crater.sheet = max(crater.sheet * (1.0 - frost), max(rim, split));
}

// `point` and `pixel` are in crater radii. `grain` is from `crackGrain`. The albedo is premultiplied by the frost.
CrackCrater crackCrater(vec2 point, float pixel, float pit, uint seed, vec4 grain) {
  CrackCrater crater = CrackCrater(0.0, 0.0, 0.0, vec3(0.0), vec2(0.0));
  float radius = length(point);
  // Those that reach this far out.
  float layers = min((1.0 - radius / CRATER_REACH) / (1.0 - LAST_LAYER) * (CRATER_LAYERS - 1.0), CRATER_LAYERS);
  float stride = 1.0;
#ifdef GLASS_COARSE
  stride = 2.0;
#endif
  for (float layer = 0.0; layer < layers; layer += stride) crackAddFlake(point, pixel, layer, 0.5 + 0.4 * pit, seed, crater);

  vec2 inPit = point / PIT_RADIUS + 0.15 * grain.xy + 0.12 * grain.zw;
  float powder = clamp(9.0 - 9.0 * length(inPit) + 0.5 * grain.z, 0.0, 1.0) * (0.8 + 0.2 * pit);
  crater.albedo *= max(0.78 + 0.2 * grain.w * (1.0 + grain.y) + 0.35 * grain.x, 0.0);
  crater.albedo = mix(crater.albedo, PIT_ALBEDO * max(1.0 - 0.6 * dot(inPit, PIT_LIGHT) + 1.1 * grain.w + 0.6 * grain.y, 0.0), powder);
  crater.frost = mix(crater.frost, 1.0, powder);
  crater.sheet *= 1.0 - powder;
  crater.dent = point * (-DENT_SLOPE * max(1.0 - radius / CRATER_REACH, 0.0));
  return crater;
}
