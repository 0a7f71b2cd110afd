// Glass that is only some of a mesh's triangles, as in a kit that is painted from one texture.
import { type BufferAttribute, Color, type Mesh, Vector2 } from 'three'
import type { Range } from '../fit/weld.js'
import { materialOf } from '../scene/glassMaterials.js'

/** A triangle, as the function `triangles` is given it. The object is used again for the next. */
export interface TriangleInfo {
  /** The mesh that it is in. */
  mesh: Mesh
  /** Its number, as a raycast's `faceIndex` has it. */
  index: number
  /** At its middle, as a raycast's `uv` has it; or 0, 0. */
  readonly uv: Vector2
  /** Its material's colour times its vertex colours. Textures have no part in it. */
  readonly color: Color
}

export type TriangleTest = (triangle: TriangleInfo) => boolean

/** The runs of triangles within some others that pass a test. */
export function rangesPassing(test: TriangleTest, mesh: Mesh, within: readonly Range[]): Range[] {
  const { index, attributes } = mesh.geometry
  const { position, uv, color } = attributes as Partial<Record<string, BufferAttribute>>
  const info: TriangleInfo = { mesh, index: 0, uv: new Vector2(), color: new Color() }
  const vertexAt = (corner: number) => index?.getX(corner) ?? corner
  const mean = (values: BufferAttribute, corner: number, part: number) =>
    (values.getComponent(vertexAt(corner), part) +
      values.getComponent(vertexAt(corner + 1), part) +
      values.getComponent(vertexAt(corner + 2), part)) /
    3
  const ranges: { start: number; count: number }[] = []
  const painted = new Color()
  for (const { start, count } of within) {
    const material = materialOf(mesh, start / 3)
    const end = Math.min(start + count, (index ?? position)?.count ?? 0)
    for (let corner = start; corner + 2 < end; corner += 3) {
      info.index = corner / 3
      if (uv) info.uv.set(mean(uv, corner, 0), mean(uv, corner, 1))
      info.color.set((material as { color?: Color }).color ?? 0xffffff)
      if (color && material.vertexColors)
        info.color.multiply(painted.setRGB(mean(color, corner, 0), mean(color, corner, 1), mean(color, corner, 2)))
      if (!test(info)) continue
      const last = ranges.at(-1)
      if (last && last.start + last.count === corner) last.count += 3
      else ranges.push({ start: corner, count: 3 })
    }
  }
  return ranges
}

/** The rest of some runs of triangles. @param taken In order, as `rangesPassing` gives them. */
export function rangesBeside(taken: readonly Range[], within: readonly Range[]): Range[] {
  return within.flatMap(({ start, count }) => {
    const inner = taken.filter((range) => range.start >= start && range.start < start + count)
    const starts = [start, ...inner.map((range) => range.start + range.count)]
    const rest = starts.map((from, i) => ({ start: from, count: (inner.at(i)?.start ?? start + count) - from }))
    return rest.filter((range) => range.count > 0)
  })
}
