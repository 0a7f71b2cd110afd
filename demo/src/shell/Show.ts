import GUI from 'lil-gui'
import { type Box3, type Camera, Raycaster, type Scene, type Vector2 } from 'three'
import { type CrackNetwork, type GlassPane, GlassWorld } from 'three-shatter'
import type { GlassAudio } from 'three-shatter/audio'
import type { GlassShapeEffect, ShatterEffect } from 'three-shatter/postprocessing'
import type { Glass, Options } from '../Example.js'
import type { Picture } from '../hosts/Host.js'
import type { SceneEntry } from '../scenes.js'
import { codeOf } from './code.js'
import { say } from './message.js'
import { addFolders } from './panel.js'
import type { Settings } from './Settings.js'
import { Timeline } from './Timeline.js'

/** An example, and the place that it is shown in. */
export interface Staging {
  readonly example: string
  readonly entry: SceneEntry
  readonly scene: Scene
  /** What the camera must stay in. */
  readonly room: Box3 | null
  /** A photograph is not: it is shown as it is, and the camera stands still. */
  readonly isLit: boolean
  /** In place of the example's own. */
  readonly options?: Options
  /** Is called before each frame. */
  fit?(camera: Camera): void
}

/** The time slider's range, in seconds. */
const LONGEST_SCRUB = 3

/** The effects that can crack, those within others included. */
const screensOf = ({ effects = [] }: Glass) =>
  (effects as readonly Partial<Pick<GlassShapeEffect, 'shapes' | 'cracks'>>[]).flatMap(
    (effect) => effect.shapes?.map(({ cracks }) => cracks!) ?? effect.cracks ?? (effect as ShatterEffect),
  )

/** One example as it runs: its time, its sound and its panel. */
export class Show {
  readonly timeline: Timeline
  readonly gui = new GUI({ title: 'Controls', container: document.querySelector<HTMLElement>('#panel')! })

  constructor(
    private readonly staging: Staging,
    readonly glass: Glass,
    private readonly settings: Settings,
    private readonly picture: Picture,
    private readonly audio: GlassAudio,
    onChange: () => void,
  ) {
    const world = GlassWorld.of(staging.scene)
    const screens = screensOf(glass)
    this.timeline = new Timeline(world, new Set<CrackNetwork>(screens.map(({ network }) => network)))
    for (const source of [world, ...screens.filter((screen) => 'healOver' in screen)]) audio.listen(source)
    this.#addButtons()
    addFolders(this.gui, settings, (needsHit) => {
      if (needsHit || !this.timeline.isBroken) this.replay()
      onChange()
    })
  }

  replay(): void {
    this.glass.mend()
    this.staging.scene.updateMatrixWorld()
    this.timeline.act(() => this.glass.start(), true)
  }

  click(place: Vector2, camera: Camera): void {
    const raycaster = new Raycaster()
    raycaster.setFromCamera(place.clone().multiplyScalar(2).subScalar(1), camera)
    this.timeline.act(() => this.glass.click(raycaster, place), this.staging.entry.needsMotion)
  }

  /** Returns the number of draws. */
  frame(delta: number, camera: Camera): number {
    const step = this.timeline.stepOf(delta)
    this.staging.fit?.(camera)
    this.glass.update?.(step)
    this.timeline.advance(step)
    return this.picture.draw(step)
  }

  dispose(): void {
    this.gui.destroy()
    this.audio.dispose()
    this.picture.dispose()
    this.staging.scene.traverse((object) => {
      // The set and its stand-ins are kept for the next scene.
      if ('isGlassPane' in object) (object as GlassPane).material.dispose()
      if ('isLight' in object || 'surround' in object) queueMicrotask(() => object.dispose())
    })
  }

  #addButtons(): void {
    const { gui, timeline, glass } = this
    const buttons = { Mend: () => glass.mend(), 'Play again': () => this.replay(), 'Copy code': () => this.#copyCode() }
    for (const [name, action] of Object.entries(glass.actions ?? {}))
      gui.add({ [name]: () => timeline.act(action) }, name)
    for (const name of Object.keys(buttons)) gui.add(buttons, name as keyof typeof buttons)
    gui.add(timeline, 'isSlow').name('slow motion (S)').listen()
    gui.add(timeline, 'isPaused').name('pause (P)').listen()
    if (!this.staging.entry.cannotRewind)
      gui.add(timeline, 'time', 0, LONGEST_SCRUB, 0.001).name('since last break, s').decimals(2).listen()
  }

  async #copyCode(): Promise<void> {
    const code = await codeOf(this.staging.example, this.settings.toOptions(), this.staging.isLit)
    say(code, true)
    await navigator.clipboard?.writeText(code).catch(() => say(`// Select this to copy it.\n${code}`, true))
  }
}
