// The uniform buffer that NetworkBlock.ts fills.

layout(std140) uniform CrackNetworkBlock {
  // Seconds since the epoch (x); the rows in use in the impact table (y) and the wave table (z); and how far
  // the pane is turned on the screen, in radians (w).
  vec4 networkClock;
  // The pane point at the centre of the screen (xy), and the metres from there to its top right corner (zw).
  vec4 networkFrame;
  // Position (xy), time (z) and strength (w), the latest first.
  vec4 networkImpacts[IMPACT_ROWS];
  // Two rows a wave, in screen heights from the centre of the screen: position (xy), outer radius (z) and width (w);
  // then displacement (x), rings (y), depth (z) and brightness (w).
  vec4 networkWaves[2 * WAVE_ROWS];
};

#define networkTime networkClock.x
#define networkImpactCount networkClock.y
#define networkWaveCount networkClock.z
#define networkTurn networkClock.w
