// Finds the cracks at one pixel of a pane, through the index that CrackIndex.ts writes. A `footprint` is how the pane
// point changes from one pixel to the next, across (column 0) and up (column 1).

// How far hackle leans a smooth face, and how much further a rough one.
const float SMOOTH_HACKLE = 0.012;
const float ROUGH_HACKLE = 0.07;
// Where hackle is above the first of these, a chip has come off a rough face, and widens it by the second.
const float CHIPPING = 0.25;
const float CHIP_WIDTH = 0.8;
// Over the crack's depth. Grid.ts allows for half of it on each side.
const float WIDEST_RIBBON = 1.4;
// A fudge: the share of a pixel that is added to a hairline's ribbon, and for each unit of gape, so that damage reads
// at any distance. Part of it goes to the surface line too.
const float EXTRA_HAIRLINE = 0.12;
const float EXTRA_PER_GAPE = 0.7;
// A crack that is looked along gets the least share of that, and one that shows a wide ribbon gets the most.
const vec2 EXTRA_SHARES = vec2(0.35, 1.4);
const float EXTRA_PER_RIBBON = 3.5;
const float EXTRA_LINE = 0.38;
// No crack shows further to one side than this share of its depth, a pixel, and this share of a pixel for each unit of
// exaggeration.
const float SHOWN_RIBBON = 0.75;
const float SHOWN_EXTRA = 0.45;
// The surface line of a hairline, and for each unit of gape, in metres.
const float LINE_HAIRLINE = 3e-5;
const float LINE_PER_GAPE = 1.2e-4;
// The rim of a hole spalls, so its face leans this many times as far, and is this much rougher.
const float RIM_LEAN = 1.8;
const float RIM_ROUGHNESS = 0.3;
// Glass crazes wholly beside cracks as rough as this. It does so as far out as the index lists them, which is
// `CRAZE_REACH` of their depth and of the widest pixel that it allows for.
const float CRAZING_FULL = 1.05;
const float CRAZE_REACH = 0.7;
// Each layer of crazing has a crack to a cell, which is this many depths wide. The next layer is turned and finer.
const float CRAZE_LAYERS = 8.0;
const float CRAZE_CELL = 7.5;
const mat2 CRAZE_TURN = mat2(0.84, 0.73, -0.73, 0.84);
// In radians a metre.
const mat2 CLUSTER_WAVES = mat2(61.0, 23.0, -31.0, 53.0);
const float CRAZE_GAPE = 0.16;
const float CRAZE_ROUGHNESS = 0.6;
// A far crack's ribbon over its depth, square on and for each unit of drift; and the pixels that exaggeration adds.
const float FAR_RIBBON = 0.25;
const float FAR_RIBBON_PER_DRIFT = 0.9;
const float FAR_EXTRA = 0.85;
// In crater radii, and in metres: further than any that counts.
const float NO_CRATER = 9.0;
const float NO_LEAD = 1e4;

// What the view and the material ask of the cracks.
struct CrackView {
  vec2 drift;
  float twist;
  float exaggeration;
  float hackle;
};

struct CrackSample {
  // The shares of the pixel under mirror sheets, under those that are the rim of a hole, and under surface lines.
  float sheet;
  float rim;
  float line;
  // Each summed by share: the sheets' normals, their roughness, and the pixel's place in them, both in pixels from
  // their middle and as `CrackFace.through`.
  vec3 face;
  float roughness;
  float side;
  float through;
  // How crushed the glass is, from 0 to 1.
  float crush;
};

// The leaf over a point, and its centre. `cells` is the address of the first cell, and `counts` their columns and rows.
uvec4 crackLeaf(uint base, uint cells, vec2 counts, vec4 bounds, vec2 point, out vec2 centre) {
  vec2 place = clamp((point - bounds.xy) * bounds.zw, 0.0, 0.999999) * counts;
  vec2 cell = floor(place);
  uvec4 leaf = crackTexel(base + cells + uint(int(cell.y * counts.x + cell.x)));
  bool isCut = (cellLeaves(leaf) & LEAF_CUT) == LEAF_CUT;
  float cuts = isCut ? float(int(cellCuts(leaf))) : 1.0;
  vec2 part = floor((place - cell) * cuts);
  if (isCut) leaf = crackTexel(base + (cellLeaves(leaf) >> LEAF_COUNT_BITS) + uint(int(part.y * cuts + part.x)));
  centre = bounds.xy + (cell * cuts + part + vec2(LEAF_CENTRE_X, LEAF_CENTRE_Y)) / (cuts * counts * bounds.zw);
  return leaf;
}

// The pixels per metre, as they measure across a crack.
float crackScale(vec2 across, mat2 footprint) {
  vec2 stride = across * footprint;
  return inversesqrt(dot(stride, stride) + 1e-14);
}

// Adds a crack that passes `side` pixels from the point, and returns the share of the pixel that its sheet covers.
// `depth` is in metres, and `scale` turns those into pixels.
float crackAdd(float side, vec2 across, float depth, float scale, float lean, float gape, float roughness, float weight, CrackView view, inout CrackSample sum) {
  lean = view.twist * (lean + view.hackle * (SMOOTH_HACKLE + ROUGH_HACKLE * roughness));
  float ribbon = depth * scale * clamp(crackRibbon(view.drift, across, lean), -WIDEST_RIBBON, WIDEST_RIBBON);
  float chip = CHIP_WIDTH * roughness * max(view.hackle - CHIPPING, 0.0);
  float width = length(vec2(ribbon, view.twist * (LEAST_RIBBON + chip) * depth * scale));
  float turned = min(EXTRA_SHARES.x + EXTRA_PER_RIBBON * abs(crackRibbon(view.drift, across, lean)), EXTRA_SHARES.y);
  float extra = view.exaggeration * (EXTRA_HAIRLINE + EXTRA_PER_GAPE * gape) * turned;
  float sheet = weight * crackCoverage(side, width + extra);
  float facing = ribbon < 0.0 ? -sheet : sheet;
  sum.sheet += sheet;
  sum.line += weight * crackCoverage(side + 0.5 * ribbon, (LINE_HAIRLINE + LINE_PER_GAPE * gape) * scale + EXTRA_LINE * extra);
  sum.face += vec3(across, -lean) * facing;
  sum.side += side * facing;
  sum.through += side * facing / (0.5 * width + 1.0);
  sum.roughness += sheet * roughness;
  return sheet;
}

// Adds one segment's share of a pixel. `offset` is the point from the segment's start, and `chord` the segment's end.
void crackCover(uvec4 look, vec2 offset, vec2 chord, float time, float depth, float leastScale, mat2 footprint, CrackView view, inout CrackSample sum) {
  vec2 slope = segmentSlope(look) - 0.5;
  float perSpan = inversesqrt(dot(chord, chord) + 1e-18);
  vec2 tangent = chord * perSpan;
  float span = dot(chord, tangent);
  vec2 across = vec2(-tangent.y, tangent.x);
  float side = dot(offset, across);
  // Distances to the mitres at its ends, which it shares with its neighbours, so their weights sum to one.
  vec2 inset = dot(offset, tangent) + slope * side;
  inset.y = span - inset.y;
  float u = clamp(inset.x * perSpan, 0.0, 1.0);
  // The cubic through its ends with their slopes.
  side -= span * u * (1.0 - u) * mix(slope.x, -slope.y, u);
  across -= mix(slope.x, slope.y, u) * tangent;

  float scale = max(crackScale(across, footprint), leastScale);
  vec2 within = clamp(inset * scale + 0.5, 0.0, 1.0);
  bool hasArrived = segmentArrival(look) + u * segmentDuration(look) <= time;
  float weight = hasArrived ? max(within.x + within.y - 1.0, 0.0) : 0.0;
  vec2 gapes = segmentGape(look);
  bool isRim = segmentRole(look) == SEGMENT_RIM;
  vec2 leans = crackSigned(segmentLean(look)) * (isRim ? RIM_LEAN : 1.0);
  float gape = mix(gapes.x, gapes.y, u);
  float sheet = crackAdd(side * scale, across, depth * crackDepth(gape), scale, mix(leans.x, leans.y, u), gape, segmentRoughness(look) + (isRim ? RIM_ROUGHNESS : 0.0), weight, view, sum);
  sum.rim += isRim ? sheet : 0.0;

  float away = (abs(side) - min(min(inset.x, inset.y), 0.0)) * leastScale / (CRAZE_REACH * (depth * leastScale + 1.0));
  float crush = (segmentRoughness(look) + (isRim ? RIM_ROUGHNESS : 0.0) - CRAZING_FROM) / (CRAZING_FULL - CRAZING_FROM);
  if (hasArrived) sum.crush = max(sum.crush, min(crush, 1.0) * clamp(2.0 - 2.0 * away, 0.0, 1.0));
}

// Adds the short, fine cracks of crushed glass, which are too many to be in the records.
void crackAddCraze(vec2 point, float depth, float pixel, CrackView view, inout CrackSample sum) {
  // It comes in clusters.
  vec2 wave = sin(point * CLUSTER_WAVES + 2.0 * sin(point.yx * CLUSTER_WAVES[0]));
  sum.crush = min(sum.crush * max(0.7 + 0.5 * (wave.x + wave.y) + 0.5 * view.hackle, 0.0), 1.0);
  float crush = sum.crush;
  mat2 toCells = mat2(1.0 / (CRAZE_CELL * depth));
  for (float layer = 0.0; layer < CRAZE_LAYERS * crush; layer++) {
    toCells *= CRAZE_TURN;
    vec2 place = point * toCells + 0.37 * layer;
    vec4 luck = crackLuck(uint(int(floor(place.x))) * 0x9e37u, 64.0 * floor(place.y) + layer);
    vec2 offset = fract(place) - 0.5;
    vec2 across = normalize(luck.xy - 0.499);
    float along = 2.0 * (offset.x * across.y - offset.y * across.x);
    float cells = length(toCells[0]);
    float side = dot(offset, across) + (luck.z - 0.5) * 0.3 * along * along;
    float taper = max(1.0 - along * along, 0.0);
    float weight = clamp(CRAZE_LAYERS * crush - layer - luck.w, 0.0, 1.0) * min(4.0 * taper, 1.0);
    crackAdd(side / (cells * pixel), toCells * across / cells, 0.4 * depth * taper, 1.0 / pixel, luck.w - 0.5, CRAZE_GAPE * taper, CRAZE_ROUGHNESS, weight, view, sum);
  }
}

// The shard on one side of a segment, which is given as twice its address, plus one for its left; or else the leaf's own.
uint crackShardBeside(uint base, uvec4 leaf, uint side) {
  if (side == 0u) return leafShard(leaf);
  uvec4 links = crackTexel(base + (side >> 1) + SEGMENT_LINKS);
  return (side & 1u) == 1u ? segmentLeft(links) : segmentRight(links);
}

// The shard at a point of a leaf. It also finds the way from the nearest lead, and sets a bit in `near` for each of the
// leaf's segments that is within `reach` metres. Most are not. A smooth crack shows only within `shown` metres.
uint crackShardAt(uint base, uvec4 leaf, vec2 centre, vec2 point, float reach, float shown, out uint near, out vec2 fromLead) {
  near = 0u;
  fromLead = vec2(NO_LEAD);
  uint count = leafList(leaf) & LEAF_CUT;
  if (count == 0u) return leafShard(leaf);

  uvec4 band = crackTexel(base + (leafList(leaf) >> LEAF_COUNT_BITS) - 1u);
  vec2 beyond = vec2(1.0, -1.0) * (unpackHalf2x16(bandEdges(band)) - dot(point - centre, unpackHalf2x16(bandNormal(band))));
  bool isBeside = max(beyond.x, beyond.y) > shown;
  uint crossed = isBeside ? (beyond.x > 0.0 ? bandBelow(band) : bandAbove(band)) : 0u;
  if (isBeside) count = 0u;

  // The shard changes at each segment between the leaf's centre and the point. The last one crossed decides.
  vec2 path = centre - point;
  float lastCrossing = 1.0;
  uvec4 list = uvec4(0u);
  for (uint i = 0u; i < count; i++) {
    list = list.yzwx;
    if ((i & 3u) == 0u) list = crackTexel(base + (leafList(leaf) >> LEAF_COUNT_BITS) + (i >> 2));
    uvec4 ends = crackTexel(base + list.x + SEGMENT_ENDS);
    int role = segmentRole(crackTexel(base + list.x + SEGMENT_LOOK));
    vec2 a = segmentStart(ends) - point;
    vec2 b = segmentEnd(ends) - point;
    vec2 fromHere = (a - b) * clamp(dot(a, a - b) / (dot(a - b, a - b) + 1e-18), 0.0, 1.0) - a;
    if (dot(fromHere, fromHere) < reach * reach) near |= 1u << i;
#ifdef GLASS_MOSAIC
    if (role == SEGMENT_LEAD && dot(fromHere, fromHere) < dot(fromLead, fromLead)) fromLead = fromHere;
#endif

    float sideA = a.x * path.y - a.y * path.x;
    float sideB = b.x * path.y - b.y * path.x;
    float crossing = (a.x * b.y - a.y * b.x) / (sideA - sideB);
    bool straddles = (sideA > 0.0) != (sideB > 0.0);
    if (role != SEGMENT_BACK_PLY && straddles && crossing >= 0.0 && crossing < lastCrossing) {
      lastCrossing = crossing;
      crossed = 2u * list.x + uint(sideA > 0.0);
    }
  }
  return crackShardBeside(base, leaf, crossed);
}

// How far from a segment its crack shows, in metres. The index promises no more.
float crackReach(float depth, float leastScale) {
  return 0.5 * WIDEST_RIBBON * depth + 1.0 / leastScale;
}

// The same for a smooth crack, at a pixel whose longer side is `stride` metres.
float crackShown(float depth, float stride, float exaggeration) {
  return SHOWN_RIBBON * depth + stride * (1.0 + SHOWN_EXTRA * exaggeration);
}

// Sums the `near` cracks of a leaf at `point`, which is where the view ray is halfway through the glass.
CrackSample crackSum(uint base, uvec4 leaf, uint near, vec2 point, float time, float depth, float leastScale, mat2 footprint, CrackView view) {
  CrackSample sum = CrackSample(0.0, 0.0, 0.0, vec3(0.0), 0.0, 0.0, 0.0, 0.0);
  for (; near != 0u; near &= near - 1u) {
    int i = crackLowestBit(near);
    uint segment = base + crackTexel(base + (leafList(leaf) >> LEAF_COUNT_BITS) + uint(i >> 2))[i & 3];
    uvec4 ends = crackTexel(segment + SEGMENT_ENDS);
    crackCover(crackTexel(segment + SEGMENT_LOOK), point - segmentStart(ends), segmentEnd(ends) - segmentStart(ends), time, depth, leastScale, footprint, view, sum);
  }
  return sum;
}

// The share of a pixel under cracks that are too fine to tell apart, from the density map's value there.
float crackHaze(float density, vec4 bounds, float depth, float leastScale, float pixel, CrackView view) {
  // Metres of crack per square metre.
  float perMetre = density * (255.0 / DENSITY_PER_CRACK) * DENSITY_SIZE * sqrt(bounds.z * bounds.w);
  float ribbon = depth * (FAR_RIBBON + FAR_RIBBON_PER_DRIFT * length(view.drift));
  // The exaggeration grows more slowly than the pixel here, or a far pane would turn solid white.
  float cover = perMetre * (ribbon + view.exaggeration * FAR_EXTRA * sqrt(pixel / leastScale));
  return cover / (1.0 + 2.0 * cover);
}

// The deeper of a leaf's craters at a point.
CrackCrater crackCraterAt(uint base, uint craters, vec2 point, float time, float pixel, vec4 grain) {
  if (craters == 0u) return CrackCrater(0.0, 0.0, 0.0, vec3(0.0), vec2(0.0));
  uvec4 pair = crackTexel(base + craters);
  uvec2 impacts = uvec2(cratersFirst(pair), cratersSecond(pair));
  vec2 nearest = vec2(NO_CRATER, 0.0);
  float nearestPixel = 1.0;
  float pit = 0.0;
  uint seed = 0u;
  do {
    uvec4 moment = crackTexel(base + impacts.x + IMPACT_MOMENT);
    uvec4 crater = crackTexel(base + impacts.x + IMPACT_CRATER);
    vec2 local = crackCraterPoint(point - impactPosition(moment), impactRadius(crater), impactSlant(crater));
    if (impactTime(moment) <= time && dot(local, local) < dot(nearest, nearest)) {
      nearest = local;
      nearestPixel = pixel / impactRadius(crater);
      pit = impactPit(crater);
      seed = impactSeed(crackTexel(base + impacts.x + IMPACT_FATE));
    }
    impacts = uvec2(impacts.y, 0u);
  } while (impacts.x != 0u);
  return crackCrater(nearest, nearestPixel, pit, seed, grain);
}
