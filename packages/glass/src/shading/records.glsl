// What the readers that layouts.ts generates leave out. `base` is the address of a pane's block in the atlas, and every
// address in the block is relative to it.

// No shard has more ancestors that matter at once.
const int CRACK_MOST_ANCESTORS = 16;

// Four shares.
vec4 crackBytes(uint word) {
  return vec4(ivec4(uvec4(word, word >> 8, word >> 16, word >> 24) & 255u)) * (1.0 / CRACK_SHARE_STEPS);
}

// Two whole numbers of sixteen bits.
vec2 crackHalves(uint word) {
  return vec2(ivec2(word & 0xffffu, word >> 16));
}

// A place within a pane's bounds, from 0 to 1 on each axis.
vec2 crackPlace(uint word) {
  return crackHalves(word) * (1.0 / CRACK_PLACE_STEPS);
}

// Chris Wellons's lowbias32. Integer, so that every GPU draws the same glass.
uint crackHash(uint x) {
  x = (x ^ (x >> 16)) * 0x7feb352du;
  x = (x ^ (x >> 15)) * 0x846ca68bu;
  return x ^ (x >> 16);
}

// A share as a number from -1 to 1.
vec2 crackSigned(vec2 shares) {
  return 2.0 * shares - 1.0;
}

// The share of its longest crack that an impact's front has passed.
float crackPassed(uvec4 moment, float time) {
  return time >= impactEndTime(moment) ? 1.0 : (time - impactTime(moment)) / max(impactEndTime(moment) - impactTime(moment), 1e-9);
}

// The piece that a shard was part of at a time, which is itself once it has formed; and that piece's `life` texel.
uint crackShardAtTime(uint base, uint shard, float time, out uvec4 life) {
  uint found;
  int steps = 0;
  do {
    found = shard;
    life = crackTexel(base + shard + SHARD_LIFE);
    shard = shardParent(life);
    steps++;
  } while (time < shardFormedAt(life) && shard != 0u && steps < CRACK_MOST_ANCESTORS);
  return found;
}
