// Puts the picture back as it was.

#ifdef VERTEX
void main() {
  gl_Position = screenClip(screenCorner());
}
#else
void main() {
  gl_FragColor = texelFetch(screenPicture, ivec2(gl_FragCoord.xy), 0);
}
#endif
