// The side walls of a slab show light that has come a long way through it.

// The slab's thin axis in its mesh's space; zero if the mesh is no slab.
uniform vec3 glassSlabAxis;

// The share of a side wall that glows, and that is dark.
const float WALL_GLOW = 0.6;
const float WALL_DARK = 0.45;

void glassFindWall() {
  vec3 facing = cross(dFdx(vGlassLocal), dFdy(vGlassLocal));
  if (glassSlabAxis == vec3(0.0) || abs(dot(facing, glassSlabAxis)) > 0.5 * length(facing)) return;
  glassAddScatter(WALL_GLOW, CRACK_GREEN * CRACK_GREEN);
  glassMark.line = WALL_DARK;
}
