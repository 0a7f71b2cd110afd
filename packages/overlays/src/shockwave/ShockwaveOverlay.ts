import { type Object3D, type Texture, Vector2, type WebGLRenderer, type WebGLRenderTarget } from 'three'
import { bitsChunk, defineLiveOptions, isDepthReversed, Timeline, WAVE_ROWS } from '#glass'
import { checkFinite, checkNames, type HitResult } from '#fracture'
import { listenWeakly } from '../listenWeakly.js'
import { EFFECT_OPTIONS, type EffectOptions, Overlay } from '../Overlay.js'
import type { Where } from '../Screen.js'
import { shockwaveOptions, type ShockwaveSettings, waveCurves, type WaveCurves } from './options.js'
import { checkCurve, Wave, type WaveOptions } from './Wave.js'
import { WaveLayers } from './WaveLayers.js'
import { WaveMask } from './WaveMask.js'
import { shareWaves, type WaveList, writeWaves } from './waveTable.js'

/** A small wave, and the seconds after which it shows. */
const EXERCISE = { radius: 20, seconds: 0.1 }

export interface GlassShockwaveOptions extends EffectOptions, Partial<ShockwaveSettings & WaveCurves> {
  /** A height map that bends the picture: a texture, or a scene of sprites and particles drawn with `camera`. */
  mask?: Texture | Object3D | null
  /** Leaves what is in front of a world wave unbent. It costs a copy of the depth buffer each frame. */
  depthAware?: boolean
}

/** The events that a `GlassShockwaveEffect` sends. */
export interface ShockwaveEvents {
  /** A wave is over, or has given way to newer ones. */
  end: { readonly wave: Wave }
}

export interface ShockwaveOverlay extends ShockwaveSettings {}

/** Rings that run out over the picture and refract it, from a network's impacts or from `emit`. */
export class ShockwaveOverlay extends Overlay<ShockwaveEvents> {
  readonly #layers: WaveLayers
  readonly #list: WaveList = { waves: [], screen: this.screen, strength: 1 }
  readonly #curves = { ...waveCurves }
  readonly #mask = new WaveMask()
  /** @internal Whether its host must give it the depth buffer. */
  readonly needsDepth: boolean
  #depthAware: boolean
  #stopListening: (() => void) | null = null
  #stopSharing: (() => void) | null = null

  constructor(options: GlassShockwaveOptions = {}) {
    checkNames(options, shockwaveOptions, waveCurves, EFFECT_OPTIONS, ['mask', 'depthAware'])
    super(options, { Network: Timeline, chunks: bitsChunk })
    defineLiveOptions<ShockwaveSettings>(this, shockwaveOptions, options)
    this.growth = options.growth
    this.fade = options.fade
    this.mask = options.mask
    this.#depthAware = this.needsDepth = options.depthAware ?? false
    this.#layers = new WaveLayers(this.painter, this.screen, this.needsDepth)
    this.changeNetwork()
  }

  get growth(): WaveCurves['growth'] {
    return this.#curves.growth
  }

  set growth(curve: WaveCurves['growth'] | undefined) {
    checkCurve('growth', (curve ??= waveCurves.growth))
    this.#curves.growth = curve
  }

  get fade(): WaveCurves['fade'] {
    return this.#curves.fade
  }

  set fade(curve: WaveCurves['fade'] | undefined) {
    checkCurve('fade', (curve ??= waveCurves.fade))
    this.#curves.fade = curve
  }

  get mask(): Texture | Object3D | null {
    return this.#mask.source
  }

  set mask(mask: Texture | Object3D | null | undefined) {
    this.#mask.source = mask
  }

  /** Leaves things in front of a world wave unbent. To use it, give it to the constructor; it can then be switched. */
  get depthAware(): boolean {
    return this.#depthAware
  }

  set depthAware(value: boolean) {
    if (value && !this.needsDepth) throw new Error('three-shatter: depthAware must be given to the constructor')
    this.#depthAware = value
  }

  get isAnimating(): boolean {
    return this.#list.waves.some(({ endTime }) => endTime > this.network.time)
  }

  /** Starts a wave at a place on the screen, at a world point, or on an object, which it then follows. */
  emit(where: Where | Object3D = new Vector2(0.5, 0.5), options: WaveOptions = {}): Wave {
    const { screen, network } = this
    let origin: Wave['origin']
    if (typeof where === 'object' && where && ('isObject3D' in where || 'isVector3' in where)) {
      screen.needCamera()
      if ('isVector3' in where) checkFinite('where', where.lengthSq())
      origin = 'isVector3' in where ? where.clone() : where
    } else {
      origin = this.#fromCentre(screen.locate(where)!)
    }
    const wave = new Wave(this, origin, network.time, options)
    network.clock.markEvent()
    return this.#add(wave)
  }

  /** Removes every wave, with no `end` events. */
  reset(): void {
    this.#list.waves = []
  }

  /** @internal */
  useDepth(texture: Texture): void {
    this.#layers.uniforms.waveDepth.value = texture
  }

  override dispose(): void {
    super.dispose()
    this.#mask.dispose()
    this.#layers.dispose()
    this.#stopSharing?.()
    this.#stopSharing = null
  }

  protected changeNetwork(): void {
    this.#stopListening?.()
    this.#stopSharing?.()
    this.#stopListening = listenWeakly(this.network, 'crack', this, ShockwaveOverlay.#hearCrack)
    this.#stopSharing = shareWaves(this.network, this.#list)
    this.#list.waves = []
  }

  protected override *exercise(renderer: WebGLRenderer, buffer: WebGLRenderTarget): Generator<void, void> {
    const standIn = new ShockwaveOverlay({ radius: EXERCISE.radius, motion: 'full', depthAware: this.needsDepth })
    try {
      standIn.emit()
      yield standIn.drawOver(renderer, buffer, EXERCISE.seconds)
      standIn.emit()
      standIn.drawOver(renderer, buffer, EXERCISE.seconds)
    } finally {
      standIn.dispose()
    }
  }

  protected advance(): void {
    this.#stopSharing ??= shareWaves(this.network, this.#list)
    this.#followStrength()
    for (const wave of this.#list.waves) {
      if (wave.endTime <= this.network.time) this.#end(wave)
      else wave.hasEnded = false
    }
  }

  protected draw(): void {
    const { screen } = this
    const count = writeWaves(this.network, this.#list)
    const mask =
      this.isMotionReduced || this.maskDisplacement === 0 ? null : this.#mask.textureFor(screen, this.painter)
    if (count === 0 && !mask) return
    const { waveLook, waveMask, waveDepth } = this.#layers.uniforms
    const depth = this.#depthAware && waveDepth.value && screen.camera ? (isDepthReversed(screen.camera) ? -1 : 1) : 0
    waveLook.value.set(
      this.dispersion,
      mask ? (this.maskDisplacement * this.blendOpacity) / screen.height : 0,
      depth,
      Number(mask !== this.mask),
    )
    waveMask.value = mask
    this.#layers.draw(this.network.block)
  }

  static #hearCrack(this: void, overlay: ShockwaveOverlay, { impact: { x, y, strength } }: HitResult): void {
    if (!overlay.followImpacts || strength === 0) return
    const { block, time } = overlay.network
    block.fit(overlay.screen.aspect)
    const origin = overlay.#fromCentre(block.toScreen(new Vector2(x, y)))
    overlay.#add(new Wave(overlay, origin, time, { repeat: false }))
  }

  #followStrength(): void {
    this.#list.strength = this.isMotionReduced ? 0 : this.blendOpacity
  }

  /** A place on the screen as screen heights from its centre, which a resize leaves where it was. */
  #fromCentre(place: Vector2): Vector2 {
    return place.set((place.x - 0.5) * this.screen.aspect, place.y - 0.5)
  }

  #add(wave: Wave): Wave {
    this.#followStrength()
    this.#list.waves.push(wave)
    if (this.#list.waves.length > WAVE_ROWS) {
      const spent = this.#list.waves.findIndex(({ hasEnded }) => hasEnded)
      this.#end(this.#list.waves.splice(Math.max(spent, 0), 1)[0])
    }
    return wave
  }

  #end(wave: Wave): void {
    if (wave.hasEnded) return
    wave.end()
    this.announce({ type: 'end', wave })
  }
}
