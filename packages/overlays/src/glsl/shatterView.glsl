// What is seen through cracked glass, for the layers that draw it and for the one that draws it from the maps.

// Of base glass, in CSS pixels.
const float SOFTNESS = 0.6;
// How much further the glass shifts the view at a crack, over `shatterRefraction`.
const float STRAIN = 0.6;
// How much a pixel of blur hides fringes, over a unit of dispersion.
const float BLUR_HIDES = 0.25;
// The brightest that a crater's flake shows.
const float BRIGHTEST_FLAKE = 1.5;
// Powder is brighter than the light on the glass, except in the dark: its gain, and how soon it dims.
const float POWDER_GAIN = 1.5;
const float POWDER_DIMMING = 3.0;

vec3 shatterPowder(vec3 ambient) {
  return POWDER_GAIN * sqrt(ambient) * min(POWDER_DIMMING * sqrt(ambient), 1.0) * CRACK_WHITE;
}

#ifndef VERTEX
// The picture through a shard, which shifts it by so many device pixels.
vec4 shatterSeen(vec2 shift) {
#ifdef BASE_GLASS
  vec2 uv = (gl_FragCoord.xy + shift) * screenPixel.xy;
  uv += shatterWaviness(uv);
  vec2 soft = SOFTNESS * shatterBaseGlass * screenRatio * screenPixel.xy;
  return 0.5 * (screenTap(uv + soft) + screenTap(uv - soft));
#else
  // Whole pixels keep the view sharp.
  return screenPixelAt(gl_FragCoord.xy + shift);
#endif
}

// The picture beside a crack. `away` points from the crack, and its length runs from 1 there to 0 where the strain ends.
vec4 shatterStrained(vec2 shift, vec2 away, float nearness) {
  vec2 bend = shift * nearness + away * (STRAIN * (shatterRefraction + 1e-3));
  vec2 place = gl_FragCoord.xy + shift + bend;
  vec2 spread = bend * (shatterBlur / (shatterRefraction + 1e-3) + 0.5 * shatterDispersion);
  float split = 0.5 * shatterDispersion * screenRatio / (shatterDispersion * screenRatio + BLUR_HIDES * shatterBlur + 1e-4);
  return mix(screenPixelAt(place - spread), screenPixelAt(place + spread), vec4(0.5 + split, 0.5, 0.5 - split, 0.5));
}

// A shard's tint and sheen, laid on what is seen through it.
vec4 shatterLit(vec4 seen, vec3 shard, vec3 ambient) {
  return vec4(seen.rgb * shatterShardTint(shard) + seen.a * max(shatterFacing(shard), 0.0) * ambient, seen.a);
}
#endif
