// The records through which a mesh's vertices find their pane. Addresses count from the start of the atlas.
import { record } from './schema.js'

/** A directory starts with one of these for each instance of the mesh. */
export const INSTANCE = /* @__PURE__ */ record('instance', {
  all: {
    // Its first `ENTRY`, counted from the directory's start; 0 if none of its panes has cracks.
    entries: 'uint',
    // Its table of `VERTEX` records, and the vertices that the table covers.
    vertices: 'uint',
    firstVertex: 'uint',
    vertexCount: 'uint',
  },
})

/** One for each pane of an instance. */
export const ENTRY = /* @__PURE__ */ record('entry', {
  // The pane's block, or 0 if it has none; its time; the layer of its density map, or -1; and in hollow glass, the first
  // piece of its `PROFILE`.
  state: { block: 'uint', time: 'float', layer: 'float', profile: 'uint' },
  // From a point on the sheet to each coordinate on the pane. In hollow glass, from a position to the vessel's space.
  across: { toX: 'vec4' },
  up: { toY: 'vec4' },
  out: { toZ: 'vec4' },
  // Of hollow glass: the metres to a radian and to a unit of its profile, where that starts, and its layout's `bend`.
  cone: { girth: 'float', scale: 'float', start: 'float', bend: 'float' },
})

/** A straight piece of the profile of hollow glass, in radius and height. */
export const PROFILE = /* @__PURE__ */ record('profile', { all: { from: 'vec2', step: 'vec2' } })

/** Hollow glass is cut open this many radians round from its first hit: out of sight, yet clear of a bullet's way out. */
export const SEAM = -2.2

/** A vertex's point on its flat sheet, that sheet's index, and what the vertex is part of; 0 if it is not glass. */
export const VERTEX = /* @__PURE__ */ record('vertex', { all: { point: 'vec2', sheet: 'uint', part: 'uint' } })

/** An open sheet; a face of a thin solid; the rim of one. */
export const PART_SHEET = 1
export const PART_SOLID = 2
export const PART_RIM = 3
