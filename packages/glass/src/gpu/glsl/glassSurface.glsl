// The steps of a pane's fragment, as every renderer calls them. shardFragment.glsl has the same for a shard.

uniform bool glassIsFiltering;

// The share of light that a crack keeps from passing.
const float CRACK_SHADOW = 0.7;

void glassTint(inout vec4 color) {}

void glassFind(inout vec3 normal) {
  // First, so that only its result is held through the lookup, which needs the most registers.
  float dirt = 0.0;
#ifdef GLASS_DIRT
  dirt = glassDirtCover();
#endif
#ifdef GLASS_BEVEL
  glassFindBevel(normal);
#endif
#ifdef GLASS_CRACKS
  glassFindCracks(normal);
#endif
#ifdef GLASS_SLAB
  glassFindWall();
#endif
#ifdef GLASS_INSIDE
  // A model that has no inside is given one, but only once it is broken.
  if (!gl_FrontFacing && (glassBase == 0u || !glassIsHollow)) glassIsGone = true;
#endif
#ifdef GLASS_DIRT
  glassAddDirt(dirt);
#endif
  glassSettleMarks();
}

// Of our own glass.
void glassFinish(inout vec3 color, inout float roughness, inout float metalness) {
  glassApplyStain(color, roughness, metalness, mosaicLeadColor);
}

// For StainedGlassLight, the colour is the light that the fragment lets through.
void glassLeave(inout vec4 result, vec3 color) {
  if (!glassIsFiltering) return;
#ifdef GLASS_MOSAIC
  color = glassStain.color * (1.0 - glassStain.lead);
#endif
  result = vec4(mix(vec3(1.0), color * (1.0 - glassBody), glassMark.presence) * (1.0 - CRACK_SHADOW * (1.0 - glassUncovered)), 1.0);
}

float glassFade() {
  return 1.0;
}
