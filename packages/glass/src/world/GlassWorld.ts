import { EventDispatcher, type Mesh, type Object3D, type Scene, type Vector3 } from 'three'
import { checkOption, type Hit, type HitResult, optionError, type OptionTable } from '#fracture'
import type { MeshFilter } from '../scene/opacity.js'
import { defineLiveOptions } from '../base/liveOptions.js'
import { Clock } from '../network/Clock.js'
import { pathOf } from '../panes/ids.js'
import type { Pane, PaneEvents, PaneNews } from '../panes/Pane.js'
import { glassIn } from '../scene/glassMaterials.js'
import { type PaneMaterial, paneMaterialOf } from '../panes/PaneMaterial.js'
import { MeshGlass, type PaneWorld } from '../panes/MeshGlass.js'
import { sceneOf } from '../scene/placement.js'
import { pieceLooksOf } from './pieceLooks.js'
import { SceneDebris } from './SceneDebris.js'
import { hookScene } from './hookScene.js'
import { type HitMessage, messageOf, replay } from './messages.js'
import { PaneFinder } from './PaneFinder.js'
import { load, type LoadResult, saveOf, type WorldJSON } from './saves.js'

/** The events that a `GlassWorld` sends. */
export interface WorldEvents extends PaneEvents {
  /** A hit has landed, from any call. Send its `message` to other players, for their `apply`. */
  hit: { readonly pane: Pane; readonly message: HitMessage }
}

export interface WorldSettings {
  /** How fast time runs for all the glass in the scene: 0.2 is slow motion, and 0 pauses. */
  timeScale: number
  /** Whether time runs by itself, as the scene is drawn. Calling `update` turns it off. */
  autoUpdate: boolean
}

export const worldOptions: OptionTable<WorldSettings> = {
  timeScale: { default: 1, range: [0, 2] },
  autoUpdate: { default: true },
}

const SECONDS = { default: 0, range: [0, 1] } as const
/** Glass that is never drawn is looked for once in this many calls of `update`. */
const UPDATES_PER_SEARCH = 30

/** An event that waits for a safe moment, and whether it still holds by then. */
interface Pending {
  readonly news: PaneNews
  readonly holds: () => boolean
}

const worlds = new WeakMap<Scene, GlassWorld>()

export interface GlassWorld extends WorldSettings {}

/**
 * All the glass in one scene. Before the scene is drawn, it steps the panes' clocks and their shards, then sends their
 * events. It relays every pane's `crack`, `detach`, `land`, `destroy` and `reset`.
 */
export class GlassWorld extends EventDispatcher<WorldEvents> implements PaneWorld {
  readonly #scene: Scene
  readonly #members = new Set<MeshGlass>()
  readonly #debris: SceneDebris
  readonly #finder: PaneFinder
  /** By which the speed of panes is measured. */
  readonly #clock = new Clock()
  readonly #pending: Pending[] = []
  #isDelivering = false
  #isSolid: MeshFilter | null = null
  #updates = 0

  private constructor(scene: Scene) {
    super()
    this.#scene = scene
    this.#debris = new SceneDebris(scene)
    this.#finder = new PaneFinder(scene, meshGlassOf)
    defineLiveOptions<WorldSettings>(this, worldOptions, {}, () => this.#changePace())
    hookScene(
      scene,
      () => this.#step(),
      (renderer) => this.#meet(renderer),
      this.#debris.debris,
    )
  }

  /** The world of a scene. Every scene has one, and a game need never ask for it. */
  static of(scene: Scene): GlassWorld {
    if (!(scene as Partial<Scene> | undefined)?.isScene) throw optionError('scene', 'a Scene', scene)
    if (!worlds.has(scene)) worlds.set(scene, new GlassWorld(scene))
    return worlds.get(scene)!
  }

  /** Whether any crack or shard may still be moving. A loop that draws on demand should go on while it is. */
  get isAnimating(): boolean {
    return [...this.#members].some(({ awake }) => awake.some((pane) => this.#has(pane) && pane.isAnimating))
  }

  /** A function `(mesh) => boolean` that says which opaque meshes shards land on. With null, they all count. */
  get isSolid(): MeshFilter | null {
    return this.#isSolid
  }

  set isSolid(filter: MeshFilter | null | undefined) {
    if (filter && typeof filter !== 'function') throw optionError('isSolid', 'a function or null', filter)
    this.#isSolid = filter ?? null
  }

  /**
   * Moves all the glass on by `seconds` × `timeScale`, and sends its events. It needs no renderer. From the first call,
   * drawing no longer moves time on.
   */
  update(seconds: number): void {
    checkOption('seconds', SECONDS, seconds)
    this.autoUpdate = false
    if (this.#updates++ % UPDATES_PER_SEARCH === 0)
      for (const mesh of glassIn(this.#scene)) this.admit(meshGlassOf(mesh))
    this.#members.forEach(this.#dropIfLeft)
    const clocks = new Set([...this.#members].flatMap(({ awake }) => awake.map(({ glass }) => glass!.clock)))
    for (const clock of clocks.add(this.#clock)) clock.step(seconds * this.timeScale)
    // Shards need to know where the whole level is. Updating a scene's matrices steps its world.
    if (this.#debris.isActive) return this.#scene.updateMatrixWorld()
    for (const { mesh } of this.#members) mesh.updateWorldMatrix(true, false)
    this.#step()
  }

  /** The pane with an `id`, or null. */
  find(id: string): Pane | null {
    if (typeof id !== 'string') throw optionError('id', "a pane's id", id)
    return this.#finder.finder()(id)
  }

  /**
   * Lands the hit of another world's message, with the same shards, and sends no `hit` event for it. Returns null if the
   * pane has had that hit already, or has no glass there.
   */
  apply(message: HitMessage | string): HitResult | null {
    return replay(message, this.#finder.finder())
  }

  /** The damaged panes as a save. */
  toJSON(): WorldJSON {
    return saveOf(this.#finder.damaged)
  }

  /** Gives each pane the damage that it has in a save, or none. Returns the panes `loaded`, and those `unmatched`. */
  load(save: WorldJSON | string): LoadResult {
    return load(save, this.#finder.damaged, this.#finder.finder())
  }

  /** Mends every pane. */
  reset(): void {
    for (const pane of this.#finder.damaged) pane.reset()
  }

  /** @internal */
  report(pane: Pane, hit: Hit, side: number): void {
    this.dispatchEvent({ type: 'hit', pane, message: messageOf(pane, hit, side) })
  }

  /** @internal Takes in a mesh of the scene that has been hit or drawn. */
  admit(set: MeshGlass): void {
    // Its id is settled now, before the game can remove its neighbours.
    if (!this.#members.has(set)) pathOf(set.mesh)
    this.#members.add(set)
    set.awake.forEach(this.#pace)
  }

  /** @internal */
  shed(pane: Pane, result: HitResult, direction: Vector3, material: PaneMaterial): void {
    const network = pane.glass!
    const { fracture } = network
    const { looks, mould } = pieceLooksOf(pane, result, material)
    const holds = () => this.#has(pane) && network.fracture === fracture
    this.#debris.add(
      {
        frame: pane.frame,
        network,
        result,
        direction,
        settings: pane.debrisSettings,
        motion: meshGlassOf(pane.mesh).motion.of(pane.frame),
        mould,
        isGone: () => !this.#has(pane),
        onDetach: (piece) => {
          const { position, size } = piece
          this.#pending.push({ news: { type: 'detach', pane, position: position.clone(), size, piece }, holds })
        },
        onLand: (piece, position, speed) => {
          const news = { type: 'land', pane, position, size: piece.size, speed } as const
          this.#pending.push({ news, holds: () => holds() && !piece.isDriven })
        },
      },
      looks,
    )
  }

  /** Of its clocks against the wall's. */
  get #rate(): number {
    return this.autoUpdate ? this.timeScale : 0
  }

  #meet(renderer: object): void {
    for (const { mesh } of this.#members) return paneMaterialOf(mesh)?.meet(renderer)
  }

  #has(pane: Pane): boolean {
    return !pane.isRetired && sceneOf(pane.mesh) === this.#scene
  }

  /** The new pace starts now, however long ago the last frame was. */
  #changePace(): void {
    this.#clock.rate = this.#rate
    for (const set of this.#members) {
      this.admit(set)
      for (const { glass } of set.awake) glass!.clock.markEvent()
    }
  }

  /** Returns whether it sent any event. */
  #step(): boolean {
    // A listener may draw the scene, or step it.
    if (this.#isDelivering) return false
    this.#members.forEach(this.#dropIfLeft)
    this.#clock.tick()
    this.#members.forEach(this.#stepSet)
    this.#debris.advance(this.#isSolid, true)
    if (this.#pending.length === 0) return false
    this.#deliver()
    // Listeners may have mended, removed or struck panes.
    this.#debris.advance(this.#isSolid, false)
    return true
  }

  // These run for each mesh or pane in each frame. They are made once, as a loop would allocate an iterator each time.
  readonly #pace = ({ glass }: Pane) => (glass!.clock.rate = this.#rate)
  readonly #tick = (pane: Pane) => pane.tick(this.#rate)

  readonly #stepSet = (set: MeshGlass) => {
    set.awake.forEach(this.#tick)
    set.track(this.#clock.time)
  }

  readonly #dropIfLeft = (set: MeshGlass) => {
    if (sceneOf(set.mesh) === this.#scene && MeshGlass.find(set.mesh) === set) return set.follow()
    this.#members.delete(set)
    for (const { glass } of set.awake) glass!.clock.rate = 1
  }

  /** If a listener throws, the events after its own wait for the next step. */
  #deliver(): void {
    let sent = 0
    this.#isDelivering = true
    try {
      while (sent < this.#pending.length) {
        const { news, holds } = this.#pending[sent++]
        if (holds()) MeshGlass.find(news.pane.mesh)!.announce(news)
      }
    } finally {
      this.#pending.splice(0, sent)
      this.#isDelivering = false
    }
  }
}

function worldOf(mesh: Mesh): GlassWorld | null {
  const scene = sceneOf(mesh)
  return scene && GlassWorld.of(scene)
}

/** The panes of a mesh, which join the world of whatever scene the mesh is in. */
export const meshGlassOf = (mesh: Mesh): MeshGlass => MeshGlass.of(mesh, worldOf)

/** Notes that a mesh's glass is being drawn. If it is not its scene that is drawn, nothing else will move its time on. */
export function noteDrawn(set: MeshGlass, drawnRoot: Object3D): void {
  const scene = sceneOf(set.mesh)
  if (scene) GlassWorld.of(scene).admit(set)
  if (scene !== drawnRoot) for (const { glass } of set.awake) glass!.clock.tick()
}
