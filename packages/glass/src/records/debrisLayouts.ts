// The records of loose shards. Positions are in world space, and times in seconds from each burst's hit.
import { record } from './schema.js'

export const GRAVITY = 9.81
/** Seconds that a piece takes to fade. */
export const FADE = 0.8
/** The side of the table of stained colours, in texels: twice as many as there is room for pieces. */
export const STAINS_SIDE = 256

/** The pieces that one hit brought down. */
export const BURST = /* @__PURE__ */ record('burst', {
  clock: { age: 'float', lifetime: 'float', body: 'float', roughness: 'float' },
  paint: { color: 'vec3', isStained: 'uint' },
})

export const PIECE = /* @__PURE__ */ record('piece', {
  // Where and when it leaves, how fast, and for how long it flies.
  place: { position: 'vec3', start: 'float' },
  throw: { velocity: 'vec3', flight: 'float' },
  // An axis as long as its radians a second, then the share of its speed that a bounce keeps. Once an engine drives
  // it, its rotation as a quaternion.
  turn: { spin: 'vec4' },
  // Its normal, as shares; whether an engine drives it; its burst; and its place in the table of stains.
  traits: { normal: 'shares', normalZ: 'share', isDriven: 'tag', burst: 'uint', stain: 'uint' },
})

/** Four to a quad: its offset from the piece's centre. `owner` is the piece plus one, over a byte of edge share. */
export const CORNER = /* @__PURE__ */ record('corner', { all: { offset: 'vec3', owner: 'uint' } })
