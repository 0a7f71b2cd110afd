// Puts back the picture outside the glass. A vertex holds a pane point.

#ifdef VERTEX
void main() {
  gl_Position = screenClip(screenUvOf(position.xy));
}
#else
void main() {
  gl_FragColor = texelFetch(screenPicture, ivec2(gl_FragCoord.xy), 0);
}
#endif
