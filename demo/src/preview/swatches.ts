import { Color, type Intersection, type Mesh, type MeshStandardMaterial, Vector2 } from 'three'
import type { TriangleInfo } from 'three-shatter'
import type { Swatch } from '../examples/level.js'

/** A texture is read at this many pixels a side. */
const SIDE = 256
/** Neighbours within one swatch differ by no more than this, out of 255, so a gradient is one swatch. */
const SMOOTH = 9

/** The triangle that a ray met, as `triangles` is given it. */
export function triangleAt({ object, face }: Intersection): Omit<TriangleInfo, 'index'> {
  const mesh = object as Mesh
  const material = mesh.material as MeshStandardMaterial
  const mean = (name: string, part: number) =>
    [face!.a, face!.b, face!.c].reduce(
      (sum, vertex) => sum + (mesh.geometry.getAttribute(name)?.getComponent(vertex, part) ?? 0),
      0,
    ) / 3
  const color = material.color.clone()
  if (material.vertexColors) color.multiply(new Color(mean('color', 0), mean('color', 1), mean('color', 2)))
  return { mesh, color, uv: new Vector2(mean('uv', 0), mean('uv', 1)) }
}

/** The swatch that a triangle is painted from, or null if its material is one plain colour. */
export function swatchOf({ mesh, uv, color }: Omit<TriangleInfo, 'index'>): Swatch | null {
  const { name, map, vertexColors } = mesh.material as MeshStandardMaterial
  if (!map) return vertexColors ? { material: name, color: color.getHex() } : null
  const brush = new OffscreenCanvas(SIDE, SIDE).getContext('2d')!
  brush.imageSmoothingEnabled = false
  brush.drawImage(map.image as ImageBitmap, 0, 0, SIDE, SIDE)
  const { data } = brush.getImageData(0, 0, SIDE, SIDE)
  const { x, y } = map
    .transformUv(uv.clone())
    .multiplyScalar(SIDE)
    .floor()
    .clampScalar(0, SIDE - 1)
  /** How many pixels the swatch runs on for, one way. */
  const run = (dx: number, dy: number) => {
    const at = (steps: number) => 4 * ((y + dy * steps) * SIDE + x + dx * steps)
    const isSmooth = (steps: number) =>
      [0, 1, 2].every((part) => Math.abs(data[at(steps) + part] - data[at(steps + 1) + part]) <= SMOOTH)
    const room = dx + dy > 0 ? SIDE - 1 - (dx ? x : y) : dx ? x : y
    let steps = 0
    while (steps < room && isSmooth(steps)) steps++
    return steps
  }
  return {
    material: name,
    box: [x - run(-1, 0), y - run(0, -1), x + 1 + run(1, 0), y + 1 + run(0, 1)].map((edge) => edge / SIDE),
  }
}
