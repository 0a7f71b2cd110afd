// The dice of tempered glass, and the view through each. A vertex holds a pane point and its clump's address.

// In die widths from their centre.
varying vec2 vPoint;
// A die's width in device pixels (x), the radius that they show within, in widths (y), and their presence (z).
flat varying vec3 vDice;
flat varying uint vSeed;

#ifdef VERTEX
void main() {
  CrackDicing dicing = crackDicing(0u, networkClock.x);
  vPoint = (position.xy - dicing.centre) / dicing.width;
  float shown = dicing.reach * min(dicing.passed, 1.0 - shatterState.x);
  vDice = vec3(dicing.width / screenMetres(), shown / dicing.width, shatterPresence(dicing.impact));
  vSeed = dicing.seed;
  gl_Position = crackShard(uint(position.z)).fallsAt > networkClock.x ? screenClip(screenUvOf(position.xy)) : SCREEN_NOWHERE;
}
#else
void main() {
  Die die = dieAt(vPoint, vSeed);
  if (length(vPoint) * die.lead >= vDice.y) discard;
  DiceCrack crack = die.lane;
  if (abs(die.rung.side) < abs(crack.side)) crack = die.rung;
  ShatterShade shade = shatterShade(screenUv(), crack.across, 0.12, crack.lean, 0.45, vDice.z * shatterLook.z);
  shade.crack.x = crack.side * vDice.x;
  vec4 color = shatterPaint(shade);
  vec4 seen = screenPixelAt(gl_FragCoord.xy + die.tilt * (shatterBend.x * vDice.z));
  gl_FragColor = color + seen * vec4(mix(vec3(1.0), shatterTint.rgb, vDice.z), 1.0) * (1.0 - color.a);
}
#endif
