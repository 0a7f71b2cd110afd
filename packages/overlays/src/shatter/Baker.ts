import { type IUniform, type RenderTargetOptions, SRGBColorSpace, Uniform, WebGLRenderTarget } from 'three'
import type { CrackNetwork } from '#glass'
import baked from '../glsl/shatterBaked.glsl'
import type { Layer } from '../layer.js'
import type { Painter } from '../Painter.js'
import type { Screen } from '../Screen.js'
import type { CrackGeometry } from './CrackGeometry.js'
import { clearedHits } from './expiry.js'
import { BASE_GLASS, GlassDraws, MAPS, shatterSource } from './GlassDraws.js'
import type { ShatterLook } from './options.js'

/** Fewer strips than this cost less than one pass over the screen. It is also about how many are baked in a frame. */
const STRIPS_PER_PASS = 3500
/** A crater costs about as much as this many strips. */
const STRIPS_PER_CRATER = 200
/** A look that is being tweened is not worth baking, so it must first last this many frames. */
export const STEADY_FRAMES = 2
const MARK_MAPS = ['LIGHT_MAP', 'MIRROR_MAP', 'EMPTY_MAP', 'PLACE_MAP'] as const
/** Of the look, what the maps rest on. */
const BAKED_LOOK = ['refraction', 'blur', 'glow', 'crackWidth', 'crackOpacity', 'heal', 'quality'] as const

const createMap = (options?: RenderTargetOptions) => new WebGLRenderTarget(1, 1, { depthBuffer: false, ...options })

/**
 * Bakes the settled cracks of a busy screen into maps of what each pixel does to the picture, which one pass then shows.
 * A new hit is added to them once it has grown.
 */
export class Baker {
  /** How many of the network's impacts the maps hold, from the first. */
  impacts = 0
  /** A screen with fewer strips, and no dice, is not baked. */
  leastStrips = STRIPS_PER_PASS
  readonly #maps = {
    SHARD_MAP: createMap(),
    HALO_MAP: createMap(),
    // Faint light needs the finer steps of sRGB.
    LIGHT_MAP: createMap({ colorSpace: SRGBColorSpace }),
    MIRROR_MAP: createMap({ colorSpace: SRGBColorSpace }),
    EMPTY_MAP: createMap(),
    PLACE_MAP: createMap(),
  }
  readonly #map = new Uniform(0)
  readonly #draws: GlassDraws
  readonly #layers: Record<'plain' | 'baseGlass', Layer>
  /** All that the maps rest on, as of the last frame; nothing while they are not needed. */
  #inputs: unknown[] = []
  #steadyFrames = 0
  /** Of the records that the shard map and the halo map show. NaN after a frame in which they moved. */
  #shardsVersion = NaN
  #haloVersion = NaN

  constructor(
    private readonly painter: Painter,
    private readonly geometry: CrackGeometry,
    uniforms: Record<string, IUniform>,
  ) {
    const maps = {
      shardMap: new Uniform(this.#maps.SHARD_MAP.texture),
      haloMap: new Uniform(this.#maps.HALO_MAP.texture),
      lightMap: new Uniform(this.#maps.LIGHT_MAP.texture),
      mirrorMap: new Uniform(this.#maps.MIRROR_MAP.texture),
      emptyMap: new Uniform(this.#maps.EMPTY_MAP.texture),
      placeMap: new Uniform(this.#maps.PLACE_MAP.texture),
    }
    const add = (defines: string) => painter.addLayer(shatterSource(baked, defines), { ...uniforms, ...maps })
    this.#draws = new GlassDraws(painter, geometry, { ...uniforms, shatterMap: this.#map }, true)
    this.#layers = { plain: add(''), baseGlass: add(BASE_GLASS) }
  }

  /** Empties the maps if they are out of date, and otherwise adds to them. */
  update(network: CrackNetwork, screen: Screen, look: ShatterLook, strength: number): void {
    const { records, strips } = this.geometry
    const isBusy = records.damage.dice !== null || this.#stripsOf(0, records.impacts.length) > this.leastStrips
    // Glass that is placed on the screen may be one of many, or on the move.
    if (!isBusy || network.block.placement) return this.dispose()

    const inputs = this.#inputsOf(network, screen, look, strength)
    if (inputs.some((input, i) => input !== this.#inputs[i])) this.impacts = this.#steadyFrames = 0
    this.#inputs = inputs
    if (++this.#steadyFrames < STEADY_FRAMES || strips.settled === 0) return
    if (this.impacts === 0) this.#begin(screen)
    this.#addMarks()
    this.#followShards(network)
  }

  /** Shows what they hold, for the next paint. */
  show(hasBaseGlass: boolean): void {
    this.#layers[hasBaseGlass ? 'baseGlass' : 'plain'].visible = true
  }

  dispose(): void {
    if (this.#inputs.length === 0) return
    for (const map of Object.values(this.#maps)) map.dispose()
    this.#inputs = []
    this.impacts = 0
  }

  /** NaN equals nothing, and so keeps the maps empty. */
  #inputsOf(network: CrackNetwork, screen: Screen, look: ShatterLook, strength: number): unknown[] {
    const { records, strips } = this.geometry
    const isStill = network.time - network.epoch >= records.reshaped && strips.settled >= this.impacts
    const inputs = [records, isStill ? records.reshaped : NaN, clearedHits(network, look.duration), strength]
    const canvas = [screen.device.context, screen.size.x, screen.size.y, screen.pixelRatio]
    return [...inputs, ...canvas, ...BAKED_LOOK.map((name) => look[name])]
  }

  /** What a run of impacts costs to draw. */
  #stripsOf(from: number, to: number): number {
    return this.geometry.strips.countOf(from, to) + STRIPS_PER_CRATER * (to - from)
  }

  #begin({ size }: Screen): void {
    for (const map of Object.values(this.#maps)) map.setSize(size.x, size.y)
    for (const name of MARK_MAPS) this.painter.clear(this.#maps[name])
    this.#shardsVersion = this.#haloVersion = NaN
  }

  #addMarks(): void {
    const { strips } = this.geometry
    const from = this.impacts
    while (this.impacts < strips.settled && this.#stripsOf(from, this.impacts) < STRIPS_PER_PASS) this.impacts++
    if (this.impacts === from) return
    for (const name of MARK_MAPS) {
      this.#draws.showMarks(from, this.impacts)
      this.#paint(name)
    }
  }

  /** Draws the shards again while they part or jolt, and the halo while it grows. Dice cover both, and never move. */
  #followShards({ time, epoch, block }: CrackNetwork): void {
    const { damage, settled, texels } = this.geometry.records
    const isGrowing = time - epoch < settled
    const haloVersion = damage.dice ? 0 : isGrowing ? NaN : texels.version
    const shardsVersion = block.waveCount > 0 && !damage.dice ? NaN : haloVersion
    if (shardsVersion !== this.#shardsVersion) {
      this.painter.clear(this.#maps.SHARD_MAP)
      this.#draws.showShards()
      this.#draws.showDice()
      this.#paint('SHARD_MAP')
    }
    if (haloVersion !== this.#haloVersion) {
      this.painter.clear(this.#maps.HALO_MAP)
      this.#draws.showHalo()
      this.#paint('HALO_MAP')
    }
    this.#shardsVersion = shardsVersion
    this.#haloVersion = haloVersion
  }

  #paint(name: keyof typeof MAPS): void {
    this.#map.value = MAPS[name]
    this.painter.paintInto(this.#maps[name])
  }
}
