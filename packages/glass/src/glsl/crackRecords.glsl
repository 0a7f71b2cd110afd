// Reads the records that PackedCracks.ts writes. `base` is the address of a network's block in the atlas, and every
// other address is relative to it; 0 means none. Positions are in metres on the pane, times in seconds.

uniform highp usampler2D crackAtlas;

// Texels before a block's first impact.
const uint CRACK_HEADER = 3u;

// One texel of a RecordTexture.
uvec4 crackRecord(highp usampler2D records, uint address) {
  return texelFetch(records, ivec2(address & 2047u, address >> 11), 0);
}

uvec4 crackTexel(uint address) {
  return crackRecord(crackAtlas, address);
}

vec4 crackBytes(uint word) {
  return vec4(ivec4(uvec4(word, word >> 8, word >> 16, word >> 24) & 255u)) * (1.0 / 254.0);
}

// Chris Wellons's lowbias32. Integer, so that every GPU draws the same glass.
uint crackHash(uint x) {
  x = (x ^ (x >> 16)) * 0x7feb352du;
  x = (x ^ (x >> 15)) * 0x846ca68bu;
  return x ^ (x >> 16);
}

struct CrackImpact {
  vec2 position;
  float time;
  // When its last crack stops.
  float endTime;
  float crater;
  // The part of the shot's direction that lies in the pane.
  vec2 slant;
  // How deep a pit it leaves, from 0 to 1.
  float pit;
  uint seed;
  // When half the glass under its crater has fallen.
  float goneAt;
};

CrackImpact crackImpact(uint address) {
  vec4 a = uintBitsToFloat(crackTexel(address));
  vec4 b = uintBitsToFloat(crackTexel(address + 1u));
  uvec4 c = crackTexel(address + 2u);
  return CrackImpact(a.xy, a.z, a.w, b.x, b.yz, b.w, c.x, uintBitsToFloat(c.y));
}

// The dice of tempered glass. A width of 0 means that there are none.
struct CrackDicing {
  vec2 centre;
  float width;
  // Metres from the centre to the furthest crack, and the share of that which the front has passed.
  float reach;
  float passed;
  uint seed;
  uint impact;
};

CrackDicing crackDicing(uint base, float time) {
  uvec4 record = crackTexel(base + 2u);
  vec2 lengths = uintBitsToFloat(record.zw);
  CrackImpact impact = crackImpact(base + record.x);
  float passed = time >= impact.endTime ? 1.0 : (time - impact.time) / max(impact.endTime - impact.time, 1e-9);
  return CrackDicing(impact.position, lengths.x, lengths.y, passed, record.y, record.x);
}

float crackImpactTime(uint address) {
  return uintBitsToFloat(crackTexel(address).z);
}

// A piece of a crack. Pairs hold the value at its start and at its end.
struct CrackSegment {
  vec2 start;
  vec2 end;
  float arrival;
  float duration;
  // The slope of the smooth crack against the straight segment.
  vec2 slope;
  // The tangent of the angle by which the crack's face is off square.
  vec2 lean;
  vec2 gape;
  float roughness;
  bool isRim;
  bool partsShards;
  // Whether the glass on both sides falls.
  bool isLost;
  bool isLead;
};

CrackSegment crackSegment(uint address) {
  vec4 ends = uintBitsToFloat(crackTexel(address));
  uvec4 rest = crackTexel(address + 1u);
  vec4 shape = crackBytes(rest.z) - 0.5;
  vec4 look = crackBytes(rest.w);
  vec2 times = uintBitsToFloat(rest.xy);
  uint flags = rest.w >> 24;
  return CrackSegment(ends.xy, ends.zw, times.x, times.y, shape.xy, 2.0 * shape.zw, look.xy, look.z, flags == 1u, flags != 2u, flags == 3u, flags == 4u);
}

// The shards on a segment's left (x) and right (y), its impact (z), and in w, sixteen bits each, how far along its
// impact's longest crack its ends are.
uvec4 crackLinks(uint segment) {
  return crackTexel(segment + 2u);
}

struct CrackShard {
  // When it parted from its parent, and when it falls.
  float formedAt;
  float fallsAt;
  uint parent;
  // From -1 to 1 on each axis.
  vec2 tilt;
  // How far along its impact's longest crack it was closed, from 0 to 1.
  float closedAt;
};

CrackShard crackShard(uint address) {
  uvec4 record = crackTexel(address);
  vec4 bytes = crackBytes(record.w);
  return CrackShard(uintBitsToFloat(record.x), uintBitsToFloat(record.y), record.z, 2.0 * bytes.xy - 1.0, bytes.z);
}

// A place within a pane's bounds, from 0 to 1 on each axis.
vec2 crackPlace(uint word) {
  return vec2(ivec2(word & 0xffffu, word >> 16)) * (1.0 / 65535.0);
}

// The rest of a shard's record.
struct CrackShardExtra {
  // The place of its centroid.
  vec2 middle;
  // In stained glass: the packed place of its piece's site, which also names the piece.
  uint site;
  // The oldest impact among those whose cracks bound it.
  uint eldest;
  float leadFallsAt;
};

CrackShardExtra crackShardExtra(uint address) {
  uvec4 record = crackTexel(address + 1u);
  return CrackShardExtra(crackPlace(record.x), record.y, record.z, uintBitsToFloat(record.w));
}

// The piece that a shard was part of at a time, which is itself once it has formed.
uint crackShardAtTime(uint base, uint shard, float time, out CrackShard record) {
  uint found;
  int steps = 0;
  do {
    found = shard;
    record = crackShard(base + shard);
    shard = record.parent;
  } while (time < record.formedAt && shard != 0u && ++steps < 16);
  return found;
}
