import GUI from 'lil-gui'
import { BloomEffect, EffectComposer, EffectPass, RenderPass, ToneMappingEffect, ToneMappingMode } from 'postprocessing'
import { AudioListener, HalfFloatType, type Material, type Mesh, PerspectiveCamera, WebGLRenderer } from 'three'
import { OrbitControls } from 'three/addons/controls/OrbitControls.js'
import { GlassAudio } from 'three-shatter/audio'
import { DEBUG_VIEWS, DebugView } from './DebugView.js'
import type { CreateDemo, Demo, Stage } from './Demo.js'
import { say } from './message.js'
import { addFolder } from './panel.js'
import { listenToPointer } from './pointer.js'
import { Settings } from './Settings.js'
import { Timeline } from './Timeline.js'

/** The renderer, the panel and the loop, into which one scene at a time is put. */
export class Shell implements Stage {
  readonly renderer = new WebGLRenderer({
    canvas: document.querySelector('#view')!,
    powerPreference: 'high-performance',
  })
  readonly camera = new PerspectiveCamera(45, 1, 0.03, 600)
  readonly #orbit = new OrbitControls(this.camera, this.renderer.domElement)
  readonly #audio = new GlassAudio({ listener: new AudioListener(), refDistance: 6 })
  readonly #timeline = new Timeline()
  readonly #debug = new DebugView()
  readonly #stats = document.querySelector('#stats')!
  #demo: Demo | undefined
  #composer = this.#newComposer()
  #gui: GUI | undefined
  #lastFrame = 0
  #frameTime = 16

  constructor() {
    this.renderer.shadowMap.enabled = true
    this.renderer.info.autoReset = false
    this.camera.add(this.#audio.listener)
    addEventListener('resize', () => this.#resize())
    this.#resize()
    listenToPointer(
      this.renderer.domElement,
      this.camera,
      () => this.#demo,
      () => {
        void this.#audio.listener.context.resume()
        this.#timeline.noteHit()
      },
    )
    this.renderer.setAnimationLoop((now) => this.#frame(now))
  }

  readonly watch: Stage['watch'] = (...sources) => {
    for (const source of sources) {
      if ('network' in source) this.#timeline.add(source.network)
      if ('isGlassMaterial' in source || 'isGlassPane' in source || 'healOver' in source) this.#audio.listen(source)
      if (!('isGlassMaterial' in source)) continue
      source.events.addEventListener('crack', ({ pane }) => {
        this.#timeline.add(pane.network)
        this.#timeline.noteHit(pane.network)
      })
    }
  }

  /** Replaces the scene, and applies the settings that a URL held. */
  async show(name: string, create: CreateDemo, query: URLSearchParams): Promise<void> {
    this.#clear()
    const demo = await create(this)
    const settings = new Settings(demo.controls)
    const ignored = settings.apply(query)
    if (ignored.length > 0)
      say(`These settings in the link were not understood, and keep their defaults: ${ignored.join(', ')}`)

    this.camera.position.fromArray(demo.view[0])
    this.#orbit.target.fromArray(demo.view[1])
    this.#orbit.update()
    const finish = [
      new BloomEffect({ intensity: 0.35, levels: 5 }),
      new ToneMappingEffect({ mode: ToneMappingMode.NEUTRAL }),
    ]
    this.#composer.addPass(new RenderPass(demo.scene, this.camera))
    this.#composer.addPass(new EffectPass(this.camera, ...(demo.effects ?? []), ...finish))
    demo.start?.()
    this.#gui = this.#panelFor(demo, settings).onFinishChange(() =>
      history.replaceState(null, '', `#${name}?${settings.toQuery()}`),
    )
    document.querySelector('#hint')!.textContent = demo.hint
    this.#demo = demo
  }

  #panelFor(demo: Demo, settings: Settings): GUI {
    const gui = new GUI({ title: 'three-shatter' }).open(innerWidth > 820)
    const copyCode = () => {
      say(settings.toCode())
      navigator.clipboard
        .writeText(settings.toCode())
        .catch(() => say(`${settings.toCode()}\n\n// Select this to copy it.`))
    }
    const actions = { ...demo.actions, 'Start again': () => demo.start?.(), 'Copy code': copyCode }
    for (const name of Object.keys(actions)) gui.add(actions, name as keyof typeof actions)
    const time = gui.addFolder('Time')
    time.add(this.#timeline, 'speed', 0.02, 1, 0.01)
    time.add(this.#timeline, 'paused').listen()
    time.add(this.#timeline, 'time', 0, 3, 0.001).name('since last hit, s').decimals(2).listen()
    demo.controls.forEach((controls, i) => {
      const folder = addFolder(gui, controls).open(i === 0)
      if (controls.restarts) folder.onFinishChange(() => demo.start?.())
    })
    const more = gui.addFolder('Sound and debugging').close()
    more.add(this.#audio, 'volume', 0, 1, 0.01)
    more.add(this.#debug, 'view', DEBUG_VIEWS)
    return gui
  }

  #clear(): void {
    this.#demo?.scene.traverse((object) => {
      const { geometry, material } = object as Partial<Mesh>
      for (const owned of [
        geometry,
        ...[material as Material | undefined].flat(),
        'isLight' in object ? object : undefined,
      ])
        queueMicrotask(() => owned?.dispose())
    })
    this.#composer.dispose()
    this.#composer = this.#newComposer()
    this.#gui?.destroy()
    this.#audio.dispose()
    this.#timeline.clear()
    this.#demo = this.#gui = undefined
  }

  #newComposer(): EffectComposer {
    return new EffectComposer(this.renderer, {
      frameBufferType: HalfFloatType,
      multisampling: devicePixelRatio > 1.5 ? 0 : 4,
    })
  }

  #resize(): void {
    this.camera.aspect = innerWidth / innerHeight
    // A narrow screen keeps most of the width of the view.
    this.camera.zoom = Math.min(this.camera.aspect, 1)
    this.camera.updateProjectionMatrix()
    this.renderer.setPixelRatio(Math.min(devicePixelRatio, 2))
    this.#composer.setSize(innerWidth, innerHeight)
  }

  #frame(now: number): void {
    const elapsed = now - this.#lastFrame
    this.#lastFrame = now
    if (!this.#demo) return
    const step = this.#timeline.advance(Math.min(elapsed / 1000, 0.1))
    this.#demo.update?.(step)
    this.renderer.info.reset()
    this.#composer.render(step)
    this.#debug.update(this.#timeline.latest)
    this.#frameTime += (Math.min(elapsed, 1000) - this.#frameTime) / 10
    this.#stats.textContent = `${this.#frameTime.toFixed(1)} ms · ${this.renderer.info.render.calls} draws`
  }
}
