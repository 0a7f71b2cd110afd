import {
  HalfFloatType,
  LinearMipmapLinearFilter,
  type Texture,
  Uniform,
  Vector3,
  Vector4,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three'
import { checkedTexture, bevelChunk, bevelExponent, rimExponent, type DistanceField, isLoaded } from 'three-shatter'
import shader from '../glsl/shape.glsl'
import blur from '../glsl/shapeBlur.glsl'
import { type EffectOptions, InPlaceEffect } from '../InPlaceEffect.js'
import type { Layer } from '../layer.js'
import type { ShatterEffect } from '../shatter/ShatterEffect.js'
import { GlassShape, type GlassShapeOptions } from './GlassShape.js'
import { shapeLookOptions } from './options.js'

/** The radius of full frost, in CSS pixels. */
const FROST_RADIUS = 36
/** In device pixels: a texel of the coarsest mip level that frost reads. */
const BLUR_GRID = 64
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

export interface GlassShapeEffect extends Pick<
  GlassShape,
  keyof typeof shapeLookOptions | (typeof FORWARDED)[number]
> {}

/** 2D glass for HUDs and menus, refracting the picture beneath it. The effect has the options of its first shape. */
export class GlassShapeEffect extends InPlaceEffect<object> {
  readonly #shapes: GlassShape[] = []
  readonly #showing: GlassShape[] = []
  readonly #breakable: ShatterEffect[] = []
  #source: Texture | null = null
  readonly #blurred = new WebGLRenderTarget(1, 1, {
    type: HalfFloatType,
    depthBuffer: false,
    generateMipmaps: true,
    minFilter: LinearMipmapLinearFilter,
  })
  readonly #uniforms = {
    shapeField: new Uniform<Texture | null>(null),
    shapeSource: new Uniform<Texture | null>(null),
    shapeDistortionMap: new Uniform<Texture | null>(null),
    shapeBounds: new Uniform(new Vector4()),
    shapePlace: new Uniform(new Vector4()),
    shapeScale: new Uniform(1),
    shapeBlurArea: new Uniform(new Vector4()),
    shapeBend: new Uniform(new Vector4()),
    shapeForm: new Uniform(new Vector4()),
    shapeTint: new Uniform(new Vector4()),
    shapeEdge: new Uniform(new Vector4()),
    shapeLight: new Uniform(new Vector3()),
    shapeFlow: new Uniform(new Vector3()),
  }
  readonly #layers: Record<'blur' | 'plain' | 'rich', Layer>

  constructor({ shapes, source, camera, motion, ...first }: GlassShapeEffectOptions = {}) {
    super('GlassShapeEffect', { camera, motion })
    this.source = source
    for (const shape of shapes ?? [first]) this.add(shape)
    for (const name of [...Object.keys(shapeLookOptions), ...FORWARDED]) {
      const get = () => {
        const value = Reflect.get(this.#shapes[0] ?? {}, name) as unknown
        return typeof value === 'function' ? (value.bind(this.#shapes[0]) as unknown) : value
      }
      Object.defineProperty(this, name, { get, set: (value) => Reflect.set(this.#shapes[0] ?? {}, name, value) })
    }
    this.#layers = {
      blur: this.addLayer(blur, this.#uniforms),
      plain: this.addLayer(bevelChunk + shader, this.#uniforms),
      rich: this.addLayer(`#define RICH${bevelChunk}${shader}`, {
        ...this.#uniforms,
        shapeBlurred: new Uniform(this.#blurred.texture),
      }),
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
  override get network(): InPlaceEffect<object>['network'] {
    return this.#shapes[0]?.network ?? super.network
  }

  override set network(network) {
    if (this.#shapes.length > 0) this.#shapes[0].network = network
  }

  get isAnimating(): boolean {
    return this.#shapes.some(
      (shape) => shape.cracks?.isAnimating || (this.#noiseOf(shape) > 0 && !this.isMotionReduced),
    )
  }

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
    this.#blurred.dispose()
    for (const shape of this.#shapes) shape.dispose()
  }

  protected override get parts(): readonly ShatterEffect[] {
    this.#breakable.length = 0
    for (const { cracks } of this.#shapes) if (cracks) this.#breakable.push(cracks)
    return this.#breakable
  }

  protected changeNetwork(): void {}

  protected advance(): void {
    for (const shape of this.#shapes) shape.placeCracks()
  }

  protected draw(_renderer: WebGLRenderer, input: WebGLRenderTarget): void {
    const showing = this.#showing
    showing.length = 0
    for (const shape of this.#shapes) {
      const hasFallen = (shape.cracks?.transition?.progress ?? 0) > 0
      if (!shape.field || !shape.visible || shape.opacity === 0 || shape.scale === 0 || hasFallen) continue
      showing.push(shape)
      this.capture(input, shape.measure(this.screen, shape.field), this.#reachOf(shape))
    }
    // Once one shape lies over another, it and those after it refract the picture as it has become.
    let isLayered = false
    for (let i = 0; i < showing.length; i++) {
      const shape = showing[i]
      for (let below = 0; below < i; below++) isLayered ||= showing[below].bounds.intersectsBox(shape.bounds)
      if (isLayered) this.recapture(input, shape.bounds, this.#reachOf(shape))
      this.#drawShape(input, shape, shape.field!)
    }
  }

  /** How far outside itself a shape reads the picture, in device pixels. */
  #reachOf({ refraction, anisotropy, dispersion, distortionStrength, roughness }: GlassShape): number {
    const shift = Math.abs(refraction) * Math.max(Math.abs(1 + anisotropy.x), Math.abs(1 + anisotropy.y))
    return (
      ((shift + dispersion) * (1 + 3 * distortionStrength) + 3 * roughness * FROST_RADIUS + 2) * this.screen.pixelRatio
    )
  }

  /** Copies the picture round a shape at half size. The area keeps to a grid, so that frost is steady as it moves. */
  #blur(shape: GlassShape): void {
    const { size } = this.screen
    const { min, max } = shape.bounds
    const reach = this.#reachOf(shape)
    const before = (pixels: number) => Math.floor(Math.max(pixels - reach, -reach) / BLUR_GRID) * BLUR_GRID
    const halfSpan = (pixels: number) => ((Math.ceil((pixels + 2 * reach) / BLUR_GRID) + 1) * BLUR_GRID) / 2
    // It only grows, so that shapes of different sizes do not have it made afresh in turn.
    const width = Math.max(this.#blurred.width, halfSpan(Math.min(max.x - min.x, size.x)))
    const height = Math.max(this.#blurred.height, halfSpan(Math.min(max.y - min.y, size.y)))
    this.#blurred.setSize(width, height)
    this.#uniforms.shapeBlurArea.value.set(
      before(min.x) / size.x,
      before(min.y) / size.y,
      (2 * width) / size.x,
      (2 * height) / size.y,
    )
    this.#layers.blur.visible = true
    this.paint(this.#blurred)
  }

  #noiseOf({ distortionMap, distortionStrength }: GlassShape): number {
    return distortionMap ? 0 : distortionStrength
  }

  #drawShape(input: WebGLRenderTarget, shape: GlassShape, field: DistanceField): void {
    const { screen } = this
    const { size, pixelRatio } = screen
    const { position, anisotropy, tintColor, edgeColor, edgeIntensity, distortionMap, distortionStrength } = shape
    const { bounds } = field
    const u = this.#uniforms
    const [shiftX, shiftY] = [
      shape.refraction * pixelRatio * (1 + anisotropy.x),
      shape.refraction * pixelRatio * (1 + anisotropy.y),
    ]
    const frost = shape.roughness * FROST_RADIUS * pixelRatio
    const mapStrength = isLoaded(distortionMap) ? distortionStrength : 0
    const angle = (shape.lightAngle * Math.PI) / 180
    // The noise repeats every 256 cells, so the drift can wrap with no jump.
    const time = this.isMotionReduced ? 0 : super.network.time
    u.shapeField.value = field.texture
    u.shapeDistortionMap.value = distortionMap
    u.shapeBounds.value.set(bounds.x, bounds.y, 1 / bounds.z, 1 / bounds.w)
    u.shapePlace.value.set(position.x * size.x, position.y * size.y, Math.cos(shape.rotation), Math.sin(shape.rotation))
    u.shapeScale.value = shape.scale * pixelRatio
    u.shapeBend.value.set(shiftX, shiftY, shape.dispersion * pixelRatio, frost)
    u.shapeForm.value.set(bevelExponent(shape), shape.opacity * this.blendOpacity, mapStrength, this.#noiseOf(shape))
    u.shapeTint.value.set(tintColor.r, tintColor.g, tintColor.b, shape.tintOpacity)
    u.shapeEdge.value.set(
      edgeColor.r * edgeIntensity,
      edgeColor.g * edgeIntensity,
      edgeColor.b * edgeIntensity,
      rimExponent(shape),
    )
    u.shapeLight.value.set(Math.cos(angle), Math.sin(angle), shape.lightAmount)
    if (shape.noise === 'haze') u.shapeFlow.value.set(0, (-3 * time) % 256, 1 / (22 * pixelRatio))
    else u.shapeFlow.value.set((0.3 * time) % 256, (0.45 * time) % 256, 1 / (70 * pixelRatio))

    u.shapeSource.value = isLoaded(this.#source) ? this.#source : this.picture
    if (frost > 0) this.#blur(shape)
    this.#layers[frost > 0 || distortionStrength > 0 ? 'rich' : 'plain'].visible = true
    this.paint(input, shape.bounds)
  }
}
