// Turns the cracks at a fragment into a GlassMark, and tilts its normal with its shard.

// Exaggeration, twist, scatter, and shard tilt in radians.
uniform vec4 glassLook;
uniform bool glassIsFiltering;
// In a hole. The fragment is discarded only after three's last derivatives, which a discard beside it leaves undefined.
bool glassIsGone = false;

// The pane's axes in view space, from how its coordinates change across the screen. z faces the viewer.
mat3 glassAxes(vec3 normal, vec2 dx, vec2 dy, vec3 viewDx, vec3 viewDy) {
  float handedness = dx.x * dy.y - dx.y * dy.x < 0.0 ? -1.0 : 1.0;
  vec3 x = viewDx * dy.y - viewDy * dx.y;
  vec3 y = viewDy * dx.x - viewDx * dy.x;
  x -= normal * dot(normal, x);
  y -= normal * dot(normal, y);
  return mat3(x * (handedness * inversesqrt(max(dot(x, x), 1e-36))), y * (handedness * inversesqrt(max(dot(y, y), 1e-36))), normal);
}

void glassFindCracks(inout vec3 normal) {
  // Derivatives come first, while every fragment is still on the same path.
  vec2 dx = dFdx(vGlassPoint);
  vec2 dy = dFdy(vGlassPoint);
  mat3 axes = glassAxes(normal, dx, dy, -dFdx(vViewPosition), -dFdy(vViewPosition));
  if (vGlassIndex.x == 0u) return;

  CrackPane pane = glassPane();
  vec3 view = (isOrthographic ? vec3(0.0, 0.0, -1.0) : -normalize(vViewPosition)) * axes;
  CrackView sight = CrackView(crackDrift(view, ior), dx, dy, glassLook.y, glassLook.x);
  // A solid shows its cracks once, on the face towards the viewer, and its holes everywhere.
  bool showsCracks = vGlassIndex.w == 1u || (vGlassIndex.w == 2u && gl_FrontFacing);
  vec2 point = vGlassPoint + 0.5 * pane.sheetDepth * sight.drift;
  float hackle = crackHackle(point, dot(abs(dx) + abs(dy), vec2(1.0)));
  CrackSample cracks = crackLookup(pane, sight, point, hackle);

  bool isHole = false;
  if (cracks.shard != 0u) {
    CrackShard shard;
    uint found = crackShardAtTime(pane.base, cracks.shard, pane.time, shard);
    isHole = found == cracks.shard && shard.fallsAt <= pane.time;
    normal = normalize(normal + axes * vec3(shard.tilt * glassLook.w, 0.0));
  }
  // Between the two lengths of a slanted pixel, so that a grazing view neither blurs nor sparkles.
  vec2 extent = vec2(dot(dx, dx), dot(dy, dy));
  float pixel = sqrt(mix(min(extent.x, extent.y), max(extent.x, extent.y), 0.4));
  float lead = 0.0;
#ifdef GLASS_MOSAIC
  lead = glassFindMosaic(pane, cracks, point, pixel, axes, view, normal);
#endif
  float far = pane.layer < 0.0 ? 0.0 : smoothstep(0.9, 1.6, pixel * pane.leastScale);
  float near = 1.0 - far;
  float haze = 0.0;
  float relief = 0.0;
  // The haze of a rim reaches into its hole, or the hole's own jagged pixels would cut it into dots.
  if (far > 0.0 && cracks.arrival <= pane.time) haze = far * crackHaze(pane, sight, point, pixel, relief);
  glassIsGone = isHole && lead == 0.0 && (cracks.rim + haze == 0.0 || !showsCracks);
  glassMark.presence = isHole ? lead : 1.0;
  if (isHole && lead > 0.0) glassStain.lead = 1.0;
  if (glassIsGone || !showsCracks) return;

  CrackCrater crater = crackCraterAt(pane, isHole ? 0u : cracks.craters, vGlassPoint, pixel);

  cracks = CrackSample(near * cracks.sheet, near * cracks.rim, near * cracks.line, near * cracks.face, near * cracks.roughness, 0u, 0u, 0.0, vec2(0.0));
#ifdef GLASS_DICE
  if (!isHole) normal = normalize(normal + axes * vec3(glassAddDice(pane, sight, point, pixel, hackle, cracks, haze) * glassLook.w, 0.0));
#endif
  float roughness = cracks.roughness / max(cracks.sheet, 1e-6);
  float sheet = min(isHole ? cracks.rim : cracks.sheet, 1.0);
  float flake = near * crater.flake;
  vec3 face = normalize(cracks.face + vec3(1e-6, 0.0, 0.0) + vec3(crater.facet, 0.35) * flake * (1.0 - sheet));
  vec4 mirror = crackMirror(sight.drift, face, ior);
  // A haze is cracks of every direction, so it shows what is behind it, blurred.
  float blur = haze / max(sheet + haze, 1e-6);
  float scattered = glassLook.z * (sheet * (0.14 + 0.5 * roughness * roughness) + 0.25 * haze);
  float frost = min(near * crater.frost * glassLook.z, 1.0);

  glassMark.mirror = min(sheet + flake + haze, 1.0);
  glassMark.direction = axes * normalize(mix(mirror.xyz, view, blur));
  glassMark.blur = 0.06 + 0.22 * roughness + 0.5 * blur;
  glassMark.tint = mix(vec3(0.94, 1.0, 0.98), CRACK_GREEN * 0.45, mirror.w * (1.0 - blur));
  // Light gathers in the pane and leaves by its broken edges, green.
  float rim = min(cracks.rim / max(cracks.sheet, 1e-6), 1.0) * (1.0 - blur);
  glassMark.tint *= mix(vec3(1.0), CRACK_GREEN, 0.8 * rim);
  glassMark.scatter = min(frost + (1.0 - frost) * (scattered + 0.35 * rim * sheet), 1.0);
  glassMark.albedo = mix(CRACK_WHITE, CRACK_GREEN, max(0.85 * rim, 0.5 * mirror.w) * (1.0 - frost)) * mix(1.0, crater.albedo, min(2.0 * frost, 1.0));
  glassMark.line = isHole ? 0.0 : min(cracks.line, 1.0) * 0.7 + haze * (0.7 - 1.1 * haze);
  // A fudge: far cracks are lit from one side, or they would vanish against a backdrop as bright as they are.
  float shade = max(1.0 + 2.4 * blur * relief, 0.0);
  glassMark.tint *= shade;
  // Most light comes from above, so a rough face is bright if it looks up and dark if it looks down.
  float upness = dot(face, viewMatrix[1].xyz * axes) * (dot(face, view) > 0.0 ? -1.0 : 1.0) + 0.25 * hackle;
  glassMark.albedo *= shade * mix(clamp(1.3 + 1.3 * upness, 0.15, 2.4), 1.0, max(blur, min(2.0 * frost, 1.0)));
  glassMark.mirror *= 1.0 - lead;
  glassMark.scatter *= 1.0 - lead;
}

// The light that the fragment lets through.
vec3 glassFilter(vec3 color) {
#ifdef GLASS_MOSAIC
  color = glassStain.color * (1.0 - glassStain.lead);
#endif
  return mix(vec3(1.0), color * (1.0 - glassBody), glassMark.presence) * (1.0 - 0.7 * max(glassMark.mirror, glassMark.scatter));
}
