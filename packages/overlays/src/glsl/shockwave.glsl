// Rings that refract the picture. Each wave is drawn as a band of quads, and a fragment sums every wave over its quad,
// so overlapping bands agree. With a mask, one quad covers the screen instead.

// Dispersion (x), the mask's displacement in screen heights (y), and in z how to read depth: 0 not, 1 usual, -1 reversed.
// In w, 1 if the mask is a drawn scene, whose heights are already weighted by alpha.
uniform vec4 waveLook;
uniform sampler2D waveMask;
uniform highp sampler2D waveDepth;

// One bit for each wave.
flat varying uint vWaves;

#ifdef VERTEX
const float WAVE_ARC = 6.2831853 / float(WAVE_ARCS);

void main() {
  uint count = uint(networkWaveCount);
#ifdef MASKED
  vWaves = count == 32u ? ~0u : (1u << count) - 1u;
  gl_Position = screenClip(screenCorner());
#else
  vec4 wave = networkWaves[2 * (screenQuad() / WAVE_ARCS)];
  int arc = screenQuad() % WAVE_ARCS;
  // The outer corners stand off the circle, so that the straight sides between them clear it.
  vec2 radii = vec2(max(wave.z - wave.w, 0.0), wave.z / cos(0.5 * WAVE_ARC));
  float angle = float((arc + int(screenCorner().x)) % WAVE_ARCS) * WAVE_ARC;
  vec2 place = wave.xy + vec2(cos(angle), sin(angle)) * mix(radii.x, radii.y, screenCorner().y);
  gl_Position = screenClip(0.5 + place / vec2(screenAspect, 1.0));

  float middle = (float(arc) + 0.5) * WAVE_ARC;
  vec2 centre = wave.xy + vec2(cos(middle), sin(middle)) * (0.5 * (radii.x + radii.y));
  float reach = 0.55 * length(vec2(radii.y - radii.x, radii.y * WAVE_ARC)) + 0.01 * radii.y;
  vWaves = 0u;
  for (uint i = 0u; i < count; i++) {
    vec4 other = networkWaves[2u * i];
    if (abs(distance(centre, other.xy) - other.z + 0.5 * other.w) < 0.5 * other.w + reach) vWaves |= 1u << i;
  }
#endif
}
#else
float waveHeight(vec2 uv) {
  vec4 texel = textureLod(waveMask, uv, 0.0);
  return texel.g * mix(texel.a, 1.0, waveLook.w);
}

// Larger is further, whichever way the depth buffer runs.
float waveDepthAt(vec2 uv) {
  if (waveLook.z == 0.0) return 2.0;
  return texelFetch(waveDepth, ivec2(clamp(uv, 0.0, 0.9999) * vec2(textureSize(waveDepth, 0))), 0).r * waveLook.z;
}

void main() {
  vec2 uv = screenUv();
  vec2 place = (uv - 0.5) * vec2(screenAspect, 1.0);
  float depthHere = waveDepthAt(uv);
  float nearestWave = 2.0;
  vec2 shift = vec2(0.0);
  float crest = 0.0;

#ifdef MASKED
  // The mask is a height map: the picture slides down its slopes.
  vec2 stride = 6.0 * screenRatio * screenPixel.xy;
  shift.x = waveHeight(uv + vec2(stride.x, 0.0)) - waveHeight(uv - vec2(stride.x, 0.0));
  shift.y = waveHeight(uv + vec2(0.0, stride.y)) - waveHeight(uv - vec2(0.0, stride.y));
  shift *= 6.0 * waveLook.y / (1.0 + 5.0 * length(shift));
  nearestWave = -2.0;
  if (vWaves != 0u)
#endif
  {
    uint waves = vWaves;
    do {
      // The exponent of the lowest bit, as a float, is its place.
      uint lowest = waves & (~waves + 1u);
      int row = 2 * (int(floatBitsToUint(float(lowest)) >> 23) - 127);
      waves ^= lowest;
      vec4 wave = networkWaves[row];
      vec4 shape = networkWaves[row + 1];
      vec2 offset = place - wave.xy;
      float radius = length(offset) + 1e-6;
      float depth;
      // It eases off at the very centre, where no direction is outward.
      float strength = screenWaveEnvelope(wave, radius, depth) * min(radius * 40.0, 1.0) * step(shape.z, depthHere);
      // A parabola for a sine: one period for each ring.
      float phase = 2.0 * fract(depth * shape.y) - 1.0;
      float ripple = -4.0 * phase * (1.0 - abs(phase));
      shift -= offset * (strength * ripple * shape.x / radius);
      // Slopes that face the top left catch the light.
      float lit = ripple * (0.3 + dot(offset, vec2(-0.45, 0.6)) / radius);
      crest += strength * shape.w * lit * (0.35 + max(lit, 0.0));
      nearestWave = min(nearestWave, shape.z);
    } while (waves != 0u);
  }

  shift /= vec2(screenAspect, 1.0);
  // Nor is a wall in front dragged into the wave.
  if (waveDepthAt(uv + shift * (1.0 + waveLook.x)) < nearestWave) shift = vec2(0.0);
  vec4 color = mix(screenTap(uv + shift * (1.0 - waveLook.x)), screenTap(uv + shift * (1.0 + waveLook.x)), vec4(1.0, 0.5, 0.0, 0.5));
  gl_FragColor = vec4(min(color.rgb * max(1.0 + crest, 0.0) + 0.06 * max(crest, 0.0) * color.a, SCREEN_BRIGHTEST), color.a);
}
#endif
