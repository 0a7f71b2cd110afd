// The records of loose shards. Positions are in world space, and times in seconds from each burst's hit.
import { record } from './schema.js'

export const GRAVITY = 9.81
/** Seconds that a piece takes to fade. */
export const FADE = 0.8
/** The side of the table of stained colours, in texels: twice as many as there is room for pieces. */
export const STAINS_SIDE = 256
/** A piece that has come down skids as far as it would go in this many seconds. */
export const SKID_SECONDS = 0.1

/** The pieces that one hit brought down. */
export const BURST = /* @__PURE__ */ record('burst', {
  clock: { age: 'float', body: 'float', roughness: 'float' },
  paint: { color: 'vec3', isStained: 'uint' },
})

/** What a piece is doing: it is in the air, lies on something, or is moved by an engine. */
export const PIECE_THROWN = 0
export const PIECE_LYING = 1
export const PIECE_DRIVEN = 2

/** A piece on the leg of its path that it is on now. */
export const PIECE = /* @__PURE__ */ record('piece', {
  place: { position: 'vec3', start: 'float' },
  throw: { velocity: 'vec3', fadesAt: 'float' },
  // As in a `Leg`. Once it lies, `ground` is the normal of what it lies on, as two shares: x and z.
  turn: { spin: 'vec3', ground: 'shares' },
  stance: { rotation: 'vec4' },
  // Its normal in the pane, as shares. `carrier` is one more than the slot of its `CARRIER`, or 0.
  traits: { normal: 'shares', normalZ: 'share', state: 'tag', burst: 'uint', stain: 'uint', carrier: 'uint' },
})

/** The rows of a matrix, from where pieces came to rest to where they have been carried. */
export const CARRIER = /* @__PURE__ */ record('carrier', { x: { toX: 'vec4' }, y: { toY: 'vec4' }, z: { toZ: 'vec4' } })

/** Four to a quad: its offset from the piece's centre. `owner` is the piece plus one, over a byte of edge share. */
export const CORNER = /* @__PURE__ */ record('corner', { all: { offset: 'vec3', owner: 'uint' } })

/** One for each corner, in glass that has maps or vertex colours. */
export const SKIN = /* @__PURE__ */ record('skin', { maps: { uv: 'vec2', uv1: 'vec2' }, paint: { color: 'vec4' } })
