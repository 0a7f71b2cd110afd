import type { Texture } from 'three'
import { checkNames, checkObject } from '#fracture'
import { checkedTexture, type CrackNetwork, isLoaded } from '#glass'
import { type EffectOptions, Overlay } from '../Overlay.js'
import { showingGlass } from '../showingGlass.js'
import type { View } from '../shatter/CrackLayers.js'
import type { ShatterOverlay } from '../shatter/ShatterOverlay.js'
import { GlassShape, type GlassShapeOptions } from './GlassShape.js'
import { shapeLookOptions } from './options.js'
import { noiseOf, ShapeLayers } from './ShapeLayers.js'

/** The properties and methods of the first shape, which the effect has as its own. */
const FORWARDED = [
  'shape',
  'position',
  'anisotropy',
  'distortionMap',
  'tintColor',
  'edgeColor',
  'cracks',
  'hit',
  'shatter',
  'reset',
  'contains',
  'usePreset',
] as const

export interface GlassShapeEffectOptions extends Omit<EffectOptions, 'network'>, GlassShapeOptions {
  /** Several shapes, in place of the one that the other options describe. Later ones lie on top. */
  shapes?: readonly (GlassShape | GlassShapeOptions)[]
  /** A texture, stretched over the screen, to refract in place of the picture. */
  source?: Texture | null
}

export interface ShapeOverlay extends Pick<GlassShape, keyof typeof shapeLookOptions | (typeof FORWARDED)[number]> {}

/** 2D glass for HUDs and menus, refracting the picture beneath it. The effect has the options of its first shape. */
export class ShapeOverlay extends Overlay<object, CrackNetwork> {
  readonly #shapes: GlassShape[] = []
  readonly #showing: GlassShape[] = []
  readonly #breakable: ShatterOverlay[] = []
  readonly #view: View = { picture: null, light: null }
  #source: Texture | null = null
  readonly #layers = new ShapeLayers(this.painter, this.screen)

  constructor(options: GlassShapeEffectOptions = {}) {
    checkObject('options', 'an object', options)
    const { shapes, source, camera, motion, ...first } = options
    if (shapes) checkNames(options, ['shapes', 'source', 'camera', 'motion'])
    super({ camera, motion }, showingGlass())
    this.source = source
    for (const shape of shapes ?? [first]) this.add(shape)
    for (const name of [...Object.keys(shapeLookOptions), ...FORWARDED]) {
      const get = () => {
        const value = Reflect.get(this.#shapes[0] ?? {}, name) as unknown
        return typeof value === 'function' ? (value.bind(this.#shapes[0]) as unknown) : value
      }
      Object.defineProperty(this, name, { get, set: (value) => Reflect.set(this.#shapes[0] ?? {}, name, value) })
    }
  }

  get shapes(): readonly GlassShape[] {
    return this.#shapes
  }

  get source(): Texture | null {
    return this.#source
  }

  set source(texture: Texture | null | undefined) {
    this.#source = checkedTexture('source', texture)
  }

  /** The first shape's network if it has one. Otherwise the effect's own, whose clock moves the noise. */
  override get network(): CrackNetwork {
    return this.#shapes[0]?.network ?? super.network
  }

  override set network(network) {
    if (this.#shapes.length > 0) this.#shapes[0].network = network
  }

  get isAnimating(): boolean {
    return this.#shapes.some((shape) => shape.cracks?.isAnimating || (noiseOf(shape) > 0 && !this.isMotionReduced))
  }

  /** Adds a shape on top of the others, and returns it. */
  add(shape: GlassShape | GlassShapeOptions = {}): GlassShape {
    const added = shape instanceof GlassShape ? shape : new GlassShape(shape)
    added.screen = this.screen
    if (!this.#shapes.includes(added)) this.#shapes.push(added)
    return added
  }

  /** Takes a shape out, and frees it on the GPU. It can be added again. */
  remove(shape: GlassShape): void {
    if (!this.#shapes.includes(shape)) return
    this.#shapes.splice(this.#shapes.indexOf(shape), 1)
    shape.dispose()
  }

  override dispose(): void {
    super.dispose()
    this.#layers.dispose()
    for (const shape of this.#shapes) shape.dispose()
  }

  protected override get parts(): readonly ShatterOverlay[] {
    this.#breakable.length = 0
    for (const { cracks } of this.#shapes) if (cracks) this.#breakable.push(cracks)
    return this.#breakable
  }

  /** Shapes share one copy of the picture, until the cracks of one could lie over those of another. */
  protected override beforePart(part: ShatterOverlay): void {
    const shapes = this.#shapes
    let own = 0
    while (shapes[own].cracks !== part) own++
    for (let below = 0; below < own; below++) {
      const { cracks, bounds } = shapes[below]
      if (cracks && (cracks.transition || bounds.intersectsBox(shapes[own].bounds))) this.#view.picture = null
    }
    part.view = this.#view
  }

  protected changeNetwork(): void {}

  protected advance(): void {
    this.#view.picture = this.#view.light = null
    for (const shape of this.#shapes) shape.placeCracks()
  }

  protected draw(): void {
    const showing = this.#showing
    showing.length = 0
    for (const shape of this.#shapes) {
      const hasFallen = (shape.cracks?.transition?.progress ?? 0) > 0
      if (!shape.field || !shape.visible || shape.opacity === 0 || shape.scale === 0 || hasFallen) continue
      showing.push(shape)
      this.painter.capture(shape.measure(this.screen, shape.field), this.#layers.reachOf(shape))
    }
    // Once one shape lies over another, it and those after it refract the picture as it has become.
    let isLayered = false
    for (let i = 0; i < showing.length; i++) {
      const shape = showing[i]
      for (let below = 0; below < i; below++) isLayered ||= showing[below].bounds.intersectsBox(shape.bounds)
      if (isLayered) this.painter.recapture(shape.bounds, this.#layers.reachOf(shape))
      const source = isLoaded(this.#source) ? this.#source : this.painter.picture
      this.#layers.draw(shape, source, this.blendOpacity, this.isMotionReduced ? 0 : super.network.time)
    }
  }
}
