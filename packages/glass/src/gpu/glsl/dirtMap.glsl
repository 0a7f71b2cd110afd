// The texture of dirtMap.ts, as dirt.glsl reads it.

uniform sampler2D glassDirtMap;

vec4 dirtTexel(vec2 place, float level) {
  return textureLod(glassDirtMap, place, level);
}
