// A loose shard's faces are clean glass, and its broken edges are green mirrors.

in vec4 vShard;
flat in vec4 vShardColor;
in vec4 vShardTint;

void glassMarkShard(vec3 normal) {
  float edge = min(vShard.x, 1.0);
  glassMark.mirror = 0.9 * edge;
  glassMark.direction = reflect(isOrthographic ? vec3(0.0, 0.0, -1.0) : -normalize(vViewPosition), normal);
  glassMark.blur = 0.15;
  // Only a long way through glass is green, so the mostly-edge surface of a chip is paler than a shard's rim.
  glassMark.albedo = mix(CRACK_WHITE, CRACK_GREEN, 0.85 * edge) * vShardColor.rgb;
  glassMark.tint = glassMark.albedo;
  glassMark.scatter = 0.45 * edge;
}

// Gives a shard of our own glass the finish that its burst holds.
void glassFinishShard(inout vec3 color, inout float roughness, inout float metalness) {
  roughness *= vShard.w;
#ifdef GLASS_MOSAIC
  glassStain = GlassStain(vShardColor.rgb * vShardColor.a, -normalize(vViewPosition), 0.0);
  if (vShardColor.a > 0.0) glassApplyStain(color, roughness, metalness, vec3(0.0));
#endif
}
