import { BufferAttribute, type BufferGeometry } from 'three'

/** Makes a geometry draw a run of quads whose shader finds everything from `gl_VertexID`, four to a quad. */
export function drawQuads(geometry: BufferGeometry, first: number, count: number): void {
  if (!geometry.index || geometry.index.count < 6 * (first + count)) {
    const index = new Uint32Array(6 * Math.ceil((first + count) * 1.5))
    for (let i = 0; i < index.length; i++) index[i] = 4 * Math.floor(i / 6) + CORNERS[i % 6]
    // Only disposing makes three let go of the old index.
    geometry.dispose()
    geometry.setIndex(new BufferAttribute(index, 1))
  }
  geometry.setDrawRange(6 * first, 6 * count)
}

/** The same, for quads that each take their first and last corners from one number, and the two between from the next. */
export function drawSpans(geometry: BufferGeometry, pairs: readonly number[]): void {
  const index = new Uint32Array(3 * pairs.length)
  for (let i = 0; i < index.length; i++) {
    const corner = CORNERS[i % 6]
    index[i] = 4 * pairs[2 * ((i / 6) | 0) + (corner === 1 || corner === 2 ? 1 : 0)] + corner
  }
  geometry.dispose()
  geometry.setIndex(new BufferAttribute(index, 1))
  geometry.setDrawRange(0, index.length)
}

export const drawTheseQuads = (geometry: BufferGeometry, quads: readonly number[]): void =>
  drawSpans(
    geometry,
    quads.flatMap((quad) => [quad, quad]),
  )

const CORNERS = [0, 1, 2, 0, 2, 3]
