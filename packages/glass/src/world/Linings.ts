// Many models are a shell with no inside, through which a hole would show the sky. This draws the back of the shell, dark.
import {
  BackSide,
  BufferGeometry,
  type Camera,
  FrontSide,
  type Matrix4,
  Mesh,
  MeshBasicMaterial,
  type Object3D,
  type Scene,
  Triangle,
  Vector3,
} from 'three'
import type { Pane } from '../panes/Pane.js'
import { standingTrianglesOf } from '../panes/standing.js'
import { isOpaque } from '../scene/opacity.js'
import { instanceToWorld, isPosed, isPresent, lastMatrixOf, sceneOf } from '../scene/placement.js'
import { outwardsOf, shellBehind } from './inside.js'

const DARK = 0x16181c
/** As a share of a lining's radius. */
const WELL_WITHIN = 0.7

/** The dark inside of one shell. It is in the space of the pane that it was made for. */
class Lining extends Mesh {
  /** The cracked panes through which it may be seen. */
  readonly panes = new Set<Pane>()
  /** Whether a pane of the shell has been hit or mended since its geometry was made. */
  isStale = true

  /** @param faces As `shellBehind` gives them. */
  constructor(
    readonly first: Pane,
    readonly faces: ReadonlyMap<Pane | null, Vector3[]>,
    material: MeshBasicMaterial,
  ) {
    super(new BufferGeometry(), material)
    this.matrixAutoUpdate = this.matrixWorldAutoUpdate = false
    const toShell = this.#toShell()
    for (const corner of [...faces.values()].flat()) corner.applyMatrix4(toShell)
    this.renew()
  }

  /** Moves it to where its shell is. Returns whether an eye is in front of any of its panes, and so outside. */
  showsTo(eye: Vector3): boolean {
    lastMatrixOf(this.first.mesh, this.first.instance, this.matrixWorld)
    return [...this.panes].some((pane) => eye.clone().applyMatrix4(outwardsOf(pane).invert()).z > 0)
  }

  /** Whether a pane is well within what it lines, and not only at the edge of that. */
  surrounds({ frame }: Pane): boolean {
    if (!this.geometry.boundingSphere) this.geometry.computeBoundingSphere()
    const { center, radius } = this.geometry.boundingSphere!
    return frame.sheetToWorld(0, 0).applyMatrix4(this.#toShell()).distanceTo(center) < WELL_WITHIN * radius
  }

  /** Leaves out the holes in its panes, so that one sees right through two of them. */
  renew(): void {
    const corners = [...this.faces].flatMap(([pane, whole]) => (pane?.isCracked ? this.#standing(pane, whole) : whole))
    this.geometry.dispose()
    this.geometry = new BufferGeometry().setFromPoints(corners)
    this.isStale = false
  }

  override raycast(): void {}

  #toShell(): Matrix4 {
    return instanceToWorld(this.first.mesh, this.first.instance).invert()
  }

  /** Wound as the whole pane is. */
  #standing(pane: Pane, [a, b, c]: readonly Vector3[]): Vector3[] {
    const toShell = this.#toShell().multiply(pane.frame.meshToWorld())
    const flat = standingTrianglesOf(pane)
    const corners = Array.from({ length: flat.length / 3 }, (_, i) =>
      new Vector3().fromArray(flat, 3 * i).applyMatrix4(toShell),
    )
    const front = Triangle.getNormal(a, b, c, new Vector3())
    const isReversed = corners.length > 0 && Triangle.isFrontFacing(corners[0], corners[1], corners[2], front)
    return isReversed ? corners.reverse() : corners
  }
}

/** The insides of the shells whose panes have cracked. */
export class Linings {
  /** It is pushed back, or it would show along the edges of the shell. */
  readonly #material = new MeshBasicMaterial({
    color: DARK,
    side: BackSide,
    polygonOffset: true,
    polygonOffsetFactor: 1,
    polygonOffsetUnits: 1,
  })
  readonly #linings = new Set<Lining>()
  readonly #waiting = new Set<Pane>()
  readonly #judged = new WeakSet<Pane>()

  constructor(private readonly scene: Scene) {}

  /** Notes a pane that has been hit, mended or given damage. */
  expect(pane: Pane): void {
    const { original } = pane.material ?? {}
    if (original?.side !== FrontSide || !isOpaque(original) || pane.isHollow || isPosed(pane.mesh)) return
    for (const lining of this.#linings) lining.isStale ||= lining.faces.has(pane)
    if (pane.isCracked && !this.#judged.has(pane)) this.#waiting.add(pane)
  }

  /** Adds those that show to the draws of a render. From within a shell, one still sees out. */
  draw(camera: Camera, draws: Object3D[]): void {
    if (this.#waiting.size + this.#linings.size === 0) return
    this.#work()
    const eye = new Vector3().setFromMatrixPosition(camera.matrixWorld)
    for (const lining of this.#linings) {
      for (const pane of lining.panes) if (!this.#isOpen(pane)) this.#leave(lining, pane)
      const { mesh, instance } = lining.first
      lining.layers.mask = mesh.layers.mask
      const isSolid = isOpaque(lining.first.material?.original ?? undefined) && isOpaque(lining.first.material)
      if (isSolid && isPresent(mesh, instance, this.scene) && lining.showsTo(eye)) draws.push(lining)
    }
  }

  /** A world that is never drawn would otherwise keep every pane that it has had. */
  forgetAbsent(): void {
    for (const pane of this.#waiting) if (!this.#isOpen(pane)) this.#waiting.delete(pane)
  }

  clear(): void {
    for (const lining of this.#linings) for (const pane of lining.panes) this.#leave(lining, pane)
    this.#waiting.clear()
    this.#material.dispose()
  }

  /** Makes or renews one lining. */
  #work(): void {
    for (const pane of this.#waiting) if (this.#judge(pane)) return
    const isDrawn = (pane: Pane | null) => !pane?.networkIfMade?.fracture.damage.pending
    for (const lining of this.#linings)
      if (lining.isStale && [...lining.faces.keys()].every(isDrawn)) return lining.renew()
  }

  #isOpen(pane: Pane): boolean {
    return (pane.isCracked || Boolean(pane.healing?.isShowing)) && !pane.isRetired && sceneOf(pane.mesh) === this.scene
  }

  #leave(lining: Lining, pane: Pane): void {
    this.#judged.delete(pane)
    if (!lining.panes.delete(pane) || lining.panes.size > 0) return
    lining.geometry.dispose()
    this.#linings.delete(lining)
  }

  /** Gives a pane a lining, if it should have one. Returns whether that took a search. */
  #judge(pane: Pane): boolean {
    this.#waiting.delete(pane)
    if (!this.#isOpen(pane)) return false
    this.#judged.add(pane)
    const known = [...this.#linings].find((lining) => lining.faces.has(pane) && lining.surrounds(pane))
    const faces = known ? null : shellBehind(pane)
    const lining = known ?? (faces && new Lining(pane, faces, this.#material))
    if (lining) this.#linings.add(lining)
    lining?.panes.add(pane)
    return !known
  }
}
