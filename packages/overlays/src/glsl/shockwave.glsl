// Rings that refract the picture. One wave is drawn as a band of quads (LONE). Several, and a mask, are summed in a small
// map (SUM), by which each tile of the screen that they cover is then drawn once.

// Dispersion (x), the mask's displacement in screen heights (y), and in z how to read depth: 0 not, 1 usual, -1 reversed.
// In w, 1 if the mask is a drawn scene, whose heights are already weighted by alpha.
uniform vec4 waveLook;
// The tiles across and up (xy), and the share of its texture that the map fills (zw).
uniform vec4 waveGrid;
// The middle of the map's last texel, from 0 to 1 across the screen.
uniform vec2 waveEdge;
// Whether the tiles that no wave covers are drawn too, as they were.
uniform bool waveDrawsAll;
uniform sampler2D waveMask;
uniform highp sampler2D waveDepth;
// The shift (xy) and the light on the crests (z), as shares of `waveRange`, whose shifts are in screen heights.
uniform sampler2D waveMap;
uniform vec3 waveRange;

// One bit for each wave over the quad, and the depth of the nearest.
flat varying uint vWaves;
flat varying float vNearest;
varying vec2 vUv;

// Nothing, which a byte must hold exactly.
const float MAP_ZERO = 127.0 / 255.0;
// Beyond any depth.
const float WAVE_FAR = 2.0;
// In screen heights: further than any tile is from a wave.
const float WAVE_EVERYWHERE = 1e9;
// How far apart the mask is read, in CSS pixels.
const float MASK_STRIDE = 6.0;
// How much the mask's slopes shift the picture, and how soon that levels off.
const float MASK_GAIN = 6.0;
const float MASK_LEVELLING = 5.0;
// A wave eases off within this share of the screen's height from its centre, where no direction is outward.
const float WAVE_CORE = 0.025;
// In device pixels. A narrower fringe cannot be seen, and is not worth a second read.
const float LEAST_FRINGE = 0.12;
// Slopes that face the top left catch the light, and so do others a little. Crests also add some light of their own.
const vec2 WAVE_LIGHT = vec2(-0.45, 0.6);
const float WAVE_AMBIENT = 0.3;
const float WAVE_TROUGH = 0.35;
const float WAVE_GLOW = 0.06;

vec2 wavePlace(vec2 uv) {
  return (uv - 0.5) * vec2(screenAspect, 1.0);
}

#ifdef VERTEX
#ifdef LONE
void main() {
  vec4 wave = networkWaves[0];
  float arc = 6.2831853 / float(WAVE_ARCS);
  // The outer corners stand off the circle, so that the straight sides between them clear it.
  vec2 radii = vec2(max(wave.z - wave.w, 0.0), wave.z / cos(0.5 * arc));
  float angle = float((screenQuad() + int(screenCorner().x)) % WAVE_ARCS) * arc;
  vUv = 0.5 + (wave.xy + vec2(cos(angle), sin(angle)) * mix(radii.x, radii.y, screenCorner().y)) / vec2(screenAspect, 1.0);
  vNearest = networkWaves[1].z;
  gl_Position = screenClip(vUv);
}
#else
void main() {
  vec2 tile = vec2(screenQuad() % int(waveGrid.x), screenQuad() / int(waveGrid.x));
  vec2 middle = wavePlace((tile + 0.5) / waveGrid.xy);
  vec2 halfSize = 0.5 * vec2(screenAspect, 1.0) / waveGrid.xy;
#ifdef SUM
  // A tile's pixels also read the edge of each neighbour's part of the map, which must not be stale.
  float reach = 2.0 * length(halfSize);
#else
  float reach = waveDrawsAll ? WAVE_EVERYWHERE : 0.0;
#endif
  bool isMasked = waveLook.y != 0.0;
  bool isDrawn = isMasked;
  vWaves = 0u;
  vNearest = isMasked ? -WAVE_FAR : WAVE_FAR;
  for (uint i = 0u; i < uint(networkWaveCount); i++) {
    vec4 wave = networkWaves[2u * i];
    vec2 offset = abs(middle - wave.xy);
    float gap = max(length(max(offset - halfSize, 0.0)) - wave.z, wave.z - wave.w - length(offset + halfSize));
    isDrawn = isDrawn || gap <= reach;
    if (gap > 0.0) continue;
    vWaves |= 1u << i;
    vNearest = min(vNearest, networkWaves[2u * i + 1u].z);
  }
  vUv = (tile + screenCorner()) / waveGrid.xy;
  gl_Position = isDrawn ? screenClip(vUv) : SCREEN_NOWHERE;
}
#endif
#else
// Larger is further, whichever way the depth buffer runs.
float waveDepthAt(vec2 uv) {
#ifdef DEPTH
  if (waveLook.z != 0.0) return texelFetch(waveDepth, ivec2(clamp(uv, 0.0, 0.9999) * vec2(textureSize(waveDepth, 0))), 0).r * waveLook.z;
#endif
  return WAVE_FAR;
}

// What one wave adds to the map.
vec3 waveAt(vec2 place, vec4 wave, vec4 shape) {
  vec2 offset = place - wave.xy;
  float radius = length(offset) + 1e-6;
  float depth;
  float strength = screenWaveEnvelope(wave, radius, depth) * min(radius / WAVE_CORE, 1.0);
  // A parabola for a sine: one period for each ring.
  float phase = 2.0 * fract(depth * shape.y) - 1.0;
  float ripple = -4.0 * phase * (1.0 - abs(phase));
  float lit = ripple * (WAVE_AMBIENT + dot(offset, WAVE_LIGHT) / radius);
  return strength * vec3(offset * (-ripple * shape.x / radius), shape.w * lit * (WAVE_TROUGH + max(lit, 0.0)));
}

#ifdef SUM
float waveHeight(vec2 uv) {
  vec4 texel = textureLod(waveMask, uv, 0.0);
  return texel.g * mix(texel.a, 1.0, waveLook.w);
}

void main() {
  vec3 sum = vec3(0.0);
  if (waveLook.y != 0.0) {
    // The mask is a height map: the picture slides down its slopes.
    vec3 stride = vec3(MASK_STRIDE * screenRatio * screenPixel.xy, 0.0);
    vec2 slope = vec2(waveHeight(vUv + stride.xz) - waveHeight(vUv - stride.xz), waveHeight(vUv + stride.zy) - waveHeight(vUv - stride.zy));
    sum.xy = slope * (MASK_GAIN * waveLook.y / (1.0 + MASK_LEVELLING * length(slope)));
  }
  float depth = waveDepthAt(vUv);
  for (uint waves = vWaves; waves != 0u; waves &= waves - 1u) {
    int row = 2 * crackLowestBit(waves);
    sum += waveAt(wavePlace(vUv), networkWaves[row], networkWaves[row + 1]) * step(networkWaves[row + 1].z, depth);
  }
  gl_FragColor = vec4(MAP_ZERO + MAP_ZERO * sum / waveRange, 1.0);
}
#else
void main() {
  vec2 uv = screenUv();
#ifdef LONE
  vec3 sum = waveAt(wavePlace(uv), networkWaves[0], networkWaves[1]);
#else
  if (vNearest == WAVE_FAR) {
    gl_FragColor = texelFetch(screenPicture, ivec2(gl_FragCoord.xy), 0);
    return;
  }
  vec3 sum = (textureLod(waveMap, min(uv, waveEdge) * waveGrid.zw, 0.0).xyz / MAP_ZERO - 1.0) * waveRange;
#endif
  if (waveDepthAt(uv) < vNearest) sum = vec3(0.0);
  vec2 shift = sum.xy / vec2(screenAspect, 1.0);
  // Nor is a wall in front dragged into the wave.
  if (waveDepthAt(uv + shift * (1.0 + waveLook.x)) < vNearest) shift = vec2(0.0);
  vec2 fringe = length(sum.xy) * waveLook.x * screenSize.y > LEAST_FRINGE ? shift * waveLook.x : vec2(0.0);
  vec4 color = screenTap(uv + shift - fringe);
  if (fringe != vec2(0.0)) color = mix(color, screenTap(uv + shift + fringe), vec4(1.0, 0.5, 0.0, 0.5));
  gl_FragColor = vec4(min(color.rgb * max(1.0 + sum.z, 0.0) + WAVE_GLOW * max(sum.z, 0.0) * color.a, SCREEN_BRIGHTEST), color.a);
}
#endif
#endif
