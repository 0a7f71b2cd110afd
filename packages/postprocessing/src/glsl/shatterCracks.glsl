// The cracks: a strip along each segment.

// A ShatterShade, field by field.
varying vec4 vCrack;
varying vec4 vMirror;
varying vec3 vTint;
varying vec3 vScatter;
varying vec4 vEdge;

#ifdef VERTEX
void main() {
  ShatterCorner corner = shatterCorner();
  gl_Position = SCREEN_NOWHERE;
  if (!corner.shows) return;
  ShatterShade shade = shatterShade(screenUvOf(corner.point), corner.across, corner.gape, corner.lean, corner.roughness, corner.presence);
  vCrack = shade.crack;
  vCrack.z *= corner.isFrontPly ? 1.0 : 0.6;
  // The strip is no wider than what is drawn on it: the ribbon on one side, and the edges on both.
  float edge = vCrack.z + 0.3 * shatterLook.x + 0.9;
  vCrack.x = screenCorner().y > 0.5 ? max(edge, -vCrack.y + 0.6) : min(-edge, -vCrack.y - 0.6);
  vMirror = shade.mirror;
  vTint = shade.tint;
  vScatter = shade.scatter;
  vEdge = shade.edge;
  gl_Position = screenClip(screenUvOf(corner.point + corner.mitre * (vCrack.x * screenMetres())));
}
#else
void main() {
  gl_FragColor = shatterPaint(ShatterShade(vCrack, vMirror, vTint, vScatter, vEdge));
}
#endif
