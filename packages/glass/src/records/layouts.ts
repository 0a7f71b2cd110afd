// The records of one pane. Addresses count texels from the start of its block, and 0 means none. Positions are in
// metres on the pane, and times in seconds from the network's epoch.
import { record } from './schema.js'

/** Later than any clock gets. */
export const NEVER = 1e30

/** It lies at the start of the block. */
export const HEADER = /* @__PURE__ */ record('header', {
  // The least corner, then one over the size.
  frame: { bounds: 'vec4' },
  index: {
    // How deep a crack runs: through the pane, or through one ply.
    depth: 'float',
    // The fewest pixels per metre that the index allows for. Below that, the density map takes over.
    leastScale: 'float',
    cells: 'uint',
    // Columns and rows, sixteen bits each.
    cellCounts: 'uint',
  },
  // Of tempered glass. The width is 0 if there are no dice, and the reach is from the impact to the furthest crack.
  dice: { diceImpact: 'uint', diceSeed: 'uint', dieWidth: 'float', diceReach: 'float' },
  // A far pixel at the edge of a mesh may look up a point that is beside no shard. From this time on, that is a hole.
  edge: { edgeFallsAt: 'float' },
})

export const IMPACT = /* @__PURE__ */ record('impact', {
  // `endTime` is when its last crack stops.
  moment: { position: 'vec2', time: 'float', endTime: 'float' },
  // `slant` is the part of the shot's direction that lies in the pane. The pit's depth runs from 0 to 1.
  crater: { radius: 'float', slant: 'vec2', pit: 'float' },
  // `goneAt` is when half the glass under the crater has fallen.
  fate: { seed: 'uint', goneAt: 'float' },
})

export const SHARD = /* @__PURE__ */ record('shard', {
  // `formedAt` is when it parted from its parent, and `closedAt` how far along its impact's longest crack that was.
  life: { formedAt: 'float', fallsAt: 'float', parent: 'uint', tilt: 'shares', closedAt: 'share' },
  more: {
    // The packed place of its centroid; in stained glass, of its piece's site, which also names the piece.
    site: 'uint',
    id: 'uint',
    // The oldest impact among those whose cracks bound it.
    eldest: 'uint',
    leadFallsAt: 'float',
  },
})

/** A piece of a crack. Pairs hold the value at its start and at its end. */
export const SEGMENT = /* @__PURE__ */ record('segment', {
  ends: { start: 'vec2', end: 'vec2' },
  look: {
    arrival: 'float',
    duration: 'float',
    // Of the smooth crack against the straight segment, plus one half.
    slope: 'shares',
    // Half the tangent of the angle by which the crack's face is off square, plus one half.
    lean: 'shares',
    gape: 'shares',
    roughness: 'share',
    role: 'tag',
  },
  // The shards on each side. `run` is how far along the impact's longest crack each end is, packed as a place.
  links: { left: 'uint', right: 'uint', impact: 'uint', run: 'uint' },
})

// The roles of a segment.
export const SEGMENT_PLAIN = 0
/** The rim of a hole. */
export const SEGMENT_RIM = 1
/** In the second ply, where it parts no shards. */
export const SEGMENT_BACK_PLY = 2
/** Between two shards that fall. */
export const SEGMENT_LOST = 3
/** No crack at all, but the lead of stained glass. */
export const SEGMENT_LEAD = 4

/** Glass crazes beside a segment that is rougher than this. */
export const CRAZING_FROM = 0.55

/** A cell of the index, or one leaf of a cell that is cut. */
export const LEAF = /* @__PURE__ */ record('leaf', {
  all: {
    // The address of its list of segments, then their count in the lowest `LEAF_COUNT_BITS`.
    list: 'uint',
    // The shard at its centre.
    shard: 'uint',
    // The address of its `CRATERS`.
    craters: 'uint',
    // When cracks first come near.
    arrival: 'float',
  },
})

/**
 * The texel before a leaf's list: a straight band that holds all of its cracks. Most of its pixels lie beside that, and
 * need not go through the list.
 */
export const BAND = /* @__PURE__ */ record('band', {
  all: {
    // Each is two half floats: the band's unit normal, and the metres along that from the leaf's centre to each edge.
    normal: 'uint',
    edges: 'uint',
    // The shard on each side, as a segment beside it: twice its address, plus one for its left. 0 for the centre's own.
    below: 'uint',
    above: 'uint',
  },
})

/** In place of a leaf: a cell that is cut into `cuts` leaves a side. `leaves` is as a leaf's list, of count `LEAF_CUT`. */
export const CELL = /* @__PURE__ */ record('cell', { all: { leaves: 'uint', cuts: 'uint' } })

/** The two impacts whose craters lie most over a leaf. */
export const CRATERS = /* @__PURE__ */ record('craters', { all: { first: 'uint', second: 'uint' } })

export const LEAF_COUNT_BITS = 5
export const LEAF_CUT = 31
/**
 * Where in a leaf its centre is taken to be. Outlines and lead lie at round numbers, and a centre exactly on one would
 * be on neither side.
 */
export const LEAF_CENTRE_X = 0.5013
export const LEAF_CENTRE_Y = 0.4979

/** Texels along each side of a density map. */
export const DENSITY_SIZE = 256
/** The value, out of 255, that one full-width crack leaves in the texels it crosses. */
export const DENSITY_PER_CRACK = 64
