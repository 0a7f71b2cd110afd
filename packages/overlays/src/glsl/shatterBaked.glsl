// All the settled glass in one draw, from the maps of shatterMaps.glsl.

uniform sampler2D shardMap;
uniform sampler2D haloMap;
uniform sampler2D lightMap;
uniform sampler2D mirrorMap;
uniform sampler2D placeMap;
uniform sampler2D emptyMap;

flat varying vec3 vAmbient;
flat varying vec3 vPowder;

#ifdef VERTEX
void main() {
  vAmbient = shatterAmbient();
  vPowder = MAP_RANGE * shatterPowder(vAmbient);
  gl_Position = screenClip(screenCorner());
}
#else
vec4 shatterView(ivec2 pixel) {
  vec4 texel = texelFetch(shardMap, pixel, 0);
  vec2 shift = shatterShiftOf(texel);
  if (texel.a == 1.0) return screenPixelAt(gl_FragCoord.xy + shift) * vec4(shatterTint, 1.0);

  vec4 seen = shatterSeen(shift);
  vec3 halo = texelFetch(haloMap, pixel, 0).rgb;
  if (halo.b > 0.0) {
    vec2 away = crackSigned(halo.rg / halo.b);
    vec4 strained = shatterStrained(shift, away, length(away));
    seen.rgb += halo.b * (strained.rgb - seen.rgb * strained.a);
  }
  return shatterLit(seen, vec3(shift, texel.a / WHOLE_SHARD), vAmbient);
}

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  vec4 color = shatterView(pixel);
  vec4 light = texelFetch(lightMap, pixel, 0);
  if (light.g + light.a > 0.0) {
    vec3 mirror = texelFetch(mirrorMap, pixel, 0).rgb;
    vec4 seen = min(texelFetch(screenPicture, ivec2(shatterUnpack(texelFetch(placeMap, pixel, 0).rgb) * (screenSize - 1e-2)), 0), light.b > 0.0 ? BRIGHTEST_FLAKE : SCREEN_BRIGHTEST);
    float cover = light.a;
    if (seen.a < 1.0) cover = mix(texelFetch(emptyMap, pixel, 0).r, cover, seen.a);
    vec3 mark = seen.rgb * shatterColorOf(mirror.rg) + vAmbient * shatterColorOf(light.rg) + vPowder * light.b + shatterLine.rgb * mirror.b;
    color = vec4(mark, cover) + color * (1.0 - cover);
  }
  gl_FragColor = color;
}
#endif
