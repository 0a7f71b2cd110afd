// Shades a fragment of a pane as a piece of stained glass, or as lead.

// Whether the fragment is under lead that still stands, from 0 to 1.
float glassFindMosaic(CrackPane pane, CrackSample cracks, vec2 point, float pixel, mat3 axes, vec3 view, inout vec3 normal) {
  if (cracks.shard == 0u) return 0.0;
  CrackShardExtra piece = crackShardExtra(pane.base + cracks.shard);
  float cell = 1.0 / (pane.bounds.w * mosaicLead.a);
  vec4 grain = mosaicGrain(piece.site);
  float ripple = mosaicRipple(mosaicPhase(point / cell, grain));
  glassStain.color = pow(mosaicColor(piece.site), vec3(1.0 + 0.3 * ripple));
  glassStain.direction = axes * normalize(view + vec3(grain.xy * (0.25 * ripple) + 0.3 * (grain.zw - 0.5), 0.0));
  normal = normalize(normal + axes * vec3(grain.xy * (0.05 * ripple), 0.0));

  // Far off, a pixel is wider than the index reaches, and the lead is the share of the pane that it covers.
  float width = mosaicLook.z * cell;
  float reach = 1.0 / pane.leastScale + 0.06 * cell;
  float scale = 1.0 / min(pixel, reach);
  float lead = mix(crackCoverage(length(cracks.fromLead) * scale, width * scale), 2.0 * mosaicLook.z, smoothstep(1.0, 2.5, pixel / reach));
  lead *= step(pane.time, piece.leadFallsAt - 1e-6);
  if (lead > 0.0) normal = normalize(mix(normal, axes * mosaicLeadNormal(cracks.fromLead / max(0.5 * width, length(cracks.fromLead) + 1e-9)), lead));
  return glassStain.lead = lead;
}
