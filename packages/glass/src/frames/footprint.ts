// Finds the part of a pane that lies within a shape. It only asks where points of the pane are, so any form will do.
import { Box2, Matrix4, Vector2, Vector3 } from 'three'
import { TURN } from '#fracture'
import { boxOf, type Convex, gapBetween } from '../shapes/Convex.js'
import type { PaneFrame } from './PaneFrame.js'

/** The pane is searched in squares, so many to the length of the shape or of the pane, but no narrower than so many metres. */
const SQUARES = 40
const LEAST_SQUARE = 0.001
/** A curved pane starts as so many squares to its side, each of which may reach this many times as far as a flat one. */
const CURVED_START = 8
const CURVED_REACH = 1.5
/** A patch is given by its furthest points in so many directions. */
const DIRECTIONS = 16
const MOST_PATCHES = 32
/** More squares than lie along a side. */
const ROW = 2 ** 24
const STILL = /* @__PURE__ */ new Vector3()

/** For each patch of a pane within a shape, points whose hull covers it, as a command's `paths` has them. */
export function footprintOf(frame: PaneFrame, shape: Convex): number[][] {
  const bounds = new Box2()
  const { min, max } = frame.sheet.bounds
  for (const x of [min.x, max.x])
    for (const y of [min.y, max.y]) bounds.expandByPoint(new Vector2(x, y).applyMatrix3(frame.fromSheet))
  const side = Math.max(...bounds.getSize(new Vector2()))
  const length = Math.max(...boxOf(shape).getSize(new Vector3()))
  const finest = Math.max(Math.min(length, side) / SQUARES, LEAST_SQUARE, (2 * side) / ROW)
  const across = 2 ** Math.ceil(Math.log2(Math.max(side / finest, CURVED_START)))
  const squares = squaresWithin(frame, shape, bounds.min, side / across, across)
  return patchesOf(squares)
    .slice(0, MOST_PATCHES)
    .map((patch) =>
      extremesOf(patch).flatMap((corner) =>
        corner
          .multiplyScalar(side / across)
          .add(bounds.min)
          .toArray(),
      ),
    )
}

/** Each as its row times `ROW`, plus its column. */
function squaresWithin(frame: PaneFrame, shape: Convex, origin: Vector2, width: number, across: number): Set<number> {
  const { elements: e } = frame.fromSheet.clone().invert()
  const toSheet = new Matrix4(e[0], e[3], 0, e[6], e[1], e[4], 0, e[7], 0, 0, 1, 0, 0, 0, 0, 1)
  const stretch = Math.max(...[0, 1, 3, 4].map((i) => Math.abs(e[i])))
  const meshToWorld = frame.meshToWorld()
  const plane = frame.sheet.isPlanar ? frame.sheetAt(0, 0, meshToWorld).multiply(toSheet) : null
  const reach = shape.radius + frame.depth
  const [middle, corner, gap] = [new Vector3(), new Vector3(), new Vector3()]
  const found = new Set<number>()
  const search = (column: number, row: number, span: number) => {
    const half = (span * width) / 2
    const [x, y] = [origin.x + column * width + half, origin.y + row * width + half]
    const onSheet = middle.set(x, y, 0).applyMatrix4(toSheet)
    if (!plane && frame.sheet.bounds.distanceToPoint(new Vector2(onSheet.x, onSheet.y)) > 2 * half * stretch) return
    const toWorld = plane ?? frame.sheetAt(onSheet.x, onSheet.y, meshToWorld).multiply(toSheet)
    middle.set(x, y, 0).applyMatrix4(toWorld)
    const radius = Math.max(
      corner
        .set(x + half, y + half, 0)
        .applyMatrix4(toWorld)
        .distanceTo(middle),
      corner
        .set(x + half, y - half, 0)
        .applyMatrix4(toWorld)
        .distanceTo(middle),
    )
    if (
      gapBetween([middle], shape.points, STILL, gap).length() >
      reach + radius * (plane || span === 1 ? 1 : CURVED_REACH)
    )
      return
    if (span === 1) return void found.add(row * ROW + column)
    for (let i = 0; i < 4; i++) search(column + ((i & 1) * span) / 2, row + ((i >> 1) * span) / 2, span / 2)
  }
  const span = plane ? across : across / CURVED_START
  for (let row = 0; row < across; row += span)
    for (let column = 0; column < across; column += span) search(column, row, span)
  return found
}

/** The squares that touch one another. It empties the set. */
function patchesOf(squares: Set<number>): number[][] {
  const patches: number[][] = []
  for (const first of squares) {
    const patch = [first]
    squares.delete(first)
    for (const square of patch)
      for (const step of [1, -1, ROW, -ROW]) if (squares.delete(square + step)) patch.push(square + step)
    patches.push(patch)
  }
  return patches
}

/** Their outermost corners, in squares. */
function extremesOf(patch: readonly number[]): Vector2[] {
  const corners = Array.from({ length: DIRECTIONS }, (_, i) => {
    const [x, y] = [Math.cos((TURN * (i + 0.5)) / DIRECTIONS), Math.sin((TURN * (i + 0.5)) / DIRECTIONS)]
    const reachOf = (square: number) => x * (square % ROW) + y * Math.floor(square / ROW)
    return patch.reduce((a, b) => (reachOf(b) > reachOf(a) ? b : a)) + Number(x > 0) + ROW * Number(y > 0)
  })
  return [...new Set(corners)].map((corner) => new Vector2(corner % ROW, Math.floor(corner / ROW)))
}
