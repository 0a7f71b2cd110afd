// Bevels the border of a GlassPane.

uniform sampler2D glassBevelField;
// The field's least corner, then one over its size.
uniform vec4 glassBevelBounds;
// The bevel's width in metres (x), its exponent (y), and the rim's (z).
uniform vec3 glassBevel;
uniform vec3 glassRimColor;

void glassFindBevel(inout vec3 normal) {
  GlassAxes axes = glassAxes(normal, dFdx(vGlassLocal.xy), dFdy(vGlassLocal.xy), -dFdx(vViewPosition), -dFdy(vViewPosition));
  vec3 field = textureLod(glassBevelField, (vGlassLocal.xy - glassBevelBounds.xy) * glassBevelBounds.zw, 0.0).xyz;
  vec3 bevelled = bevelNormal(field.x / glassBevel.x, field.yz, glassBevel.y);
  normal = glassInView(axes, bevelled);
  glassMark.bend = glassInView(axes, vec3(-bevelled.xy, 0.0));
  glassMark.rim = glassRimColor * bevelRim(bevelled, glassBevel.z);
}
