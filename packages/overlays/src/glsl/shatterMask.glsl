// Puts back the picture outside the glass. A vertex holds a pane point, and 1 if it is within the outline.

varying vec3 vPoint;

#ifdef VERTEX
void main() {
  vPoint = position;
  gl_Position = position.z > 0.0 && stencilUnit == 0.0 ? SCREEN_NOWHERE : screenClip(screenUvOf(position.xy));
}
#else
void main() {
  if (vPoint.z > 0.0 && stencilCover(vPoint.xy) > 0.5) discard;
  gl_FragColor = texelFetch(screenPicture, ivec2(gl_FragCoord.xy), 0);
}
#endif
