import { AudioListener } from 'three'
import { GlassAudio } from 'three-shatter/audio'
import type { Host } from '../hosts/Host.js'
import type { Staging } from '../Staging.js'
import { DEBUG_VIEWS, DebugView } from './DebugView.js'
import { isTyping } from './keys.js'
import { say } from './message.js'
import { listenToPointer } from './pointer.js'
import { Settings } from './Settings.js'
import { Show } from './Show.js'
import { Viewpoint } from './Viewpoint.js'

const MOST_PIXEL_RATIO = 2
/** In seconds. A slower frame slows the scene. */
const LONGEST_STEP = 0.1
/** Browsers refuse to rewrite the address more often than about this, in milliseconds. */
const SAVING_DELAY = 300
/** The share of each frame's time that goes into the figure shown. */
const SMOOTHING = 0.1
const KEYS = { m: 'isSlow', p: 'isPaused' } as const
const MOTION_IS_REDUCED = 'Your system asks for reduced motion, so there are no waves. Set motion to full to see them.'

/** The canvas, the camera and the loop, into which one example at a time is put. */
export class Shell {
  readonly #viewpoint: Viewpoint
  readonly #audio = new GlassAudio({ listener: new AudioListener(), refDistance: 6 })
  readonly #debug = new DebugView()
  readonly #stats = document.querySelector('#stats')!
  readonly #status = document.querySelector('#status')!
  #show: Show | null = null
  #lastFrame = NaN
  #frameTime = 16
  #saving = 0

  constructor(
    private readonly host: Host,
    private readonly canvas: HTMLCanvasElement,
  ) {
    this.#viewpoint = new Viewpoint(canvas)
    const { camera } = this.#viewpoint
    camera.add(this.#audio.listener)
    new ResizeObserver(() => this.#resize()).observe(canvas)
    this.#resize()
    listenToPointer(
      canvas,
      (place) => this.#show?.glass.grab?.(place),
      (place) => this.#show?.click(place, camera),
    )
    // lil-gui keeps keys from bubbling.
    addEventListener('keydown', (event) => this.#press(event), { capture: true })
    requestAnimationFrame(this.#frame)
  }

  /** Replaces the example, applies the settings that a URL held, and keeps them in the URL after `address`. */
  async show(staging: Staging, query: URLSearchParams, address: string | null): Promise<void> {
    const { example, entry, scene, room, isLit } = staging
    const [module, folders] = await Promise.all([this.host.load(example), entry.folders()])
    clearTimeout(this.#saving)
    this.#show?.dispose()
    this.#show = null
    this.#viewpoint.show(entry.view, room, isLit && !entry.keys)
    const options = structuredClone({ ...module.options, ...staging.options })
    const picture = this.host.compose(scene, this.#viewpoint.camera, isLit)
    const glass = await (staging.addGlass ?? module.addGlass)(scene, this.#viewpoint.camera, options, this.#audio)
    picture.add(glass.effects ?? [])

    const settings = new Settings(folders, options, glass.tuned)
    const ignored = settings.apply(query)
    if (ignored.length > 0)
      say(
        `These settings in the link were not understood or are out of range, and keep their defaults: ${ignored.join(', ')}`,
      )
    else if (entry.needsMotion && matchMedia('(prefers-reduced-motion: reduce)').matches && !query.has('wave.motion'))
      say(MOTION_IS_REDUCED)
    else if (staging.notice) say(staging.notice)
    const show = new Show(staging, glass, settings, picture, this.#audio, () => {
      clearTimeout(this.#saving)
      if (address)
        this.#saving = window.setTimeout(
          () => history.replaceState(null, '', `${address}?${settings.toQuery()}`),
          SAVING_DELAY,
        )
    })
    const more = show.gui.addFolder('Sound and debugging').close()
    more.add(this.#audio, 'volume', 0, 1, 0.01)
    more.add(this.#debug, 'view', DEBUG_VIEWS)
    document.querySelector('#hint')!.textContent = entry.hint
    show.start()
    this.#show = show
    this.#lastFrame = NaN
  }

  #press(event: KeyboardEvent): void {
    const name = (KEYS as Partial<Record<string, 'isSlow' | 'isPaused'>>)[event.key.toLowerCase()]
    if (name && this.#show && !isTyping(event)) this.#show.timeline[name] = !this.#show.timeline[name]
  }

  #resize(): void {
    const { clientWidth, clientHeight } = this.canvas
    if (clientWidth === 0 || clientHeight === 0) return
    this.#viewpoint.resize(clientWidth, clientHeight)
    this.host.resize(clientWidth, clientHeight, Math.min(devicePixelRatio, MOST_PIXEL_RATIO))
  }

  readonly #frame = (now: number): void => {
    requestAnimationFrame(this.#frame)
    const elapsed = now - this.#lastFrame || 0
    this.#lastFrame = now
    if (!this.#show) return
    const draws = this.#show.frame(Math.min(elapsed / 1000, LONGEST_STEP), this.#viewpoint.camera)
    this.#debug.update(this.#show.timeline.latest)
    this.#status.textContent = this.#show.glass.status?.() ?? ''
    this.#frameTime += (Math.min(elapsed, 1000) - this.#frameTime) * SMOOTHING
    this.#stats.textContent = `${this.host.name} · ${this.#frameTime.toFixed(1)} ms · ${draws} draws`
  }
}
