// The cracks: a strip along each segment.

// The line of the second ply, over the first's.
const float BACK_PLY_LINE = 0.6;
// Beyond the line, the bright edges reach this share of `shatterLineWidth` and this many pixels. Beyond the ribbon, this many.
const float EDGE_REACH = 0.3;
const float EDGE_MARGIN = 0.9;
const float RIBBON_MARGIN = 0.6;

// A ShatterShade, field by field, and its mirror.
varying vec4 vCrack;
varying vec4 vMirror;
varying vec3 vTint;
varying vec3 vScatter;
varying vec4 vEdge;

#ifdef VERTEX
void main() {
  vec2 point;
  uvec2 shards;
  ShatterCorner corner = shatterCorner(point, shards);
  gl_Position = SCREEN_NOWHERE;
  if (!corner.shows) return;
  ShatterShade shade = shatterShade(screenUvOf(point), corner.across, corner.gape, corner.lean, corner.roughness, corner.presence, vMirror);
  vCrack = shade.crack;
  vCrack.z *= corner.isFrontPly ? 1.0 : BACK_PLY_LINE;
  // The strip is no wider than what is drawn on it: the ribbon on one side, and the edges on both.
  float edge = vCrack.z + EDGE_REACH * shatterLineWidth + EDGE_MARGIN;
  vCrack.x = screenCorner().y > 0.5 ? max(edge, -vCrack.y + RIBBON_MARGIN) : min(-edge, -vCrack.y - RIBBON_MARGIN);
  vTint = shade.tint;
  vScatter = shade.scatter;
  vEdge = shade.edge;
  gl_Position = screenClip(screenUvOf(point + corner.mitre * (vCrack.x * screenMetres())));
}
#else
void main() {
  gl_FragColor = shatterPaint(ShatterShade(vCrack, vTint, vScatter, vEdge), vMirror);
}
#endif
