// What the shape of a part, and what it lies on, say of it.
import { Box3, type Material, Matrix3, Matrix4, type Mesh, Object3D, Triangle, Vector3 } from 'three'
import { attempt, FitError } from '../fit/FitError.js'
import { after, type Patch, Surface } from '../fit/Surface.js'
import { localBoxOf } from '../level/bounds.js'
import { BoxGrid } from '../level/BoxGrid.js'
import { unlimited } from '../level/Budget.js'
import { type Contact, Solid } from '../level/Solid.js'
import { rangesOf } from '../scene/glassMaterials.js'
import { isOpaque } from '../scene/opacity.js'
import { instancesOf, isBatched, lastMatrixOf } from '../scene/placement.js'

/** A face with less area than this, over the square of the way round it, is a strip or a ring. A square has 1/16. */
const SLENDER = 0.02
/** It is flat if its mean normal is this long. */
const FLAT = 0.6
/** Water is wider each way than this many metres, and less deep than this share of that. */
const WIDEST_FLOOR = 8
const LEVEL = 0.03
/** A slab is less thick than this share of its width. */
const THIN = 0.1
/** A coating is within this share of its size from what it lies on, and no more than so many metres. */
const COATING_GAP = 0.003
const WIDEST_GAP = 0.005
/** It is felt at so many points, and may miss at one. */
const SAMPLES = 8
const EXACT = 1e-3

const surfaceOf = (mesh: Mesh, material: Material) =>
  attempt(() => new Surface(mesh.geometry, rangesOf(mesh, material), new Matrix3().setFromMatrix4(mesh.matrixWorld)))

/** Its area, in square metres. */
export function sizeOfPart(mesh: Mesh, material: Material): number {
  const surface = surfaceOf(mesh, material)
  return surface instanceof FitError ? 0 : surface.areas.reduce((sum, area) => sum + area, 0)
}

/** Whether most of it is flat strips and rings. */
export function isFrame(mesh: Mesh, material: Material): boolean {
  const surface = surfaceOf(mesh, material)
  if (surface instanceof FitError) return false
  let balance = 0
  for (const patch of surface.bodies().flatMap(({ patches }) => patches)) {
    const isStrip = patch.facing.length() > FLAT * patch.area && patch.area < SLENDER * perimeterOf(surface, patch) ** 2
    balance += isStrip ? patch.area : -patch.area
  }
  return balance > 0
}

function perimeterOf(surface: Surface, { triangles }: Patch): number {
  const own = new Set(triangles)
  let perimeter = 0
  for (const corner of triangles.flatMap((triangle) => [3 * triangle, 3 * triangle + 1, 3 * triangle + 2])) {
    let mate = surface.mates[corner]
    while (mate !== corner && !own.has(Math.floor(mate / 3))) mate = surface.mates[mate]
    if (mate === corner) perimeter += surface.pointAt(corner).distanceTo(surface.pointAt(after(corner)))
  }
  return perimeter
}

export function isLikeWater(mesh: Mesh): boolean {
  const { height, least, middle } = sidesOf(mesh)
  return height === least && middle > WIDEST_FLOOR && least < LEVEL * middle
}

export function isUprightSlab(mesh: Mesh): boolean {
  const { height, least, middle } = sidesOf(mesh)
  return height > least && least < THIN * middle
}

/** Of the bounds of its first instance in the world. */
function sidesOf(mesh: Mesh): { height: number; least: number; middle: number } {
  const [instance] = 'position' in mesh.geometry.attributes ? instancesOf(mesh) : []
  const size = instance === undefined ? new Vector3() : boxOf(mesh, instance).getSize(new Vector3())
  const [least, middle] = [...size].sort((a, b) => a - b)
  return { height: Math.abs(size.dot(Object3D.DEFAULT_UP)), least, middle }
}

const boxOf = (mesh: Mesh, instance: number) =>
  localBoxOf(mesh, instance).applyMatrix4(lastMatrixOf(mesh, instance, new Matrix4()))
const widthOf = ({ min, max }: Box3) => min.distanceTo(max)

/** The meshes of a model, for finding what lies on what. */
export class Surroundings {
  #grid: BoxGrid<{ readonly mesh: Mesh; readonly box: Box3 }> | null = null

  /** @param isCalledGlass Whether a mesh is plainly glass, by its names. */
  constructor(
    private readonly meshes: readonly Mesh[],
    private readonly isCalledGlass: (mesh: Mesh) => boolean,
  ) {}

  /** Whether a part lies all over on something opaque, or on glass that has a better claim. */
  isCoating(mesh: Mesh, material: Material): boolean {
    if (isBatched(mesh) || instancesOf(mesh).length === 0 || !('position' in mesh.geometry.attributes)) return false
    const box = boxOf(mesh, 0)
    const gap = Math.min(COATING_GAP * widthOf(box), WIDEST_GAP)
    const bears = (other: { mesh: Mesh; box: Box3 }) =>
      other.mesh !== mesh &&
      ([other.mesh.material].flat().some(isOpaque) ||
        this.isCalledGlass(other.mesh) ||
        widthOf(other.box) > widthOf(box))
    const near = [...this.#listed().within(box.clone().expandByScalar(gap))].filter(bears)
    const solids = near.map((other) => new Solid(other.mesh, 0, 0, () => true))
    let misses = 0
    for (const { point, normal } of solids.length > 0 ? samplesOf(mesh, material) : []) {
      const [from, to] = [gap, -gap].map((metres) => point.clone().addScaledVector(normal, metres))
      const contact: Contact = { share: 1, normal: new Vector3(), solid: null }
      for (const solid of solids) solid.cast(from, to, contact, unlimited())
      // What is exactly in the place of another would flicker, and is no coating of it.
      const lies = contact.solid && Math.abs(contact.share - 0.5) > EXACT
      if (!lies && ++misses > 1) return false
    }
    return solids.length > 0
  }

  #listed() {
    if (this.#grid) return this.#grid
    this.#grid = new BoxGrid()
    for (const mesh of this.meshes)
      if (!isBatched(mesh) && instancesOf(mesh).length > 0 && 'position' in mesh.geometry.attributes)
        this.#grid.add({ mesh, box: boxOf(mesh, 0) })
    return this.#grid
  }
}

/** Points spread over the triangles of a part, in world space. */
function* samplesOf(mesh: Mesh, material: Material): Generator<{ point: Vector3; normal: Vector3 }> {
  const { index, attributes } = mesh.geometry
  const toWorld = lastMatrixOf(mesh, 0, new Matrix4())
  const ranges = rangesOf(mesh, material)
  for (let i = 0; i < SAMPLES && ranges.length > 0; i++) {
    const { start, count } = ranges[i % ranges.length]
    const triangles = Math.min(count, (index ?? attributes.position).count - start) / 3
    const first = start + 3 * Math.floor((triangles * (i + 0.5)) / SAMPLES)
    const [a, b, c] = [first, first + 1, first + 2].map((corner) =>
      new Vector3().fromBufferAttribute(attributes.position, index?.getX(corner) ?? corner).applyMatrix4(toWorld),
    )
    const triangle = new Triangle(a, b, c)
    yield {
      point: triangle.getMidpoint(new Vector3()).lerp([a, b, c][i % 3], 0.5),
      normal: triangle.getNormal(new Vector3()),
    }
  }
}
