// The records of loose shards. Positions are in world space, and times in seconds from each burst's hit.
import { record } from './schema.js'

/** Seconds that a piece takes to fade. */
export const FADE = 0.8
/** The side of the table of stained colours, in texels: one for each piece that there is room for. */
export const STAINS_SIDE = 256
/** A piece that has come down skids as far as it would go in this many seconds. */
export const SKID_SECONDS = 0.1

/** The pieces that one hit brought down. */
export const BURST = /* @__PURE__ */ record('burst', {
  clock: { age: 'float', body: 'float', roughness: 'float', gravity: 'float' },
  paint: { color: 'vec3', isStained: 'uint' },
  // The quaternion that turns the y axis against gravity.
  up: { tilt: 'vec4' },
})

/** What a piece is doing: it is in the air, lies on something, or is moved by an engine. */
export const PIECE_THROWN = 0
export const PIECE_LYING = 1
export const PIECE_DRIVEN = 2

/** A piece on the leg of its path that it is on now. */
export const PIECE = /* @__PURE__ */ record('piece', {
  place: { position: 'vec3', start: 'float' },
  throw: { velocity: 'vec3', fadesAt: 'float' },
  // As in a `Leg`. Once it lies, `ground` is the normal of what it lies on, before its burst's tilt, as two shares: x and z.
  // `carrier` is one more than the slot of its `CARRIER`, or 0.
  turn: { spin: 'vec3', ground: 'shares', carrier: 'short' },
  stance: { rotation: 'vec4' },
  // Its normal in the pane, as shares. `leftAt` is when its first leg starts.
  traits: { normal: 'shares', normalZ: 'share', state: 'tag', burst: 'short', stain: 'short', leftAt: 'float' },
  // When its dice or its crumbs scatter; when it bursts, and only they are left; and its `height` and `room`, as in a `Rest`.
  parting: { partsAt: 'float', burstsAt: 'float', height: 'float', room: 'float' },
})

/** The rows of a matrix, from where pieces came to rest to where they have been carried. */
export const CARRIER = /* @__PURE__ */ record('carrier', { x: { toX: 'vec4' }, y: { toY: 'vec4' }, z: { toZ: 'vec4' } })

/** Four to a quad. `owner` is the piece plus one. */
export const CORNER = /* @__PURE__ */ record('corner', {
  all: { offset: 'vec3', amount: 'share', kind: 'tag', owner: 'short' },
})

// The kinds of quad. On a shard, `offset` is from its centre. A broken edge, and the shadow beside one, run across from
// their first corner to their second.
export const QUAD_FACE = 0
export const QUAD_EDGE = 1
export const QUAD_SHADOW = 2
// The rest are motes, which face the eye. `amount` gives their size. The `offset` of a crumb or a die is its place in
// its piece, and that of glitter or powder is its velocity.
export const QUAD_CRUMB = 3
export const QUAD_DIE = 4
export const QUAD_GLITTER = 5
export const QUAD_POWDER = 6
/** A mote's width in metres at an `amount` of 0, and how many times that doubles up to 1. */
export const LEAST_MOTE = 1e-4
export const MOTE_OCTAVES = 14
/** The seconds that a spray lasts. */
export const SPRAY_SECONDS = 0.9

/** One for each corner, in glass that has maps, vertex colours or nodes. */
export const SKIN = /* @__PURE__ */ record('skin', {
  maps: { uv: 'vec2', uv1: 'vec2' },
  paint: { color: 'vec4' },
  // For nodes: its place in its geometry, and its vertex colour even if the material has no use for that.
  source: { place: 'vec3', redGreen: 'shares', blueAlpha: 'shares' },
})

/** The `height` of a piece that hangs, with no ground to lie on or to shade. */
export const HANGING = 1000
