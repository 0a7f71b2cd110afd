// Finds the cracks at one pixel of a pane, through the index that CrackIndex.ts writes. A `footprint` is how the pane
// point changes from one pixel to the next, across (column 0) and up (column 1).

// How far hackle leans a smooth face, and how much further a rough one.
const float SMOOTH_HACKLE = 0.06;
const float ROUGH_HACKLE = 0.2;
// Over the crack's depth. Grid.ts allows for half of it on each side.
const float WIDEST_RIBBON = 1.4;
// A fudge: the share of a pixel that is added to a hairline's ribbon, and for each unit of gape, so that damage reads
// at any distance. Part of it goes to the surface line too.
const float EXTRA_HAIRLINE = 0.12;
const float EXTRA_PER_GAPE = 0.7;
const float EXTRA_LINE = 0.38;
// The surface line of a hairline, and for each unit of gape, in metres.
const float LINE_HAIRLINE = 3e-5;
const float LINE_PER_GAPE = 1.2e-4;
// A face is not flat through the thickness: it curls towards one surface, by this much and more with hackle.
const float CURL = 0.2;
const float HACKLE_CURL = 0.3;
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
  // The sheets' normals and their roughness, each summed by share.
  vec3 face;
  float roughness;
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
  float extra = view.exaggeration * (EXTRA_HAIRLINE + EXTRA_PER_GAPE * gape);
  float sheet = weight * crackCoverage(side, abs(ribbon) + extra);
  float curl = view.twist * (CURL + HACKLE_CURL * view.hackle) * side / (abs(ribbon) + 2.0);
  sum.sheet += sheet;
  sum.line += weight * crackCoverage(side + 0.5 * ribbon, (LINE_HAIRLINE + LINE_PER_GAPE * gape) * scale + EXTRA_LINE * extra);
  sum.face += vec3(across, -lean - curl) * (ribbon < 0.0 ? -sheet : sheet);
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
  float weight = segmentArrival(look) + u * segmentDuration(look) <= time ? max(within.x + within.y - 1.0, 0.0) : 0.0;
  vec2 gapes = segmentGape(look);
  vec2 leans = crackSigned(segmentLean(look));
  float gape = mix(gapes.x, gapes.y, u);
  float sheet = crackAdd(side * scale, across, depth * crackDepth(gape), scale, mix(leans.x, leans.y, u), gape, segmentRoughness(look), weight, view, sum);
  sum.rim += segmentRole(look) == SEGMENT_RIM ? sheet : 0.0;
}

// Sums the cracks of a leaf at `point`, which is where the view ray is halfway through the glass. It also finds the
// shard there, and the way from the nearest lead.
CrackSample crackLookup(uint base, uvec4 leaf, vec2 centre, vec2 point, float time, float depth, float leastScale, mat2 footprint, CrackView view, out uint shard, out vec2 fromLead) {
  CrackSample sum = CrackSample(0.0, 0.0, 0.0, vec3(0.0), 0.0);
  shard = leafShard(leaf);
  fromLead = vec2(NO_LEAD);
  uint count = leafList(leaf) & LEAF_CUT;
  if (count == 0u) return sum;

  // The shard changes at each segment between the leaf's centre and the point. The last one crossed decides.
  vec2 path = centre - point;
  float lastCrossing = 1.0;
  uint crossed = 0u;
  bool isLeft = false;
  uvec4 list = uvec4(0u);
  uint i = 0u;
  do {
    list = list.yzwx;
    if ((i & 3u) == 0u) list = crackTexel(base + (leafList(leaf) >> LEAF_COUNT_BITS) + (i >> 2));
    uvec4 ends = crackTexel(base + list.x + SEGMENT_ENDS);
    uvec4 look = crackTexel(base + list.x + SEGMENT_LOOK);
    vec2 a = segmentStart(ends) - point;
    vec2 b = segmentEnd(ends) - point;
    crackCover(look, -a, segmentEnd(ends) - segmentStart(ends), time, depth, leastScale, footprint, view, sum);

#ifdef GLASS_MOSAIC
    vec2 fromHere = (a - b) * clamp(dot(a, a - b) / dot(a - b, a - b), 0.0, 1.0) - a;
    if (segmentRole(look) == SEGMENT_LEAD && dot(fromHere, fromHere) < dot(fromLead, fromLead)) fromLead = fromHere;
#endif

    float sideA = a.x * path.y - a.y * path.x;
    float sideB = b.x * path.y - b.y * path.x;
    float crossing = (a.x * b.y - a.y * b.x) / (sideA - sideB);
    bool straddles = (sideA > 0.0) != (sideB > 0.0);
    if (segmentRole(look) != SEGMENT_BACK_PLY && straddles && crossing >= 0.0 && crossing < lastCrossing) {
      lastCrossing = crossing;
      crossed = list.x;
      isLeft = sideA > 0.0;
    }
    i++;
  } while (i < count);

  if (crossed != 0u) {
    uvec4 links = crackTexel(base + crossed + SEGMENT_LINKS);
    shard = isLeft ? segmentLeft(links) : segmentRight(links);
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
CrackCrater crackCraterAt(uint base, uint craters, vec2 point, float time, float pixel) {
  if (craters == 0u) return CrackCrater(0.0, 0.0, 0.0, vec2(0.0));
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
  return crackCrater(nearest, nearestPixel, pit, seed);
}
