import { Box3, type Mesh, type Scene, type Sphere, Vector3 } from 'three'
import { instancesNear } from './bounds.js'
import { type Budget, COST } from '../base/Budget.js'
import { breakableMaterialOf } from '../scene/glassMaterials.js'
import { type MeshFilter, shownMeshes } from '../scene/opacity.js'
import { isSkinned } from '../scene/placement.js'
import { type Contact, Solid, solidTrianglesOf } from './Solid.js'
import type { Accepts } from '../shapes/TriangleTree.js'

/** Solids are listed by cubes of this many metres. */
const CELL = 2
/** More cells than lie along any side of the space that shards reach. */
const WRAP = 65_536
/** The steps over which the solids' speeds become known. */
const STEPS_TO_WATCH = 3

/** Solids are looked for within this many metres of where shards are, and again once a shard is beyond the second. */
const RANGE = 16
const WELL_WITHIN = 11
/** What is all within this many metres of a pane is its frame, and no ground. */
const FRAME = 0.6

/** Tells which of the glass of a mesh shards can land on; null if none. */
export type GlassFloors = (mesh: Mesh, instance: number, up: Vector3) => Accepts | null

/** An endless upright cylinder. */
interface Column {
  readonly centre: Vector3
  readonly up: Vector3
}

const reach = /* @__PURE__ */ new Box3()
const start = /* @__PURE__ */ new Vector3()
const end = /* @__PURE__ */ new Vector3()
const middle = /* @__PURE__ */ new Vector3()

const offset = /* @__PURE__ */ new Vector3()

const distanceTo = ({ centre, up }: Column, point: Vector3) => offset.subVectors(point, centre).cross(up).length()

/** The solids of a scene that are near shards in the air. It holds none at other times. */
export class Level {
  readonly #byMesh = new Map<Mesh, Map<number, Solid>>()
  readonly #solids: Solid[] = []
  /** Those that have ever moved are in no cell. */
  readonly #movers = new Set<Solid>()
  readonly #cells = new Map<number, Solid[]>()
  /** Where solids are still to be looked for. */
  #wanted: Column[] = []
  /** Where they have been, or are about to be, with the latest to be used first. */
  #covered: Column[] = []
  #filter: MeshFilter | null = null
  #time = 0
  #stepsWatched = 0

  constructor(
    private readonly scene: Scene,
    private readonly glassFloors: GlassFloors,
  ) {}

  /** Whether it has watched its solids for long enough to know how they move. */
  get knowsSpeeds(): boolean {
    return this.#stepsWatched >= STEPS_TO_WATCH
  }

  /** Asks for the solids above, below and round a point, from the next step on. */
  want(centre: Vector3, up: Vector3): void {
    const covered = this.#covered
    for (let i = 0; i < covered.length; i++) {
      if (distanceTo(covered[i], centre) > WELL_WITHIN) continue
      if (i > 0) covered.unshift(...covered.splice(i, 1))
      return
    }
    covered.unshift({ centre: centre.clone(), up })
    this.#wanted.push(covered[0])
  }

  /** Whether anything but a pane's own frame reaches lower than its middle. */
  hasGroundUnder(pane: Box3, up: Vector3): boolean {
    const framed = pane.clone().expandByScalar(FRAME)
    const height = pane.getCenter(middle).dot(up)
    const extent = up.clone().set(Math.abs(up.x), Math.abs(up.y), Math.abs(up.z))
    const isLower = (bounds: Box3) => !(bounds.getCenter(start).dot(up) - bounds.getSize(end).dot(extent) / 2 >= height)
    return this.#solids.some(({ mesh, bounds }) => Solid.mayBe(mesh) && !framed.containsBox(bounds) && isLower(bounds))
  }

  step(seconds: number, filter: MeshFilter | null): void {
    this.#time += seconds
    this.#filter = filter
    if (seconds > 0) this.#stepsWatched++
    for (const solid of this.#solids) {
      if (!solid.follow(this.#time) || this.#movers.has(solid)) continue
      this.#movers.add(solid)
      this.#cells.clear()
    }
    if (this.#wanted.length > 0) this.#gather()
  }

  clear(): void {
    this.#wanted.length = this.#covered.length = 0
    this.#filter = null
    if (this.#stepsWatched === 0 && this.#solids.length === 0) return
    for (const held of [this.#byMesh, this.#movers, this.#cells]) held.clear()
    this.#solids.length = this.#stepsWatched = 0
  }

  /**
   * Finds the first solid along a segment, whose ends are passed so many seconds from now. Returns false if the budget
   * ran out first.
   */
  cast(from: Vector3, to: Vector3, leaves: number, arrives: number, contact: Contact, budget: Budget): boolean {
    budget.units -= COST.cast
    this.want(to, this.#covered[0].up)
    if (this.#wanted.length > 0) this.#gather()
    contact.share = 1
    contact.solid = null
    reach.min.copy(from).min(to)
    reach.max.copy(from).max(to)
    const isShort = from.distanceToSquared(to) <= CELL * CELL
    for (const solid of isShort ? this.#solidsAt(reach.getCenter(middle)) : this.#solids) {
      if (!reach.intersectsBox(solid.bounds) || (!isShort && this.#movers.has(solid))) continue
      if (!solid.cast(from, to, contact, budget)) return false
    }
    for (const solid of this.#movers) {
      // The segment as the solid sees it, standing where it is now.
      solid.motion.velocityAt(from, start).multiplyScalar(-leaves).add(from)
      solid.motion.velocityAt(to, end).multiplyScalar(-arrives).add(to)
      reach.min.copy(start).min(end)
      reach.max.copy(start).max(end)
      budget.units -= COST.visitNode
      if (reach.intersectsBox(solid.bounds) && !solid.cast(start, end, contact, budget)) return false
    }
    return true
  }

  /** The still solids that a short segment may meet, if its middle is at a point. */
  #solidsAt(point: Vector3): Solid[] {
    const { x, y, z } = point.divideScalar(CELL).floor()
    const key = (x * WRAP + y) * WRAP + z
    let solids = this.#cells.get(key)
    if (!solids) {
      const cell = new Box3(point.clone().subScalar(0.5), point.clone().addScalar(1.5))
      for (const corner of [cell.min, cell.max]) corner.multiplyScalar(CELL)
      solids = this.#solids.filter((solid) => cell.intersectsBox(solid.bounds) && !this.#movers.has(solid))
      this.#cells.set(key, solids)
    }
    return solids
  }

  #gather(): void {
    const filter = this.#filter
    const wanted = this.#wanted
    this.#wanted = []
    const isNear = ({ center, radius }: Sphere) => wanted.some((column) => distanceTo(column, center) < radius + RANGE)
    for (const mesh of shownMeshes([this.scene])) {
      const instances = instancesNear(mesh, isNear)
      const hasGlass = !isSkinned(mesh) && breakableMaterialOf(mesh) !== undefined
      const hasWalls = instances.length > 0 && Solid.mayBe(mesh)
      if (instances.length === 0 || !(hasGlass || hasWalls) || (filter && !filter(mesh))) continue
      const known = this.#byMesh.get(mesh) ?? new Map<number, Solid>()
      for (const instance of instances.filter((instance) => !known.has(instance))) {
        const isWall = hasWalls ? solidTrianglesOf(mesh, instance) : null
        const isFloor = hasGlass ? this.glassFloors(mesh, instance, wanted[0].up) : null
        if (!isWall && !isFloor) continue
        const accepts: Accepts = (triangle, point, normal) =>
          Boolean(isWall?.(triangle) || isFloor?.(triangle, point, normal))
        known.set(instance, new Solid(mesh, instance, this.#time, accepts))
        this.#byMesh.set(mesh, known)
        this.#solids.push(known.get(instance)!)
        this.#stepsWatched = 0
      }
    }
    if (this.#stepsWatched === 0) this.#cells.clear()
  }
}
