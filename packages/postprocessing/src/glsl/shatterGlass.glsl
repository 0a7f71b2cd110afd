// The view through the glass: each shard shifts and tints it. A vertex holds a pane point and its shard's address.

// The shift in uv (xy), and how much of the tint applies (z).
flat varying vec3 vShift;

#ifdef VERTEX
void main() {
  vShift = shatterShard(uint(position.z));
  bool isNeeded = vShift.z > 0.0 || position.z == 0.0;
  vShift.z = max(vShift.z, shatterTint.a);
  gl_Position = isNeeded ? screenClip(screenUvOf(position.xy)) : SCREEN_NOWHERE;
}
#else
void main() {
#ifdef BASE_GLASS
  vec2 uv = screenUv() + vShift.xy;
  uv += shatterWaviness(uv);
  vec2 soft = 0.6 * shatterTint.a * screenPixel.z * screenPixel.xy;
  vec4 color = 0.5 * (screenTap(uv + soft) + screenTap(uv - soft));
#else
  // Whole pixels keep the view sharp, and take no filtering.
  ivec2 last = textureSize(screenPicture, 0) - 1;
  vec4 color = texelFetch(screenPicture, last - abs(last - abs(ivec2(gl_FragCoord.xy + vShift.xy / screenPixel.xy))), 0);
#endif
  gl_FragColor = color * vec4(mix(vec3(1.0), shatterTint.rgb, vShift.z), 1.0);
}
#endif
