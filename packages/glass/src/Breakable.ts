import type { BatchedMesh, InstancedMesh, Intersection, Material, Mesh, Raycaster, Vector3, WebGLRenderer } from 'three'
import { clamp, type HitResult, type MosaicLayout } from '#fracture'
import type { CrackNetwork } from './CrackNetwork.js'
import { Debris } from './debris/Debris.js'
import { GeometryFit, SharedVertexError } from './fit/GeometryFit.js'
import type { Sheet } from './fit/Sheet.js'
import { FitError, type Range } from './fit/Surface.js'
import type { PaneAtlas } from './gpu/PaneAtlas.js'
import { RecordTexture } from './gpu/RecordTexture.js'
import type { GlassMaterial } from './material/GlassMaterial.js'
import { castShadowsWithHoles } from './material/shadows.js'
import { instanceToWorld, Pane, type PaneEvents, type PaneHost, type PaneOptions } from './Pane.js'

/** Texels per pane in the directory. glassVertex.glsl reads them. */
const ENTRY_SIZE = 2

const breakables = new WeakMap<Mesh, Breakable>()

export const isGlass = (material: Material | undefined): material is GlassMaterial =>
  Boolean(material && 'isGlassMaterial' in material)

/** The panes of one mesh, and the directory through which its vertices find their cracks. */
export class Breakable implements PaneHost {
  readonly directory = new RecordTexture()
  /** Directory entries per instance. */
  stride = 1
  #options: PaneOptions = {}
  readonly #panes = new Map<number, Pane[]>()
  /** The panes that have a network. */
  readonly #adopted: Pane[] = []
  /** What the panes were fitted to. */
  #geometry: Mesh['geometry'] | null = null
  #isInstalled = false
  #layout: MosaicLayout | null = null

  private constructor(readonly mesh: Mesh) {}

  static of(mesh: Mesh): Breakable {
    if (!(mesh as Partial<Mesh> | undefined)?.isMesh) throw new FitError('it is not a Mesh')
    if (!breakables.has(mesh)) breakables.set(mesh, new Breakable(mesh))
    return breakables.get(mesh)!
  }

  /** Its breakable side, if it has been hit or fitted. */
  static find(mesh: Mesh): Breakable | undefined {
    return breakables.get(mesh)
  }

  get material(): GlassMaterial | undefined {
    const { material } = this.mesh
    return Array.isArray(material) ? material.find(isGlass) : isGlass(material) ? material : undefined
  }

  /** Options from `makeBreakable`, which come before the material's. */
  get options(): PaneOptions {
    return this.#options
  }

  set options(options: PaneOptions) {
    this.#options = Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined))
    if (options.glass === 'tempered') this.material?.expectDice()
  }

  get vertices(): RecordTexture {
    return GeometryFit.of(this.mesh.geometry).vertices
  }

  /** Every pane of every instance. */
  panes(): Pane[] {
    const { mesh } = this
    const count = isBatched(mesh)
      ? mesh.maxInstanceCount
      : 'isInstancedMesh' in mesh
        ? (mesh as InstancedMesh).count
        : 1
    return Array.from({ length: count }, (_, instance) =>
      isBatched(mesh) && !isLive(mesh, instance) ? [] : this.panesOf(instance),
    ).flat()
  }

  panesOf(instance: number): Pane[] {
    this.#followGeometry()
    if (!this.#panes.has(instance)) this.#add(instance, this.#sheetsOf(instance))
    return this.#panes.get(instance)!
  }

  /** Gives the mesh one pane with a network of the caller's. */
  addPane(sheet: Sheet, network: CrackNetwork): Pane {
    return this.#add(0, [sheet], network)[0]
  }

  /** The pane that a ray met. */
  paneAt({ face, point, instanceId, batchId }: Intersection): Pane {
    const { geometry } = this.mesh
    const panes = this.panesOf(instanceId ?? batchId ?? 0)
    if (panes.length === 1) return panes[0]
    if (face && geometry === this.mesh.geometry) return panes[this.vertices.floats[4 * face.a + 2]]
    return panes.reduce((a, b) => (distanceTo(b, point) < distanceTo(a, point) ? b : a))
  }

  paneOptions(): ReturnType<PaneHost['paneOptions']> {
    return { ...this.material?.paneOptions(), ...this.options }
  }

  adopt(pane: Pane): void {
    this.#adopted.push(pane)
  }

  shed(pane: Pane, result: HitResult, direction: Vector3): void {
    if (result.faces.length > 0) Debris.around(this.mesh)?.shed(pane, result, direction, this.material)
  }

  relay<Type extends keyof PaneEvents>(event: PaneEvents[Type] & { type: Type }): void {
    this.material?.events.dispatchEvent(event)
  }

  /** Gives every pane this lead, or none. A pane that has other lead is mended. */
  glaze(layout: MosaicLayout | null): void {
    this.#followGeometry()
    if (layout === this.#layout) return
    this.#layout = layout
    for (const { network } of this.panes()) {
      const isSame = JSON.stringify(network.fracture.options.mosaic) === JSON.stringify(layout)
      if (!isSame) network.reset({ mosaic: layout, ...(layout && { glass: 'annealed' }) })
    }
  }

  /** Whether any pane may come to have dice. */
  get isTempered(): boolean {
    return this.#options.glass === 'tempered' || this.#adopted.some(isTempered)
  }

  /** Ticks each broken pane's clock, and brings its cracks and its entry up to date on the GPU. */
  sync(atlas: PaneAtlas, renderer: WebGLRenderer): void {
    this.#followGeometry()
    // Storing one pane's cracks may move another's, so all are stored before any is listed.
    for (const { network } of this.#adopted) {
      network.clock.tick()
      atlas.syncInTurn(network)
    }
    for (const pane of this.#adopted) this.#list(pane, atlas)
    atlas.records.upload(renderer)
    atlas.density.upload(renderer)
    this.directory.upload(renderer)
    this.vertices.upload(renderer)
  }

  /** Frees what the mesh holds on the GPU. It is made again if the mesh is drawn. */
  release(atlas: PaneAtlas): void {
    for (const { network } of this.#adopted) atlas.remove(network)
    this.directory.dispose()
    this.vertices.dispose()
    this.mesh.customDepthMaterial?.dispose()
    this.mesh.customDistanceMaterial?.dispose()
  }

  /** A mesh with a new geometry is new glass. */
  #followGeometry(): void {
    if (!this.#geometry || this.#geometry === this.mesh.geometry) return
    this.#geometry = this.#layout = null
    this.#panes.clear()
    this.#adopted.length = 0
    this.directory.reallocate(0)
  }

  #list({ network, instance, index, stretch }: Pane, atlas: PaneAtlas): void {
    const entry = atlas.find(network)
    const at = ENTRY_SIZE * (instance * this.stride + index)
    const address = entry ? entry.address + 1 : 0
    // Once everything has settled the time stands still, and nothing more is uploaded.
    const time = entry ? Math.fround(Math.min(network.time - entry.epoch, entry.settled + 1e-3)) : 0
    const layer = entry?.layer ?? -1
    if (at + ENTRY_SIZE > this.directory.capacity) this.directory.grow(2 * at + ENTRY_SIZE)
    const { words, floats } = this.directory
    if (words[4 * at] === address && floats[4 * at + 1] === time && floats[4 * at + 2] === layer) return
    words[4 * at] = address
    floats[4 * at + 1] = time
    floats[4 * at + 2] = layer
    floats.set(stretch, 4 * at + 4)
    this.directory.touch(at, ENTRY_SIZE)
  }

  #add(instance: number, sheets: readonly Sheet[], network?: CrackNetwork): Pane[] {
    if (sheets.length > this.stride) {
      this.stride = sheets.length
      this.directory.reallocate(0)
    }
    const panes = sheets.map((sheet, index) => new Pane(this, sheet, index, instance, network))
    this.#panes.set(instance, panes)
    if (this.#geometry !== this.mesh.geometry)
      this.mesh.geometry.addEventListener('dispose', () => this.directory.dispose())
    this.#geometry = this.mesh.geometry
    this.#install()
    return panes
  }

  #sheetsOf(instance: number): readonly Sheet[] {
    const { mesh } = this
    const fit = () =>
      GeometryFit.of(mesh.geometry).sheetsIn(this.#glassRanges(instance), instanceToWorld(mesh, instance))
    try {
      return fit()
    } catch (error) {
      if (!(error instanceof SharedVertexError) || isBatched(mesh)) throw error
      mesh.geometry = mesh.geometry.toNonIndexed()
      return fit()
    }
  }

  #glassRanges(instance: number): Range[] {
    const { mesh } = this
    const { material, geometry } = mesh
    if (isBatched(mesh)) return [mesh.getGeometryRangeAt(mesh.getGeometryIdAt(instance))]
    if (!Array.isArray(material)) return [geometry.drawRange]
    return geometry.groups.filter(({ materialIndex = 0 }) => isGlass(material[materialIndex]))
  }

  /** Lets rays and light through the holes. */
  #install(): void {
    if (this.#isInstalled) return
    this.#isInstalled = true
    const { mesh } = this
    const raycast = mesh.raycast.bind(mesh)
    mesh.raycast = (raycaster: Raycaster, intersections: Intersection[]) => {
      const found: Intersection[] = []
      raycast(raycaster, found)
      intersections.push(...found.filter((intersection) => this.#stops(intersection)))
    }
    castShadowsWithHoles(this)
  }

  #stops(intersection: Intersection): boolean {
    const isFitted = this.#panes.has(intersection.instanceId ?? intersection.batchId ?? 0)
    return !isFitted || !isGlass(materialAt(intersection)) || this.paneAt(intersection).hasGlassAt(intersection.point)
  }
}

/** The material of the triangle that a ray met. */
export function materialAt({ object, face }: Intersection): Material | undefined {
  const { material } = object as Partial<Mesh>
  return Array.isArray(material) ? material[face?.materialIndex ?? material.findIndex(isGlass)] : material
}

/** From a world point to the nearest point within a pane's bounds. */
export function distanceTo(pane: Pane, point: Vector3): number {
  const toWorld = instanceToWorld(pane.mesh, pane.instance)
  const { min, max } = pane.sheet.bounds
  const found = pane.sheet.project(point, toWorld)
  found.set(clamp(found.x, min.x, max.x), clamp(found.y, min.y, max.y), 0)
  return found.applyMatrix4(pane.sheet.frameAt(found.x, found.y, toWorld)).distanceTo(point)
}

const isTempered = ({ network }: Pane) => network.fracture.settings.glass === 'tempered'

const isBatched = (mesh: Mesh): mesh is BatchedMesh => 'isBatchedMesh' in mesh

/** BatchedMesh tells a deleted or unused instance only by throwing. */
function isLive(mesh: BatchedMesh, instance: number): boolean {
  try {
    return mesh.getGeometryIdAt(instance) >= 0
  } catch {
    return false
  }
}
