// What the shape of a part, and what it lies on, say of it.
import {
  Box3,
  type BufferAttribute,
  type Material,
  Matrix3,
  Matrix4,
  type Mesh,
  Object3D,
  Triangle,
  Vector3,
} from 'three'
import { attempt, FitError } from '../fit/FitError.js'
import { after, type Body, type Patch, Surface } from '../fit/Surface.js'
import { localBoxOf } from '../level/bounds.js'
import { BoxGrid } from '../level/BoxGrid.js'
import { unlimited } from '../base/Budget.js'
import { type Contact, Solid } from '../level/Solid.js'
import { isOwnGlass, rangesOf } from '../scene/glassMaterials.js'
import { isOpaque } from '../scene/opacity.js'
import { instancesOf, isBatched, lastMatrixOf } from '../scene/placement.js'
import { Name } from './words.js'

/** A face with less area than this, over the square of the way round it, is a strip or a ring. A square has 1/16. */
const SLENDER = 0.02
/** It is flat if its mean normal is this long. */
const FLAT = 0.6
/** A panel is a flat patch with more than this share of its body's area. A cube's side has a sixth. */
const PANEL = 0.2
/** It is upright if the cosine between its normal and the vertical is below this. */
const UPRIGHT = 0.9
/** Glass that is painted on is not modelled with more triangles than this. */
const MOST_IN_PANELS = 500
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

/** Whether the patches that pass a test have most of a part's area. */
function isMostly(mesh: Mesh, material: Material, test: (patch: Patch, body: Body, surface: Surface) => boolean) {
  const surface = surfaceOf(mesh, material)
  if (surface instanceof FitError) return false
  let balance = 0
  for (const body of surface.bodies())
    for (const patch of body.patches) balance += test(patch, body, surface) ? patch.area : -patch.area
  return balance > 0
}

const isFlat = ({ facing, area }: Patch) => facing.length() > FLAT * area

/** Whether most of it is flat strips and rings. */
export const isFrame = (mesh: Mesh, material: Material): boolean =>
  isMostly(
    mesh,
    material,
    (patch, _, surface) => isFlat(patch) && patch.area < SLENDER * perimeterOf(surface, patch) ** 2,
  )

/** Whether most of it is single faces, with no back or sides. */
export const isSheets = (mesh: Mesh, material: Material): boolean =>
  isMostly(mesh, material, (patch, { area }) => isFlat(patch) && patch.area > FLAT * area)

/** Whether most of it is a few upright sheets or slabs. */
export function isPanels(mesh: Mesh, material: Material): boolean {
  const { index, attributes } = mesh.geometry
  const corners = (index ?? (attributes.position as BufferAttribute | undefined))?.count ?? 0
  const own = rangesOf(mesh, material).reduce((sum, { count }) => sum + Math.min(count, corners), 0)
  const isUpright = ({ facing }: Patch) => Math.abs(facing.dot(Object3D.DEFAULT_UP)) < UPRIGHT * facing.length()
  const isPanel = (patch: Patch, { area }: Body) => isFlat(patch) && isUpright(patch) && patch.area > PANEL * area
  return own <= 3 * MOST_IN_PANELS && isMostly(mesh, material, isPanel)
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

/** The meshes of a model: what they are called, and what lies on what. */
export class Surroundings {
  #grid: BoxGrid<{ readonly mesh: Mesh; readonly box: Box3 }> | null = null
  readonly #names = new Map<string, Name>()

  constructor(private readonly meshes: readonly Mesh[]) {}

  /** Each is read once, as a level repeats a few of them many times. */
  nameOf(named: { readonly name: string } | null): Name {
    const text = named?.name ?? ''
    if (!this.#names.has(text)) this.#names.set(text, new Name(text))
    return this.#names.get(text)!
  }

  /** Whether a part lies all over on something opaque, or on glass that has a better claim. */
  isCoating(mesh: Mesh, material: Material): boolean {
    if (isBatched(mesh) || instancesOf(mesh).length === 0 || !('position' in mesh.geometry.attributes)) return false
    const box = boxOf(mesh, 0)
    const gap = Math.min(COATING_GAP * widthOf(box), WIDEST_GAP)
    const bears = (other: { mesh: Mesh; box: Box3 }) =>
      other.mesh !== mesh &&
      ([other.mesh.material].flat().some(isOpaque) ||
        this.#isCalledGlass(other.mesh) ||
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

  #isCalledGlass(mesh: Mesh): boolean {
    const materials = [mesh.material].flat()
    return materials.some(isOwnGlass) || [mesh, ...materials].some((named) => this.nameOf(named).hintsAtGlass)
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
