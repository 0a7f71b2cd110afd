// The steps of glassSurface.glsl, in the order that surfaces.ts splices them, as functions that nodes can call.

// Nothing reads it. Setting it has three work the normal out, which runs `nodeFind`.
vec3 nodeNormal;
// Roughness and metalness.
vec2 nodeFinish;
// What the lights gave.
vec3 nodeDiffuse;
vec3 nodeSpecular;
vec3 nodeIrradiance;

vec3 nodeFind(vec3 normal) {
#ifdef GLASS_PANE
#ifdef GLASS_CRACKS
  glassReadPane();
#endif
#endif
  glassFind(normal);
  nodeMirrorDirection = glassMark.direction;
  return normal;
}

vec4 nodeTint(vec4 color) {
  glassTint(color);
  return color;
}

vec3 nodeFinishOwn(vec3 color, float roughness, float metalness) {
  glassFinish(color, roughness, metalness);
  nodeFinish = vec2(roughness, metalness);
  return color;
}

void nodeLight(vec3 color, vec3 direction, vec3 normal) {
  ReflectedLight none = ReflectedLight(0.0);
  glassDirect(IncidentLight(color, direction), normal, normal, normalize(vViewPosition), normal, PhysicalMaterial(0.0, color, 0.0), none);
}

vec4 nodeOutputOwn(vec4 result, vec3 normal, vec3 view, vec3 f0, float f90, vec3 color) {
  vec3 diffuse = nodeDiffuse;
  vec3 specular = nodeSpecular;
  glassCompose(diffuse, specular, nodeIrradiance, normal, view, PhysicalMaterial(nodeFinish.x, f0, f90), color, nodeFinish.y);
  result = vec4(result.rgb + diffuse + specular - nodeDiffuse - nodeSpecular, result.a);
  glassBeginOutput(result, result.a * glassFade());
  glassEndOutput(result);
  return result;
}

vec4 nodeOutputOver(vec4 result, vec3 emitted, bool isLit) {
  glassOverlay(result, nodeIrradiance + glassLightFrom(isLit ? emitted : result.rgb, isLit));
  return vec4(result.rgb, result.a * glassFade());
}

vec4 nodeLeave(vec4 result, vec3 color) {
  glassFilter(result);
  glassLeave(result, color);
  return result;
}
