// Turns the cracks at a fragment into a GlassMark, and tilts its normal with its shard.

uniform float glassExaggeration;
uniform float glassTwist;
uniform float glassScatter;
// In radians.
uniform float glassShardTilt;
uniform mediump sampler2DArray glassDensity;

// A slanted pixel counts as this far from its shorter side to its longer, so that a grazing view neither blurs nor sparkles.
const float PIXEL_SLANT = 0.4;
// The density map takes over between these multiples of the widest pixel that the index allows for.
const float FAR_START = 0.9;
const float FAR_END = 1.6;
// A pixel whose longer side squared is this many times its area is filtered anisotropically, which is slow.
const float SLANTED = 1.5;
// One that is longer still is cut down to this. At a silhouette, the filter would smear a rim far into its hole.
const float MOST_SLANTED = 8.0;
// Nowhere is hollow glass stretched this many times.
const float LEAP = 12.0;
// The roughness of cracks too fine to tell apart.
const float HAZE_ROUGHNESS = 0.55;
// The share of light that wholly crushed glass scatters.
const float CRUSH_SCATTER = 0.06;
// The share of a hole's wall that shows light which has come along the pane, and so is green.
const float RIM_GLOW = 0.45;
// The least and most of their light that far cracks keep, and what turns a shard's tilt into its luck at that.
const vec2 BLAZE = vec2(0.18, 1.0);
const float LUCK_OF_TILT = 7.0;
// How dark a surface line is.
const float LINE_DARKNESS = 0.55;
// The share of a haze that is such lines, by which far cracks show against a bright view.
const float HAZE_DARKNESS = 1.5;

// How the pane point changes over a pixel. Across the seam of hollow glass it leaps, and the view's own stride stands in.
vec2 glassStride(vec2 onPane, vec3 inView) {
  return glassIsHollow && dot(onPane, onPane) > LEAP * LEAP * dot(inView, inView) ? inView.xy : onPane;
}

// The density map over a pixel.
float glassDensityAt(vec2 point, mat2 footprint) {
  vec3 place = vec3((point - vGlassBounds.xy) * vGlassBounds.zw, glassLayer);
  vec2 dx = footprint[0] * vGlassBounds.zw;
  vec2 dy = footprint[1] * vGlassBounds.zw;
  float area = abs(dx.x * dy.y - dx.y * dy.x);
  vec2 squares = vec2(dot(dx, dx), dot(dy, dy));
  vec2 kept = min(MOST_SLANTED * area / (squares + 1e-20), 1.0);
  if (max(squares.x, squares.y) > SLANTED * area) return textureGrad(glassDensity, place, dx * kept.x, dy * kept.y).r;
  return textureLod(glassDensity, place, 0.5 * log2(area * DENSITY_SIZE * DENSITY_SIZE)).r;
}

// `sheet` is the share of the pixel under mirror sheets that stand.
void glassMarkCracks(CrackSample cracks, float sheet, CrackCrater crater, float haze, vec4 grain, vec2 drift, GlassAxes axes) {
  sheet *= 1.0 - crater.frost;
  float mirror = sheet + crater.sheet + haze;
  float perShare = 1.0 / max(cracks.sheet + crater.sheet + haze, 1e-6);
  CrackFace face;
  // A haze is cracks of every direction, of which the grain picks one.
  face.normal = normalize(cracks.face + crater.face + haze * vec3(grain.zw, 0.0) + vec3(1e-6, 0.0, 0.0));
  face.drift = drift;
  face.ior = GLASS_IOR;
  face.roughness = (cracks.roughness + HAZE_ROUGHNESS * (haze + 0.7 * crater.sheet)) * perShare;
  face.through = cracks.through * perShare;
  face.grain = grain;
  face.twist = glassTwist;
  CrackShade shade = crackShade(face);

  float frost = min(glassScatter * (crater.frost + CRUSH_SCATTER * cracks.crush * cracks.crush * (1.0 + grain.x)), 1.0);
  glassMark.mirror = min(mirror, 1.0);
  glassMark.direction = glassInView(axes, shade.direction);
  glassMark.blur = shade.blur;
  glassMark.tint = shade.tint;
  glassMark.sheen = shade.sheen;
  glassMark.scatter = min(glassScatter * shade.scatter, 1.0) * glassMark.mirror;
  glassMark.albedo = shade.albedo;
  glassMark.mirror -= glassMark.scatter;
  float wall = RIM_GLOW * min(cracks.rim, glassMark.mirror) * shade.sheen;
  glassMark.mirror -= wall;
  glassAddScatter(wall, CRACK_GREEN * CRACK_GREEN);
  glassAddScatter(frost * (1.0 - min(mirror, 1.0)), CRACK_WHITE * (crater.albedo + 1e-3) / (crater.frost + 1e-3));
}

void glassFindCracks(inout vec3 normal) {
  // Derivatives come first, while every fragment is still on the same path.
  vec2 onPane = glassPoint();
  vec2 dx = glassStride(dFdx(onPane), dFdx(vViewPosition));
  vec2 dy = glassStride(dFdy(onPane), dFdy(vViewPosition));
  GlassAxes axes = glassAxes(normal, dx, dy, -dFdx(vViewPosition), -dFdy(vViewPosition));
  if (glassBase == 0u) return;

  // From here on, each step is put where it leaves the fewest values to hold through the loops.
  mat2 footprint = mat2(dx, dy);
  vec3 view = normalize(glassOnPane(axes, isOrthographic ? vec3(0.0, 0.0, -1.0) : -vViewPosition));
  CrackView sight = CrackView(crackDrift(view, GLASS_IOR), glassTwist, glassExaggeration, 0.0);
  // The view ray halfway through the glass. In hollow glass that could lie past the seam.
  float sinking = glassIsHollow ? 0.0 : 0.5 * glassDepth;
  vec2 point = onPane + sinking * sight.drift;
  vec2 centre;
  uvec4 leaf = glassLeaf(point, centre);

  vec2 extent = vec2(dot(dx, dx), dot(dy, dy));
  float pixel = sqrt(mix(min(extent.x, extent.y), max(extent.x, extent.y), PIXEL_SLANT));
  float far = glassLayer < 0.0 ? 0.0 : smoothstep(FAR_START, FAR_END, pixel * glassLeastScale);
  float near = 1.0 - far;
  float haze = 0.0;
  // The haze of a rim reaches into its hole, or the hole's own jagged pixels would cut it into dots.
  if (far > 0.0 && leafArrival(leaf) <= glassTime) haze = far * crackHaze(glassDensityAt(point, footprint), vGlassBounds, glassDepth, glassLeastScale, pixel, sight);

  uint nearby;
  vec2 fromLead;
  float reach = near > 0.0 ? crackReach(glassDepth, glassLeastScale) : 0.0;
  float shown = min(reach, crackShown(glassDepth, sqrt(max(extent.x, extent.y)), glassExaggeration));
  uint shard = crackShardAt(glassBase, leaf, centre, point, reach, shown, nearby, fromLead);
  bool hasHackle = nearby != 0u;
#ifdef GLASS_DICE
  hasHackle = true;
#endif
  if (hasHackle) sight.hackle = crackHackle(point, dot(abs(dx) + abs(dy), vec2(1.0)));
  CrackSample cracks = crackSum(glassBase, leaf, nearby, point, glassTime, glassDepth, glassLeastScale, footprint, sight);

  bool isHole = false;
  vec2 tilt = vec2(0.0);
  if (shard != 0u) {
    uvec4 life;
    isHole = crackShardAtTime(glassBase, shard, glassTime, life) == shard && shardFallsAt(life) <= glassTime;
    tilt = crackSigned(shardTilt(life));
  } else {
    isHole = headerEdgeFallsAt(crackTexel(glassBase + HEADER_EDGE)) <= glassTime;
  }
  // Where cracks are finer than a pixel, those of each shard catch the light by their own amount.
  float luck = fract(LUCK_OF_TILT * (tilt.x + tilt.y) + 0.9);
  tilt *= glassShardTilt;
  float blaze = mix(1.0, mix(BLAZE.x, BLAZE.y, luck * luck), min(pixel / glassDepth, 1.0));
  float lead = 0.0;
#ifdef GLASS_MOSAIC
  lead = glassFindMosaic(shard, fromLead, point, pixel, axes, view, normal);
  tilt *= 1.0 - lead;
#endif

  // A solid shows its cracks once, on the face towards the viewer, and its holes everywhere.
  bool showsCracks = glassPart == PART_SHEET || (glassPart == PART_SOLID && gl_FrontFacing);
  glassIsGone = isHole && lead == 0.0 && (cracks.rim + haze == 0.0 || !showsCracks);
  if (!glassIsGone && showsCracks) {
    cracks.crush *= isHole ? 0.0 : near;
#ifdef GLASS_FINE
    if (cracks.crush > 0.0) crackAddCraze(point, glassDepth, pixel, sight, cracks);
#endif
    cracks = CrackSample(near * cracks.sheet, near * cracks.rim, near * cracks.line, near * cracks.face, near * cracks.roughness, near * cracks.side, near * cracks.through, cracks.crush);
    float frost = 0.0;
#ifdef GLASS_DICE
    if (!isHole) tilt += glassAddDice(point, footprint, pixel, sight, cracks, frost) * glassShardTilt;
#endif
    uint craters = isHole ? 0u : leafCraters(leaf);
    if (cracks.sheet + cracks.line + cracks.crush + haze != 0.0 || craters != 0u) {
      // Where a face is met is not where it runs: its texture is that of its middle.
      float perSheet = 1.0 / max(cracks.sheet, 1e-6);
      vec2 foot = point - cracks.face.xy * (cracks.side * pixel * perSheet * perSheet);
      vec4 grain;
#ifdef GLASS_COARSE
      grain = vec4(0.0);
#else
      grain = crackGrain(foot, cracks.through * perSheet, pixel, max(cracks.sheet, haze) > 0.0 || craters != 0u ? GRAIN_OCTAVES : 0);
#endif
      CrackCrater crater = crackCraterAt(glassBase, craters, point - sinking * sight.drift, glassTime, pixel, grain);
      crater = CrackCrater(near * crater.frost, near * crater.albedo, near * crater.sheet, near * crater.face, crater.dent);
      tilt += crater.dent;
      glassMarkCracks(cracks, min(isHole ? cracks.rim : cracks.sheet, 1.0), crater, haze, grain, sight.drift, axes);
      glassMark.line = isHole ? 0.0 : min(cracks.line + HAZE_DARKNESS * haze, 1.0) * LINE_DARKNESS * (1.0 - crater.frost);
      glassMark.mirror *= (1.0 - lead) * blaze;
      glassMark.scatter *= (1.0 - lead) * blaze;
    }
#ifdef GLASS_DICE
    glassAddScatter(min(glassScatter * frost, 1.0) * max(1.0 - glassMark.mirror - glassMark.scatter, 0.0), FROST_ALBEDO * CRACK_WHITE);
#endif
  }
  glassMark.presence = isHole ? lead : 1.0;
  if (isHole && lead > 0.0) glassStain.lead = 1.0;
  normal = normalize(normal + glassInView(axes, vec3(tilt, 0.0)));
}
