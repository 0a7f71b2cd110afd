import { EffectAttribute } from 'postprocessing'
import {
  Box2,
  type Object3D,
  type Texture,
  Uniform,
  Vector2,
  Vector4,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from 'three'
import { type CrackNetwork, defineLiveOptions, drawQuads, isDepthReversed, WAVE_ROWS } from '#glass'
import { checkFinite, type Fracture } from '#fracture'
import shader from '../glsl/shockwave.glsl'
import { type EffectOptions, InPlaceEffect } from '../InPlaceEffect.js'
import type { Layer } from '../layer.js'
import type { Where } from '../Screen.js'
import { shockwaveOptions, type ShockwaveSettings, waveCurves, type WaveCurves } from './options.js'
import { checkCurve, Wave, type WaveOptions } from './Wave.js'
import { WaveMask } from './WaveMask.js'

/** Quads round one ring. */
const ARCS = 40

export interface GlassShockwaveOptions extends EffectOptions, Partial<ShockwaveSettings & WaveCurves> {
  /** A height map that bends the picture: a texture, or a scene of sprites and particles drawn with `camera`. */
  mask?: Texture | Object3D | null
  /** Leaves what is in front of a world wave unbent. It costs a copy of the depth buffer each frame. */
  depthAware?: boolean
}

export interface ShockwaveEvents {
  /** A wave is over, or has given way to newer ones. */
  end: { readonly wave: Wave }
}

export interface GlassShockwaveEffect extends ShockwaveSettings {}

/** Rings that run out over the picture and refract it, from a network's impacts or from `emit`. */
export class GlassShockwaveEffect extends InPlaceEffect<ShockwaveEvents> {
  readonly #uniforms = {
    waveLook: new Uniform(new Vector4()),
    waveMask: new Uniform<Texture | null>(null),
    waveDepth: new Uniform<Texture | null>(null),
  }
  readonly #rings: Layer
  readonly #masked: Layer
  /** The latest waves. Those that have ended stay, for a clock that is turned back. */
  #waves: Wave[] = []
  readonly #curves = { ...waveCurves }
  readonly #mask = new WaveMask()
  #depthAware: boolean
  #seenFracture: Fracture | null = null
  #seenHits = 0
  readonly #box = new Box2()
  readonly #corner = new Vector2()

  constructor(options: GlassShockwaveOptions = {}) {
    super('GlassShockwaveEffect', options, undefined, options.depthAware ? EffectAttribute.DEPTH : 0)
    defineLiveOptions<ShockwaveSettings>(this, shockwaveOptions, options)
    this.growth = options.growth
    this.fade = options.fade
    this.mask = options.mask
    this.#depthAware = options.depthAware ?? false
    this.#rings = this.painter.addLayer(`#define WAVE_ARCS ${ARCS}${shader}`, this.#uniforms)
    this.#masked = this.painter.addLayer(`#define MASKED\n#define WAVE_ARCS 1${shader}`, this.#uniforms)
    this.network.block.writeWaves = this.#writeWaves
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

  /** It can be turned off and on again, but must start on: a composer sets up depth only when a pass is added. */
  get depthAware(): boolean {
    return this.#depthAware
  }

  set depthAware(value: boolean) {
    if (value && !(this.getAttributes() & EffectAttribute.DEPTH))
      throw new Error('three-shatter: depthAware must be given to the constructor')
    this.#depthAware = value
  }

  get isAnimating(): boolean {
    this.#noticeImpacts()
    return this.#waves.some(({ endTime }) => endTime > this.network.time)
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
    this.#noticeImpacts()
    network.clock.markEvent()
    return this.#add(wave)
  }

  /** Removes every wave, with no `end` events. */
  reset(): void {
    this.#noticeImpacts()
    this.#waves = []
  }

  override setDepthTexture(texture: Texture): void {
    this.#uniforms.waveDepth.value = texture
  }

  override dispose(): void {
    super.dispose()
    this.#mask.dispose()
    this.#release(this.network)
  }

  protected changeNetwork(old: CrackNetwork): void {
    this.#release(old)
    this.#waves = []
  }

  protected override rehearse(renderer: WebGLRenderer, buffer: WebGLRenderTarget): void {
    const standIn = new GlassShockwaveEffect({ radius: 20, motion: 'full' })
    standIn.emit()
    standIn.update(renderer, buffer, 0.1)
    standIn.dispose()
  }

  protected advance(): void {
    this.network.block.writeWaves = this.#writeWaves
    this.#noticeImpacts()
    for (const wave of this.#waves) {
      if (wave.endTime <= this.network.time) this.#end(wave)
      else wave.hasEnded = false
    }
  }

  protected draw(): void {
    const { screen } = this
    const count = this.#writeWaves()
    const mask = this.isMotionReduced || this.maskDisplacement === 0 ? null : this.#mask.textureFor(screen)
    if (count === 0 && !mask) return
    const { waveLook, waveMask, waveDepth } = this.#uniforms
    const depth = this.#depthAware && waveDepth.value && screen.camera ? (isDepthReversed(screen.camera) ? -1 : 1) : 0
    waveLook.value.set(
      this.dispersion,
      (this.maskDisplacement * this.blendOpacity) / screen.height,
      depth,
      Number(mask !== this.mask),
    )
    waveMask.value = mask
    if (mask) {
      this.#masked.visible = true
      this.painter.capture()
      return this.painter.paint()
    }

    const { waves } = this.network.block
    const box = this.#box.makeEmpty()
    let shift = 0
    for (let i = 0; i < count; i++) {
      const { x, y, z: radius } = waves[2 * i]
      box
        .expandByPoint(this.#corner.set(x - radius, y - radius))
        .expandByPoint(this.#corner.set(x + radius, y + radius))
      shift += waves[2 * i + 1].x
    }
    box.min.multiplyScalar(screen.size.y).addScaledVector(screen.size, 0.5)
    box.max.multiplyScalar(screen.size.y).addScaledVector(screen.size, 0.5)
    this.#rings.visible = true
    drawQuads(this.#rings.geometry, 0, count * ARCS)
    this.painter.capture(box, 2.2 * shift * screen.size.y + 2)
    this.painter.paint(box)
  }

  readonly #writeWaves = (): number => {
    if (this.isMotionReduced) return 0
    const { block, time } = this.network
    let count = 0
    this.#noticeImpacts()
    for (const wave of this.#waves) {
      if (wave.write(time, this.screen, this.blendOpacity, block.waves[2 * count], block.waves[2 * count + 1])) count++
    }
    return count
  }

  #noticeImpacts(): void {
    const { network } = this
    const { fracture, block } = network
    const { hitCount, impacts } = fracture.damage
    const unseen = Math.min(hitCount - (fracture === this.#seenFracture ? this.#seenHits : 0), WAVE_ROWS)
    this.#seenFracture = fracture
    this.#seenHits = hitCount
    if (unseen === 0 || !this.followImpacts) return
    block.fit(this.screen.aspect)
    for (const { x, y, index, strength } of impacts.slice(-unseen)) {
      const origin = this.#fromCentre(block.toScreen(new Vector2(x, y)))
      const wave = new Wave(this, origin, network.timeOf(index), { repeat: false })
      // Loaded damage struck long ago, and a hit of no strength makes no wave.
      if (strength > 0 && wave.endTime > wave.startTime) this.#add(wave)
    }
  }

  /** A place on the screen as screen heights from its centre, which a resize leaves where it was. */
  #fromCentre(place: Vector2): Vector2 {
    return place.set((place.x - 0.5) * this.screen.aspect, place.y - 0.5)
  }

  #add(wave: Wave): Wave {
    this.#waves.push(wave)
    if (this.#waves.length > WAVE_ROWS) {
      const spent = this.#waves.findIndex(({ hasEnded }) => hasEnded)
      this.#end(this.#waves.splice(Math.max(spent, 0), 1)[0])
    }
    return wave
  }

  #end(wave: Wave): void {
    if (wave.hasEnded) return
    wave.hasEnded = true
    this.dispatchEvent({ type: 'end', wave })
  }

  #release({ block }: CrackNetwork): void {
    if (block.writeWaves === this.#writeWaves) block.writeWaves = null
  }
}
