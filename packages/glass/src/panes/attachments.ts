// Stickers, knobs, labels and corks: the parts of other meshes that go with a pane.
import { Box3, type Matrix4, type Mesh, Object3D, Sphere, Vector3 } from 'three'
import { Fit, gripOf } from '../fit/Fit.js'
import type { Form } from '../fit/Form.js'
import type { Grip } from '../fit/Grip.js'
import { LEAST_GAP } from '../fit/sheetGrip.js'
import { type Findings, type Held, type Source, stuckAmong } from '../fit/stuck.js'
import { localBoxOf, localSphereOf } from '../level/bounds.js'
import type { Listing, Listings } from '../level/Listings.js'
import { breakableMaterialOf, materialOf } from '../scene/glassMaterials.js'
import { isDrawn, isOpaque } from '../scene/opacity.js'
import {
  instanceToWorld,
  isBatched,
  isInstanced,
  isLOD,
  isPosed,
  isUnder,
  modelOf,
  rangeOf,
} from '../scene/placement.js'
import type { Pane } from './Pane.js'
import { authoredOptions } from './resolve.js'

/** A parent with more children than this is a level or a shelf, and no one object. */
const MOST_PARTS = 64
/** A small part's bounds are at most this many times as wide as those of its glass. */
const LARGEST = 1.5
/** Glass lies if its normal rises more than this. */
const LYING = 0.7
/** The searches that are kept for each pair of geometries, as a thing that moves is never in one place twice. */
const MOST_REMEMBERED = 64
/** Places that agree to this share of the gap are the same. */
const PRECISION = 0.02
/** Where a matrix's elements turn from its axes to its shift. */
const SHIFT = 12

/** Whether an instance is of a pane's model. It is told if that is no larger than the glass. */
export type IsRelated = (listing: Listing, isSmall: boolean) => boolean

interface Terms {
  readonly isFree: (listing: Listing) => boolean
  /** Whether a vertex of the geometry already goes with some glass. */
  readonly isTaken: (listing: Listing, vertex: number) => boolean
  readonly isRelated: IsRelated
}

/** The triangles of one instance of a mesh that go with a pane. */
export interface Attachment {
  readonly mesh: Mesh
  readonly instance: number
  /** Its vertices are counted from the instance's first. */
  readonly fit: Fit
  /** From its geometry to that of the glass, and to the space of the pane's grip. */
  readonly toGlass: Matrix4
  readonly toSpace: Matrix4
  /** Round those triangles, in its geometry. */
  readonly sphere: Sphere
  /** Whether the whole mesh is a part of hollow glass. */
  readonly isLabel: boolean
}

interface Memory extends Findings {
  /** By the lumps that were held, and where. */
  readonly fits: Map<string, Fit>
}

/** Clones of a model are searched once: by each stance of a form, then by each other geometry and where that stood. */
const grips = new WeakMap<Form, Map<string, Grip>>()
const memories = new WeakMap<Grip, WeakMap<object, Map<string, Memory>>>()

/** Those that it does not have yet. */
export function stuckTo(pane: Pane, listings: Listings, terms: Terms): Attachment[] {
  const { sheet } = pane.frame
  const toWorld = pane.frame.meshToWorld()
  if (isPosed(pane.mesh) || toWorld.determinant() === 0) return []
  const grip = gripAt(sheet, toWorld)
  const near = listings.within(grip.reach.clone().applyMatrix4(grip.toSpace.clone().invert().premultiply(toWorld)))
  const fromWorld = toWorld.invert()
  const sources = near.flatMap((listing) =>
    mayStick(listing.mesh) && terms.isFree(listing) ? sourceOf(listing, pane, grip, fromWorld, terms.isRelated) : [],
  )
  return stuckAmong(grip, sources).flatMap((all, i) => {
    const { listing, firstVertex, findings, toGlass, toSpace, isBeside } = sources[i]
    const { mesh, instance } = listing
    const held = all.filter(([{ vertices }]) => !terms.isTaken(listing, firstVertex + vertices[0]))
    if (held.length === 0 || isMarkedToStay(mesh)) return []
    const key = held.map(([{ places }, [{ x, y }]]) => [places[0], x, y]).join()
    const fit = recall(findings.fits, key, () => Fit.ofStuck(sheet, grip, held))
    const sphere = boxRound(held).applyMatrix4(toSpace.clone().invert()).getBoundingSphere(new Sphere())
    return { mesh, instance, fit, toGlass, toSpace, sphere, isLabel: pane.isHollow && isBeside }
  })
}

export const isMarkedToStay = (mesh: Mesh): boolean =>
  authoredOptions(mesh, [mesh.material].flat()[0]).breakable === false

const mayStick = (mesh: Mesh) => !isPosed(mesh) && [mesh.material].flat().some(isDrawn)
const boxRound = (held: readonly Held[]) => held.reduce((all, [{ box }]) => all.union(box), new Box3())

function gripAt(form: Form, toWorld: Matrix4): Grip {
  const normal = new Vector3().setFromMatrixColumn(form.frameAt(0, 0, toWorld), 2)
  const isLying = Math.abs(normal.dot(Object3D.DEFAULT_UP)) >= LYING
  const scale = [...new Vector3().setFromMatrixScale(toWorld)].map((value) => value.toPrecision(2))
  if (!grips.has(form)) grips.set(form, new Map())
  return recall(grips.get(form)!, [scale, isLying].join(), () => gripOf(form, toWorld, true, isLying))
}

/** None if it is out of reach. @param fromWorld To the glass's geometry. */
function sourceOf(listing: Listing, pane: Pane, grip: Grip, fromWorld: Matrix4, isRelated: IsRelated) {
  const { mesh, instance } = listing
  const { geometry } = mesh
  const glass = pane.mesh
  const toGlass = instanceToWorld(mesh, instance).premultiply(fromWorld)
  const toSpace = toGlass.clone().premultiply(grip.toSpace)
  // It measures the geometry, however large that is.
  const isSmall = isSmallPart(pane, listing, toGlass)
  const box = localBoxOf(mesh, instance)
  const size = box.min.length() + box.max.length()
  if (!box.applyMatrix4(toSpace).intersectsBox(grip.reach)) return []
  const { start, count, vertexStart = 0 } = rangeOf(mesh, instance)
  const isInObject = isSmall && !isBatched(mesh) && isUnder(mesh, objectOf(glass))
  // Instances are beside instances, one for one.
  const isBeside = isInObject && isInstanced(mesh) === isInstanced(glass) && instance === pane.instance
  const isPart =
    isBeside && (isUnder(mesh, glass) || (mesh.parent === glass.parent && mesh.matrix.equals(glass.matrix)))
  const ties = { isPart, isBeside, isRelated: isRelated(listing, isSmall), isInModel: modelOf(mesh) === modelOf(glass) }
  const isClear = (place: number) => !isOpaque(materialOf(mesh, place))

  if (!memories.has(grip)) memories.set(grip, new WeakMap())
  const byGeometry = memories.get(grip)!
  if (isSmall && !byGeometry.has(geometry)) byGeometry.set(geometry, new Map())
  const { position } = geometry.attributes
  const { version } = 'data' in position ? position.data : position
  const place = toSpace.elements.map((value, i) =>
    Math.round((value * (i < SHIFT ? size : 1)) / (PRECISION * grip.gap)),
  )
  const key = [place, Object.values(ties), isClear(0), start, version].join()
  // A level's walls are in another place for each pane, and are not worth keeping.
  const known = (isSmall && byGeometry.get(geometry)) || new Map<string, Memory>()
  const findings = recall(known, key, (): Memory => ({ fits: new Map() }))
  const source: Source = {
    ...ties,
    geometry,
    toSpace,
    isClear,
    has: (triangle) => 3 * triangle >= start && 3 * triangle < start + count,
    count: Math.min(count, (geometry.index ?? position).count) / 3,
    firstVertex: vertexStart,
    findings,
  }
  return { ...source, listing, findings, toGlass }
}

function recall<Value>(known: Map<string, Value>, key: string, make: () => Value): Value {
  if (known.has(key)) return known.get(key)!
  if (known.size >= MOST_REMEMBERED) known.clear()
  return known.set(key, make()).get(key)!
}

/** Whether an instance is small and near enough to be a part of some glass. */
function isSmallPart(glass: Pane, other: Listing, toGlass: Matrix4): boolean {
  const [own, its] = [glass, other].map(({ mesh, instance }) => {
    if (!mesh.geometry.boundingSphere && !isBatched(mesh)) mesh.geometry.computeBoundingSphere()
    return localSphereOf(mesh, instance, new Sphere())
  })
  its.applyMatrix4(toGlass)
  return its.radius <= LARGEST * own.radius && own.distanceToPoint(its.center) <= own.radius
}

/** A mesh's parent; or if that is a level or a shelf, the mesh itself. */
export function objectOf(mesh: Mesh): Object3D {
  const { parent } = mesh
  return parent && !('isScene' in parent) && !isLOD(parent) && parent.children.length <= MOST_PARTS ? parent : mesh
}

/**
 * In play, things touch glass by chance. If its model has been searched, only its children are related to it. Otherwise its
 * whole object is, and so are the clones of what has been stuck to glass; but not a ball that is striking it at a world point.
 */
export const isRelatedAtHit =
  (pane: Pane, struck?: Vector3): IsRelated =>
  ({ mesh, box }, isSmall) =>
    (!pane.hasAllKnobs && breakableMaterialOf(mesh) !== undefined) ||
    (isUnder(mesh, pane.hasAllKnobs ? pane.mesh : objectOf(pane.mesh)) &&
      !(isSmall && struck && box.distanceToPoint(struck) < LEAST_GAP))
