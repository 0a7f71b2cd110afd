import GUI from 'lil-gui'
import { type Camera, Raycaster, type Vector2 } from 'three'
import { type GlassPane, GlassWorld } from 'three-shatter'
import type { GlassAudio } from 'three-shatter/audio'
import type { GlassShapeEffect, ShatterEffect } from 'three-shatter/postprocessing'
import type { Glass } from '../Example.js'
import type { Picture } from '../hosts/Host.js'
import type { Folder } from '../scenes.js'
import type { Staging } from '../Staging.js'
import { codeOf } from './code.js'
import { copy, tip } from './message.js'
import { Pad } from './Pad.js'
import { addFolders } from './panel.js'
import type { Settings } from './Settings.js'
import { Timeline } from './Timeline.js'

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
  readonly #pad: Pad | null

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
    this.timeline = new Timeline(world, [...new Set(screens.map(({ network }) => network))])
    for (const source of [world, ...screens.filter((screen) => 'healOver' in screen)]) audio.listen(source)
    this.#pad = staging.entry.keys ? new Pad(glass, staging.entry.keys) : null
    this.#addButtons()
    glass.addTo?.(this.gui)
    addFolders(this.gui, settings, (folder, name) => {
      const why = staging.entry.obstacle?.(glass) ?? whyUnseen(folder, name)
      if (why) tip(why)
      onChange()
    })
    const whyUnseen = (folder: Folder, name: string) => {
      const isBroken = world.panes.some(({ isCracked }) => isCracked) || screens.some(({ isCracked }) => isCracked)
      if (folder.mends?.includes(name)) return `Another ${name} means new glass, so it is whole again.`
      if (folder.isForNextHit) return 'That shows from the next hit, or if you press Play again.'
      return !isBroken && folder.needsCracks?.includes(name) ? 'That shows once some glass is broken.' : null
    }
  }

  start(): void {
    this.staging.scene.updateMatrixWorld()
    this.timeline.act(() => this.glass.start?.(), true)
  }

  click(place: Vector2, camera: Camera): void {
    const raycaster = new Raycaster()
    raycaster.setFromCamera(place.clone().multiplyScalar(2).subScalar(1), camera)
    const { entry } = this.staging
    // A game looks after its own replays.
    if (this.#pad) this.glass.click(raycaster, place)
    else this.timeline.act(() => this.glass.click(raycaster, place), entry.needsMotion)
    const why = entry.hidesClicks ? entry.obstacle?.(this.glass) : null
    if (why) tip(why)
  }

  /** Returns the number of draws. */
  frame(delta: number, camera: Camera): number {
    const step = this.timeline.stepOf(delta)
    this.staging.fit?.(camera)
    this.#pad?.update()
    // What an example has yet to do waits for the present.
    if (this.#pad || !this.timeline.isInPast) this.glass.update?.(step)
    this.timeline.advance(step)
    return this.picture.draw(step)
  }

  dispose(): void {
    this.glass.dispose?.()
    this.#pad?.dispose()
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
    const add = (name: string, action: () => unknown) => gui.add({ [name]: action }, name)
    for (const [name, action] of Object.entries(this.#pad ? {} : (glass.actions ?? {})))
      add(name, () => timeline.act(action))
    add('Mend', () => timeline.act(() => glass.mend()))
    if (glass.start) add('Play again', () => (timeline.act(() => glass.mend()), this.start()))
    add('Copy code', async () => copy(await codeOf(this.staging, this.settings.toOptions())))
    gui.add(timeline, 'isSlow').name('slow motion (M)').listen()
    gui.add(timeline, 'isPaused').name('pause (P)').listen()
    if (!this.staging.entry.cannotRewind)
      gui.add(timeline, 'time', 0, LONGEST_SCRUB, 0.001).name('since last break, s').decimals(2).listen()
  }
}
