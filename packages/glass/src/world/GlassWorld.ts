import { EventDispatcher, type Mesh, type Object3D, type Scene, type Vector3 } from 'three'
import { checkOption, type HitResult, optionError, type OptionTable } from '#fracture'
import { Debris } from '../debris/Debris.js'
import { defineLiveOptions } from '../liveOptions.js'
import type { Pane, PaneEvents, PaneNews } from '../panes/Pane.js'
import type { PaneMaterial } from '../panes/PaneMaterial.js'
import { PaneSet, type PaneWorld } from '../panes/PaneSet.js'
import { sceneOf } from '../panes/placement.js'
import { hookScene } from './hookScene.js'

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

/** An event that waits for a safe moment, and whether it still holds by then. */
interface Pending {
  readonly news: PaneNews
  readonly holds: () => boolean
}

const worlds = new WeakMap<Scene, GlassWorld>()

export interface GlassWorld extends WorldSettings {}

/**
 * All the glass in one scene. Before the scene is drawn, it steps the panes' clocks and their shards, then sends their
 * events. It relays every pane's `crack`, `detach`, `land` and `reset`.
 */
export class GlassWorld extends EventDispatcher<PaneEvents> implements PaneWorld {
  readonly #scene: Scene
  readonly #members = new Set<PaneSet>()
  /** By the key of their look. */
  readonly #debris = new Map<string, Debris>()
  readonly #pending: Pending[] = []
  #isDelivering = false

  private constructor(scene: Scene) {
    super()
    this.#scene = scene
    defineLiveOptions<WorldSettings>(this, worldOptions, {}, () => this.#changePace())
    hookScene(scene, () => this.#step(), this.#debris)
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

  /**
   * Moves all the glass on by `seconds` × `timeScale`, and sends its events. It needs no renderer. From the first call,
   * drawing no longer moves time on.
   */
  update(seconds: number): void {
    checkOption('seconds', SECONDS, seconds)
    this.autoUpdate = false
    this.#dropLeavers()
    const clocks = new Set([...this.#members].flatMap(({ awake }) => awake.map(({ glass }) => glass!.clock)))
    for (const clock of clocks) clock.step(seconds * this.timeScale)
    this.#step()
  }

  /** @internal Takes in a mesh of the scene that has been hit or drawn. */
  admit(set: PaneSet): void {
    this.#members.add(set)
    for (const { glass } of set.awake) glass!.clock.rate = this.#rate
  }

  /** @internal */
  shed(pane: Pane, result: HitResult, direction: Vector3, material: PaneMaterial): void {
    const network = pane.glass!
    const { fracture } = network
    const look = material.debrisLook(pane.mesh)
    const holds = () => this.#has(pane) && network.fracture === fracture
    if (!this.#debris.has(look.key)) this.#debris.set(look.key, new Debris(look))
    this.#debris.get(look.key)!.add(
      {
        frame: pane.frame,
        network,
        result,
        direction,
        settings: pane.debrisSettings,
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
      look,
    )
  }

  /** Of its clocks against the wall's. */
  get #rate(): number {
    return this.autoUpdate ? this.timeScale : 0
  }

  #has(pane: Pane): boolean {
    return !pane.isRetired && sceneOf(pane.mesh) === this.#scene
  }

  /** The new pace starts now, however long ago the last frame was. */
  #changePace(): void {
    for (const set of this.#members) {
      this.admit(set)
      for (const { glass } of set.awake) glass!.clock.markEvent()
    }
  }

  #step(): void {
    // A listener may draw the scene, or step it.
    if (this.#isDelivering) return
    this.#dropLeavers()
    for (const { awake } of this.#members) for (const pane of awake) pane.tick(this.#rate)
    this.#advanceDebris()
    if (this.#pending.length === 0) return
    this.#deliver()
    // Listeners may have mended, removed or struck panes.
    this.#advanceDebris()
  }

  #dropLeavers(): void {
    for (const set of this.#members) {
      if (sceneOf(set.mesh) === this.#scene && PaneSet.find(set.mesh) === set) {
        set.follow()
        continue
      }
      this.#members.delete(set)
      for (const { glass } of set.awake) glass!.clock.rate = 1
    }
  }

  #advanceDebris(): void {
    for (const debris of this.#debris.values()) {
      debris.advance()
      if (debris.bursts.size === 0) this.#debris.delete(debris.look.key)
    }
  }

  /** If a listener throws, the events after its own wait for the next step. */
  #deliver(): void {
    let sent = 0
    this.#isDelivering = true
    try {
      while (sent < this.#pending.length) {
        const { news, holds } = this.#pending[sent++]
        if (holds()) PaneSet.find(news.pane.mesh)!.announce(news)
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
export const panesOf = (mesh: Mesh): PaneSet => PaneSet.of(mesh, worldOf)

/** Notes that a mesh's glass is being drawn. If it is not its scene that is drawn, nothing else will move its time on. */
export function noteDrawn(set: PaneSet, drawnRoot: Object3D): void {
  const scene = sceneOf(set.mesh)
  if (scene) GlassWorld.of(scene).admit(set)
  if (scene !== drawnRoot) for (const { glass } of set.awake) glass!.clock.tick()
}
