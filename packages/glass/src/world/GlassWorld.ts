import {
  type Camera,
  EventDispatcher,
  type Intersection,
  type Mesh,
  Object3D,
  type Scene,
  type Vector3,
  type Vector3Like,
  type WebGLRenderer,
} from 'three'
import { checkFinite, checkOption, type HitResult, optionError } from '#fracture'
import { checkedVector } from '../base/checkedVector.js'
import { defineLiveOptions } from '../base/liveOptions.js'
import { EARTH_GRAVITY, Gravity } from '../debris/Gravity.js'
import type { Litter } from '../debris/Litter.js'
import { attempt, FitError } from '../fit/FitError.js'
import { WarmUp } from '../gpu/WarmUp.js'
import { LONGEST_FRAME } from '../base/Budget.js'
import type { Clock } from '../network/Clock.js'
import { type Gateway, MeshGlass } from '../panes/MeshGlass.js'
import type { Pane } from '../panes/Pane.js'
import { pathOf } from '../panes/paths.js'
import { drawnByWebGPU } from '../scene/alpha.js'
import { isGlass, materialAt } from '../scene/glassMaterials.js'
import type { MeshFilter } from '../scene/opacity.js'
import { sceneOf } from '../scene/placement.js'
import { Arrivals } from './Arrivals.js'
import { announce, announceReset, newsOfDestruction, type WorldEvents } from './events.js'
import { forget, type Part } from './history/forget.js'
import { Ledger } from './history/Ledger.js'
import type { Message } from './history/messages.js'
import { type LoadResult, saveOf, type WorldJSON } from './history/saves.js'
import { Linings } from './Linings.js'
import { worldOptions, type WorldSettings } from './options.js'
import { PaneIndex } from './PaneIndex.js'
import { followLead, perform } from './perform.js'
import { SceneDebris, wakerOf } from './SceneDebris.js'
import { SceneHooks } from './SceneHooks.js'
import { type Renderer, SceneRenderers } from './SceneRenderers.js'
import { Schedule } from './Schedule.js'
import { apply, load, mendAll } from './sharing.js'
import { Supports } from './support/Supports.js'
import { WorldClock } from './WorldClock.js'

const AMOUNT = { default: 0, range: [0, 1] } as const
/** Glass that is never drawn is looked for once in this many calls of `update`. */
const UPDATES_PER_SEARCH = 30
const NO_GUESTS: readonly Object3D[] = []

const worlds = new WeakMap<Scene, GlassWorld>()
let scenes: WeakRef<Scene>[] = []

export interface GlassWorld extends WorldSettings {}

/**
 * All the glass in one scene: its time, the work that is waiting, and its loose shards. It relays every pane's `crack`,
 * `detach`, `land`, `creak`, `destroy` and `reset`.
 */
export class GlassWorld extends EventDispatcher<WorldEvents> {
  /** @internal */
  readonly ledger: Ledger
  /** @internal */
  readonly index: PaneIndex
  /** @internal */
  readonly supports: Supports
  readonly #scene: Scene
  readonly #clock = new WorldClock()
  readonly #schedule = new Schedule()
  readonly #debris: SceneDebris
  readonly #linings: Linings
  readonly #gravity = Object3D.DEFAULT_UP.clone().setLength(EARTH_GRAVITY).negate()
  /** The meshes that have been drawn or hit. */
  readonly #members = new Set<MeshGlass>()
  readonly #renderers: SceneRenderers
  #sceneHooks: SceneHooks | null = null
  /** Those whose last hit has yet to be drawn, and so may turn out to have brought them down. */
  readonly #struck = new Set<Pane>()
  #isStepping = false
  /** Whether its time has been set since the last step. */
  #hasJumped = false
  /** Whether `update` has begun a frame that has yet to be drawn. The two share one budget. */
  #isUpdated = false
  #steppedTo = 0
  #updates = 0

  private constructor(scene: Scene) {
    super()
    this.#scene = scene
    this.#debris = new SceneDebris(scene, this.#gravity, (pane, impact) => this.ledger.sideOf(pane, impact))
    this.#clock.onEvent.add(wakerOf(new WeakRef(this.#debris)))
    this.#linings = new Linings(scene)
    this.#renderers = new SceneRenderers(scene, this.#members)
    const onShown = (pane: Pane) => {
      this.admit(meshGlassOf(pane.mesh))
      this.#expectOld(pane)
    }
    this.index = new PaneIndex(scene, meshGlassOf)
    this.supports = new Supports(scene, this.index, this.#gravity)
    const holdsAtStart = (pane: Pane) => this.supports.holdsAtStart(pane)
    this.ledger = new Ledger(scene, meshGlassOf, onShown, (pane) => announceReset(pane, worldOf), holdsAtStart)
    this.addEventListener('destroy', ({ pane }) => this.supports.noteGivenWay(pane))
    this.addEventListener('reset', ({ pane }) => this.#expectOld(pane))
    // A new pace starts now, however long ago the last frame was.
    defineLiveOptions<WorldSettings>(this, worldOptions, {}, () => this.#clock.markEvent())
    this.#hookScene()
  }

  /** The world of a scene. Every scene has one, and a game need never ask for it. */
  static of(scene: Scene): GlassWorld {
    if (!(scene as Partial<Scene> | undefined)?.isScene) throw optionError('scene', 'a Scene', scene)
    if (worlds.has(scene)) return worlds.get(scene)!
    scenes = [...scenes.filter((known) => known.deref()), new WeakRef(scene)]
    return worlds.set(scene, new GlassWorld(scene)).get(scene)!
  }

  /** @internal Every scene that has a world. */
  static get scenes(): Scene[] {
    return scenes.flatMap((scene) => scene.deref() ?? [])
  }

  /** The scene's time, in seconds. Set it to show any moment. Raycasts and saves keep to the present. */
  get time(): number {
    return this.#clock.time
  }

  set time(seconds: number) {
    this.#clock.time = seconds
    this.#hasJumped = true
  }

  /** @internal */
  get clock(): Clock {
    return this.#clock
  }

  /** @internal */
  get litter(): Litter {
    return this.#debris.litter
  }

  /** @internal A unit vector against gravity. */
  get up(): Vector3 {
    return new Gravity(this.#gravity).up
  }

  /** The `Vector3` by which the shards of later hits fall, in m/s². It starts as 9.81 against `Object3D.DEFAULT_UP`. */
  get gravity(): Vector3 {
    return this.#gravity
  }

  set gravity(gravity: Vector3Like) {
    this.#gravity.copy(checkedVector('gravity', gravity))
  }

  /** A fresh list of every pane in the scene, whole or broken. */
  get panes(): Pane[] {
    this.ledger.settle()
    return [...new Set(MeshGlass.meshesIn(this.#scene).flatMap((mesh) => meshGlassOf(mesh).allPanes()))]
  }

  /** Whether any crack or shard may still be moving. A loop that draws on demand should go on while it is. */
  get isAnimating(): boolean {
    const isMoving = (glass: MeshGlass) => this.#has(glass) && glass.awake.some(({ isAnimating }) => isAnimating)
    return this.#schedule.isBusy || this.supports.isBusy || this.#debris.isBusy || [...this.#members].some(isMoving)
  }

  /** A function `(mesh) => boolean` that says which opaque meshes hold glass, and which shards land on. With null, they all count. */
  get isSolid(): MeshFilter | null {
    return this.supports.neighbours.isSolid
  }

  set isSolid(filter: MeshFilter | null | undefined) {
    if (filter && typeof filter !== 'function') throw optionError('isSolid', 'a function or null', filter)
    this.supports.neighbours.isSolid = filter ?? null
  }

  /**
   * Moves all the glass on by `seconds` × `timeScale`, and sends its events. It needs no renderer. From the first call,
   * drawing no longer moves time on.
   */
  update(seconds: number): void {
    checkOption('seconds', AMOUNT, seconds)
    this.autoUpdate = false
    if (this.#updates++ % UPDATES_PER_SEARCH === 0) this.#admitAll()
    this.#members.forEach(this.#dropIfLeft)
    this.#clock.step(seconds * this.timeScale)
    // Shards need to know where the whole level is.
    if (this.#debris.isActive) this.#scene.updateMatrixWorld()
    else for (const { mesh } of this.#members) mesh.updateWorldMatrix(true, false)
    this.#isUpdated = true
    this.#schedule.startFrame()
    this.#step(0, seconds > LONGEST_FRAME)
  }

  /**
   * Finishes every shader that the scene and its glass will need, and draws one frame. Await it behind a loading screen.
   * If you draw through a composer or a pipeline, give a function `draw` that draws one frame with it.
   */
  async prepare(renderer: Renderer, camera: Camera, draw?: () => unknown): Promise<void> {
    await this.#renderers.prepare(renderer, camera, draw, () => this.#admitAll())
    this.supports.neighbours.readAhead.step(Infinity)
    // Glass that starts broken has its cracks too.
    this.#schedule.run(0, true)
    this.#debris.layOutOld(true)
  }

  /** The square metres of loose glass that lie within some metres of a world point. */
  debrisAt(point: Vector3Like, radius: number): number {
    const centre = checkedVector('point', point)
    checkOption('radius', AMOUNT, radius)
    let area = 0
    this.litter.forEachNear(centre, radius, (piece) => (area += piece.area))
    return area
  }

  /** The pane that a raycast has met, or null if that is not glass of this scene, or is nothing. */
  paneAt(met: Intersection | undefined): Pane | null {
    if (met && !met.object) throw optionError('met', "a raycast's result", met)
    return met && sceneOf(met.object) === this.#scene ? paneAt(met) : null
  }

  /** The pane with an `id`, or null. */
  find(id: string): Pane | null {
    if (typeof id !== 'string') throw optionError('id', "a pane's id", id)
    const found = this.ledger.lookFor({ pane: id })
    return typeof found === 'string' ? null : found
  }

  /**
   * Takes in another world's message, or its save, in any order and however often. Returns what a hit did, or null if it
   * is no new hit, or finds no glass here.
   */
  apply(message: Message | WorldJSON | string): HitResult | null {
    return apply(message, this, worldOf)
  }

  /** All the damage as a save, with that of absent glass. */
  toJSON(): WorldJSON {
    return saveOf(this.ledger)
  }

  /** Gives each pane the damage that it has in a save, or none. Returns the panes `loaded`, and those `unmatched`. */
  load(save: WorldJSON | string): LoadResult {
    return load(save, this)
  }

  /** Mends every pane, present or absent. */
  reset(): void {
    mendAll(this)
  }

  /**
   * Forgets the damage of the glass under an object; or of the absent panes for which a function `(id, place) => boolean`
   * is true; or of all that are absent. It is not sent to other players.
   */
  forget(part: Part = () => true): void {
    forget(this.ledger, part)
  }

  /**
   * Clears away the shards, and takes every hook off the scene, its meshes and its renderers. The damage is kept, and
   * the hooks come back if glass is drawn or hit again.
   */
  dispose(): void {
    this.#schedule.clear()
    this.#debris.clear()
    this.#linings.clear()
    this.#struck.clear()
    this.supports.clear()
    this.index.clear()
    this.#members.forEach(this.#drop)
    this.ledger.releaseAll()
    this.#scene.traverse((object) => MeshGlass.find(object as Mesh)?.unhook())
    this.#renderers.leave()
    arrivals.unwatch(this.#scene)
    this.#sceneHooks?.dispose()
    this.#sceneHooks = null
    this.#updates = 0
  }

  /** @internal Takes in a mesh of the scene. */
  admit(glass: MeshGlass): void {
    if (this.#members.has(glass) && glass.clock === this.#clock) return
    // Its seed is settled now, before the game can remove its neighbours.
    pathOf(glass.mesh)
    this.ledger.expect(glass.mesh)
    this.index.expect(glass.mesh)
    this.#members.add(glass)
    this.#hookScene()
    glass.clock = this.#clock
    glass.rehook()
  }

  /** @internal Notes that glass has been added to the scene. */
  expectGlass(mesh: Object3D): void {
    this.ledger.expect(mesh)
    this.index.expect(mesh)
    this.ledger.noteDeparture()
    this.#debris.wake()
    this.#renderers.expectGlass()
  }

  /** @internal Refuses a hit whose shards it could not let fall. */
  check(): void {
    checkFinite('gravity', this.#gravity.lengthSq())
  }

  /** @internal */
  schedule(pane: Pane, result: HitResult, direction: Vector3): void {
    const glass = meshGlassOf(pane.mesh)
    this.admit(glass)
    if (!pane.material) return
    this.#struck.add(pane)
    this.#admitStuckTo(pane, pane.frame.toWorld(result.impact.x, result.impact.y))
    this.#linings.expect(pane)
    const hit = this.#debris.add(pane, result, direction)
    this.#schedule.addHit(pane.networkIfMade!, hit, glass.isDrawn || this.#renderers.hasAny)
  }

  /** @internal */
  hurry(pane: Pane, isRecut: boolean): void {
    this.#schedule.hurry(pane.networkIfMade!)
    if (isRecut) this.#debris.buildAll(pane)
  }

  /** @internal Has the records of a mesh's glass written, as it is about to be drawn. */
  prepareToDraw(glass: MeshGlass, renderer: WebGLRenderer): void {
    // Its id is settled where it is first drawn.
    if (!this.#members.has(glass)) this.ledger.directory.add(glass.mesh)
    this.admit(glass)
    this.#renderers.hooksOf(renderer)
    // If only a part of the scene is drawn, this is all the frame that there is.
    const isAlone = !this.#sceneHooks!.isRendering
    if (isAlone) this.#clock.tick(this.#rate)
    const { shown } = glass
    for (let i = 0; i < shown.length; i++) {
      const network = shown[i].networkShown
      if (network) this.#schedule.addRecords(network, isAlone)
    }
  }

  get #rate(): number {
    return this.autoUpdate ? this.timeScale : 0
  }

  /** Notes a pane that may have come with damage. */
  #expectOld(pane: Pane): void {
    if (pane.isCracked) this.#admitStuckTo(pane)
    this.#linings.expect(pane)
    this.#debris.expectOld(pane)
  }

  #admitStuckTo(pane: Pane, struck?: Vector3): void {
    this.supports.neighbours.findStuckTo(pane, struck)
    for (const { mesh } of meshGlassOf(pane.mesh).bonds.of(pane)) this.admit(meshGlassOf(mesh))
  }

  #admitAll(): void {
    for (const mesh of MeshGlass.meshesIn(this.#scene)) this.admit(meshGlassOf(mesh))
  }

  #hookScene(): void {
    if (this.#sceneHooks) return
    arrivals.watch(this.#scene)
    this.#sceneHooks = new SceneHooks(
      this.#scene,
      (renderer, camera, isNested) => this.#beforeRender(renderer, camera, isNested),
      (renderer) => WarmUp.of(renderer).start(),
    )
  }

  #beforeRender(renderer: WebGLRenderer, camera: Camera, isNested: boolean): readonly Object3D[] {
    const scene = this.#scene
    drawnByWebGPU.set(scene, 'isWebGPURenderer' in renderer)
    const hooks = this.#renderers.hooksOf(renderer)
    if (hooks?.isCompiling) {
      // The compiler never says that it is done with the scene.
      queueMicrotask(this.#sceneHooks!.endRender)
      return hooks.takeSpares(scene)
    }
    if (!isNested) {
      this.#members.forEach(this.#dropIfLeft)
      if (!this.#isUpdated) this.#schedule.startFrame()
      this.#isUpdated = false
      // Again, so that what a listener has added or moved is drawn in its place.
      if (this.#step(this.#clock.tick(this.#rate)) && scene.matrixWorldAutoUpdate) scene.updateMatrixWorld()
      hooks?.beforeFrame(this.#members)
    }
    // Another material could not place the shards.
    if (scene.overrideMaterial) return NO_GUESTS
    const guests = isNested || !hooks ? [] : hooks.takeSpares(scene)
    for (const debris of this.#debris.draws.values())
      if (debris.range.count > 0) guests.push(debris.look.view(debris, renderer))
    this.#linings.draw(camera, guests)
    return guests
  }

  /**
   * Brings everything to the clock's time, and only then sends events, so that a listener may change the scene. Returns
   * whether it sent any.
   * @param elapsed The seconds that the wall clock has just moved it on.
   * @param isLong Whether the game has moved it on by more than a frame.
   */
  #step(elapsed: number, isLong = false): boolean {
    // A listener may draw the scene, or step it.
    if (this.#isStepping) return false
    const { budget } = this.#schedule
    this.#isStepping = true
    try {
      this.#members.forEach(this.#follow)
      this.ledger.step()
      this.index.step()
      this.#debris.pass(this.#clock.time - this.#steppedTo)
      this.#steppedTo = this.#clock.time
      this.#debris.layOutOld(isLong)
      this.#schedule.run(elapsed, this.#hasJumped)
      this.#hasJumped = false
      const mayTell = this.#struck.size > 0 || this.supports.isBusy
      this.#struck.forEach(this.#tellIfDown)
      this.supports.step(isLong)
      this.#debris.advance(this.isSolid, budget)
      if (!this.#debris.hasNews) return mayTell
      for (const news of this.#debris.takeNews()) announce(news, worldOf)
      // Listeners may have mended or removed panes.
      this.#debris.advance(this.isSolid, budget)
      return true
    } finally {
      this.#isStepping = false
    }
  }

  #has(glass: MeshGlass): boolean {
    return sceneOf(glass.mesh) === this.#scene && MeshGlass.find(glass.mesh) === glass
  }

  // These run for each mesh in each frame. They are made once, as a loop would allocate an iterator each time.
  readonly #follow = (glass: MeshGlass) => {
    glass.follow()
    glass.awake.forEach(followLead)
    glass.awake.forEach(this.#followHealing)
    glass.track(this.#clock.time)
  }

  readonly #followHealing = (pane: Pane) => {
    const { healing } = pane
    healing?.follow()
    if (healing?.isShowing && !healing.hasDebris) this.#debris.addHealing(pane, healing)
  }

  readonly #tellIfDown = (pane: Pane) => {
    const isHere = !pane.isRetired && sceneOf(pane.mesh) === this.#scene
    if (isHere && pane.networkIfMade!.fracture.damage.pending) return
    this.#struck.delete(pane)
    if (!isHere) return
    // A listener to its last hit may have put a decal on it.
    if (pane.damage === 1) this.#admitStuckTo(pane)
    for (const news of newsOfDestruction(pane)) announce(news, worldOf)
  }

  readonly #dropIfLeft = (glass: MeshGlass) => this.#has(glass) || this.#drop(glass)

  readonly #drop = (glass: MeshGlass) => {
    this.#members.delete(glass)
    this.#linings.forgetAbsent()
    this.#debris.wake()
    this.ledger.noteDeparture()
    // Another world may have taken it in already.
    if (glass.clock !== this.#clock) return
    glass.clock = null
    glass.isDrawn = false
  }
}

/** The world of the scene that a mesh is in, if any. */
export function worldOf(mesh: Mesh): GlassWorld | null {
  const scene = sceneOf(mesh)
  return scene && GlassWorld.of(scene)
}

const arrivals = /* @__PURE__ */ new Arrivals(
  (scene, mesh) => GlassWorld.of(scene).expectGlass(mesh),
  (scene, child) => {
    const world = worlds.get(scene)
    world?.ledger.expect(child)
    world?.index.expect(child)
    world?.supports.neighbours.expect(child)
  },
  (scene, child, parent) => {
    const world = worlds.get(scene)
    world?.index.remove(child)
    world?.supports.noteRemoved(child, parent)
    world?.litter.dropFrom(child)
  },
)

/** Gives the glass that has come into an object's scene its damage. */
export function settleWorldOf(object: Object3D): void {
  const scene = sceneOf(object)
  if (scene) worlds.get(scene)?.ledger.settle()
}

const gateway: Gateway = {
  post: (pane, action) => perform(pane, action, worldOf),
  catchUp: (pane) => worldOf(pane.mesh)?.ledger.catchUp(pane),
  expect: (mesh) => arrivals.expect(mesh),
}

/** The glass of a mesh, which joins the world of whatever scene the mesh is in. */
export const meshGlassOf = (mesh: Mesh): MeshGlass => MeshGlass.of(mesh, gateway)

/** Glass that cannot be a pane has none. */
export function paneAt(met: Intersection): Pane | null {
  const pane = isGlass(materialAt(met)) ? attempt(() => meshGlassOf(met.object as Mesh).paneAt(met)) : null
  return pane instanceof FitError ? null : pane
}
