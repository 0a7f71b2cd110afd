// Mixes the picture back in over what was drawn.

uniform float fadeAmount;

#ifdef VERTEX
void main() {
  gl_Position = screenClip(screenCorner());
}
#else
void main() {
  gl_FragColor = vec4(texelFetch(screenPicture, ivec2(gl_FragCoord.xy), 0).rgb, fadeAmount);
}
#endif
