// The dice of tempered glass, and the view through each. A vertex holds a pane point and its clump's address.

// In die widths from their centre.
varying vec2 vPoint;
// A die's width in device pixels (x), the radius that they show within, in widths (y), and their presence (z).
flat varying vec3 vDice;
flat varying uint vSeed;

const float DICE_GAPE = 0.12;
const float DICE_ROUGHNESS = 0.45;

#ifdef VERTEX
void main() {
  uvec4 dice = crackTexel(HEADER_DICE);
  uvec4 moment = crackTexel(headerDiceImpact(dice) + IMPACT_MOMENT);
  float width = headerDieWidth(dice);
  float shown = headerDiceReach(dice) * min(crackPassed(moment, networkTime), 1.0 - shatterHeal);
  vPoint = (position.xy - impactPosition(moment)) / width;
  vDice = vec3(width / screenMetres(), shown / width, shatterPresence(headerDiceImpact(dice)));
  vSeed = headerDiceSeed(dice);
  gl_Position = screenHasFallen(uint(position.z)) ? SCREEN_NOWHERE : screenClip(screenUvOf(position.xy));
}
#else
void main() {
  Die die = dieAt(vPoint, vSeed);
  if (length(vPoint) * die.lead >= vDice.y) discard;
  DiceCrack crack = die.lane;
  if (abs(die.rung.side) < abs(crack.side)) crack = die.rung;
  vec4 mirror;
  ShatterShade shade = shatterShade(screenUv(), crack.across, DICE_GAPE, crack.lean, DICE_ROUGHNESS, vDice.z * shatterStrength, mirror);
  shade.crack.x = crack.side * vDice.x;
  vec4 color = shatterPaint(shade, mirror);
  vec2 shift = die.tilt * (shatterRefraction * vDice.z);
  if (shatterMap > 0.0) {
    gl_FragColor = shatterMap == SHARD_MAP ? shatterBakeShift(shift, vDice.z) : color;
    return;
  }
  vec4 seen = screenPixelAt(gl_FragCoord.xy + shift);
  gl_FragColor = color + seen * vec4(mix(vec3(1.0), shatterTint, vDice.z), 1.0) * (1.0 - color.a);
}
#endif
