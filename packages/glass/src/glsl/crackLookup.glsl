// Finds the cracks at one pixel of a pane, through the index that indexCracks.ts writes.

uniform mediump sampler2DArray crackDensity;

// Just off the middle: Leaves.ts says why.
const vec2 CRACK_LEAF_CENTRE = vec2(0.5013, 0.4979);

// One pane's place in the atlas, and its moment.
struct CrackPane {
  uint base;
  uint cells;
  vec2 cellCount;
  // Its least corner, then one over its size.
  vec4 bounds;
  float sheetDepth;
  // The fewest pixels per metre that the index allows for. Below that, the density map takes over.
  float leastScale;
  float layer;
  float time;
};

// What the view and the material ask of the cracks.
struct CrackView {
  vec2 drift;
  // How the pane point changes from one pixel to the next, across and up.
  vec2 dx;
  vec2 dy;
  float twist;
  float exaggeration;
};

struct CrackSample {
  // The shares of the pixel under mirror sheets, under those that are the rim of a hole, and under surface lines.
  float sheet;
  float rim;
  float line;
  // The sheets' normals and their roughness, each summed by share.
  vec3 face;
  float roughness;
  uint shard;
  // The addresses of up to two craters, sixteen bits each.
  uint craters;
  // When cracks first come near.
  float arrival;
  // From the nearest lead to the point.
  vec2 fromLead;
};

// The leaf over a point: its list and count (x), its shard (y), its craters (z) and its arrival (w).
uvec4 crackLeaf(CrackPane pane, vec2 point, out vec2 centre) {
  vec2 place = clamp((point - pane.bounds.xy) * pane.bounds.zw, 0.0, 0.999999) * pane.cellCount;
  vec2 cell = floor(place);
  uvec4 leaf = crackTexel(pane.base + pane.cells + uint(int(cell.y * pane.cellCount.x + cell.x)));
  bool isCut = (leaf.x & 31u) == 31u;
  float cuts = isCut ? float(int(leaf.y)) : 1.0;
  vec2 part = floor((place - cell) * cuts);
  if (isCut) leaf = crackTexel(pane.base + (leaf.x >> 5) + uint(int(part.y * cuts + part.x)));
  centre = pane.bounds.xy + (cell * cuts + part + CRACK_LEAF_CENTRE) / (cuts * pane.cellCount * pane.bounds.zw);
  return leaf;
}

// The pixels per metre, as they measure across a crack.
float crackScale(vec2 across, CrackView view) {
  vec2 stride = vec2(dot(across, view.dx), dot(across, view.dy));
  return inversesqrt(dot(stride, stride) + 1e-14);
}

// Adds a crack that passes `side` pixels from the point, and returns the share of the pixel that its sheet covers.
// `depth` is in metres, and `scale` turns those into pixels.
float crackAdd(float side, vec2 across, float depth, float scale, float lean, float gape, float roughness, float weight, float hackle, CrackView view, inout CrackSample sum) {
  lean = view.twist * (lean + hackle * (0.06 + 0.2 * roughness));
  float ribbon = depth * scale * clamp(crackRibbon(view.drift, across, lean), -1.4, 1.4);
  // A fudge: some of a pixel is added to every crack, so that damage reads at any distance.
  float extra = view.exaggeration * (0.12 + 0.7 * gape);
  float sheet = weight * crackCoverage(side, abs(ribbon) + extra);
  sum.sheet += sheet;
  sum.line += weight * crackCoverage(side + 0.5 * ribbon, (3e-5 + 1.2e-4 * gape) * scale + 0.38 * extra);
  // The face is not flat through the thickness either: it curls towards one surface.
  float curl = view.twist * (0.2 + 0.3 * hackle) * side / (abs(ribbon) + 2.0);
  sum.face += vec3(across, -lean - curl) * (ribbon < 0.0 ? -sheet : sheet);
  sum.roughness += sheet * roughness;
  return sheet;
}

// Adds one segment's share of a pixel. `offset` is the point from the segment's start.
void crackCover(CrackSegment segment, vec2 offset, CrackPane pane, CrackView view, float hackle, inout CrackSample sum) {
  vec2 chord = segment.end - segment.start;
  float perSpan = inversesqrt(dot(chord, chord) + 1e-18);
  vec2 tangent = chord * perSpan;
  float span = dot(chord, tangent);
  vec2 across = vec2(-tangent.y, tangent.x);
  float side = dot(offset, across);
  // Distances to the mitres at its ends, which it shares with its neighbours, so their weights sum to one.
  vec2 inset = dot(offset, tangent) + segment.slope * side;
  inset.y = span - inset.y;
  float u = clamp(inset.x * perSpan, 0.0, 1.0);
  // The cubic through its ends with their slopes.
  side -= span * u * (1.0 - u) * mix(segment.slope.x, -segment.slope.y, u);
  across -= mix(segment.slope.x, segment.slope.y, u) * tangent;

  float scale = max(crackScale(across, view), pane.leastScale);
  vec2 within = clamp(inset * scale + 0.5, 0.0, 1.0);
  float weight = segment.arrival + u * segment.duration <= pane.time ? max(within.x + within.y - 1.0, 0.0) : 0.0;
  float gape = mix(segment.gape.x, segment.gape.y, u);
  // A crack that is dying out runs only part of the way through.
  float depth = pane.sheetDepth * min(0.15 + 5.0 * gape, 1.0);
  float lean = mix(segment.lean.x, segment.lean.y, u);
  float sheet = crackAdd(side * scale, across, depth, scale, lean, gape, segment.roughness, weight, hackle, view, sum);
  sum.rim += segment.isRim ? sheet : 0.0;
}

// `point` is where the view ray is halfway through the glass.
CrackSample crackLookup(CrackPane pane, CrackView view, vec2 point, float hackle) {
  vec2 centre;
  uvec4 leaf = crackLeaf(pane, point, centre);
  CrackSample sum = CrackSample(0.0, 0.0, 0.0, vec3(0.0), 0.0, leaf.y, leaf.z, uintBitsToFloat(leaf.w), vec2(1e4));
  uint count = leaf.x & 31u;
  if (count == 0u) return sum;

  // The shard changes at each segment between the leaf's centre and the point. The last one crossed decides.
  vec2 path = centre - point;
  float lastCrossing = 1.0;
  uint crossed = 0u;
  bool isLeft = false;
  uvec4 list;
  uint i = 0u;
  do {
    list = list.yzwx;
    if ((i & 3u) == 0u) list = crackTexel(pane.base + (leaf.x >> 5) + (i >> 2));
    CrackSegment segment = crackSegment(pane.base + list.x);
    vec2 a = segment.start - point;
    vec2 b = segment.end - point;
    crackCover(segment, -a, pane, view, hackle, sum);

#ifdef GLASS_MOSAIC
    vec2 fromLead = (a - b) * clamp(dot(a, a - b) / dot(a - b, a - b), 0.0, 1.0) - a;
    if (segment.isLead && dot(fromLead, fromLead) < dot(sum.fromLead, sum.fromLead)) sum.fromLead = fromLead;
#endif

    float sideA = a.x * path.y - a.y * path.x;
    float sideB = b.x * path.y - b.y * path.x;
    float area = a.x * b.y - a.y * b.x;
    float crossing = area / (sideA - sideB);
    if (segment.partsShards && sideA > 0.0 != sideB > 0.0 && crossing >= 0.0 && crossing < lastCrossing) {
      lastCrossing = crossing;
      crossed = list.x;
      isLeft = sideA > 0.0;
    }
  } while (++i < count);

  if (crossed != 0u) {
    uvec4 links = crackLinks(pane.base + crossed);
    sum.shard = isLeft ? links.x : links.y;
  }
  return sum;
}

// The density map over a pixel whose sides are `dx` and `dy`. Anisotropic filtering is slow, so only a slant gets it.
float crackDensityAt(vec3 place, vec2 dx, vec2 dy) {
  float area = abs(dx.x * dy.y - dx.y * dy.x);
  float longer = max(dot(dx, dx), dot(dy, dy));
  if (longer > 1.5 * area) return textureGrad(crackDensity, place, dx, dy).r;
  return textureLod(crackDensity, place, 0.5 * log2(area * 256.0 * 256.0)).r;
}

// The share of a pixel under cracks that are too fine to tell apart; and in `relief`, from -1 to 1, how much more there
// is than a pixel up and to the left.
float crackHaze(CrackPane pane, CrackView view, vec2 point, float pixel, out float relief) {
  vec2 toMap = pane.bounds.zw;
  vec2 uv = (point - pane.bounds.xy) * toMap;
  vec2 dx = view.dx * toMap;
  vec2 dy = view.dy * toMap;
  float density = crackDensityAt(vec3(uv, pane.layer), dx, dy);
  float beside = density > 0.0 ? crackDensityAt(vec3(uv + dy - 0.7 * dx, pane.layer), dx, dy) : 0.0;
  relief = (density - beside) / (density + beside + 0.01);
  // Metres of crack per square metre. density.ts has the scale.
  float perMetre = density * (255.0 / 64.0) * 256.0 * sqrt(toMap.x * toMap.y);
  float ribbon = pane.sheetDepth * (0.25 + 0.9 * length(view.drift));
  // The exaggeration grows more slowly than the pixel here, or a far pane would turn solid white.
  float cover = perMetre * (ribbon + view.exaggeration * 0.85 * sqrt(pixel / pane.leastScale));
  return cover / (1.0 + 2.0 * cover);
}

// The deeper of a leaf's craters at a point.
CrackCrater crackCraterAt(CrackPane pane, uint craters, vec2 point, float pixel) {
  vec3 nearest = vec3(9.0, 0.0, 1.0);
  float pit = 0.0;
  uint seed = 0u;
  if (craters != 0u) {
    do {
      CrackImpact impact = crackImpact(pane.base + (craters & 0xffffu));
      vec2 local = crackCraterPoint(point - impact.position, impact.crater, impact.slant);
      if (impact.time <= pane.time && dot(local, local) < dot(nearest.xy, nearest.xy)) {
        nearest = vec3(local, pixel / impact.crater);
        pit = impact.pit;
        seed = impact.seed;
      }
    } while ((craters >>= 16) != 0u);
    return crackCrater(nearest.xy, nearest.z, pit, seed);
  }
  return CrackCrater(0.0, 0.0, 0.0, vec2(0.0));
}
