// Shades a fragment of a pane as a piece of stained glass, or as lead.

// How far a ripple deepens the colour, bends the light that comes through, and tilts the surface.
const float RIPPLE_COLOR = 0.3;
const float RIPPLE_BEND = 0.25;
const float RIPPLE_TILT = 0.05;
// How far each piece bends that light as a whole.
const float PIECE_BEND = 0.3;
// The share of a cell by which the index reaches further round lead.
const float LEAD_REACH = 0.06;
// At this many times that reach, a pixel shows only the share of the pane that lead covers.
const float LEAD_BLURS = 2.5;

// Whether the fragment is under lead that still stands, from 0 to 1.
float glassFindMosaic(uint shard, vec2 fromLead, vec2 point, float pixel, GlassAxes axes, vec3 view, inout vec3 normal) {
  if (shard == 0u) return 0.0;
  uvec4 piece = crackTexel(glassBase + shard + SHARD_MORE);
  float cell = 1.0 / (vGlassBounds.w * mosaicRows);
  vec4 grain = mosaicGrain(shardSite(piece));
  float ripple = mosaicRipple(mosaicPhase(point / cell, grain)) * mosaicWaviness;
  glassStain.color = pow(mosaicColor(shardSite(piece)), vec3(1.0 + RIPPLE_COLOR * ripple));
  glassStain.direction = glassInView(axes, normalize(view + vec3(grain.xy * (RIPPLE_BEND * ripple) + PIECE_BEND * (grain.zw - 0.5), 0.0)));
  normal = normalize(normal + glassInView(axes, vec3(grain.xy * (RIPPLE_TILT * ripple), 0.0)));

  float width = mosaicLeadWidth * cell;
  float reach = 1.0 / glassLeastScale + LEAD_REACH * cell;
  float scale = 1.0 / min(pixel, reach);
  float lead = mix(crackCoverage(length(fromLead) * scale, width * scale), 2.0 * mosaicLeadWidth, smoothstep(1.0, LEAD_BLURS, pixel / reach));
  lead *= float(glassTime < shardLeadFallsAt(piece));
  if (lead > 0.0) normal = normalize(mix(normal, glassInView(axes, mosaicLeadNormal(fromLead / max(0.5 * width, length(fromLead) + 1e-9))), lead));
  glassStain.lead = lead;
  return lead;
}
