import { Box2, type Color, type Texture, Vector2 } from 'three'
import {
  boundsOf,
  checkedTexture,
  type CrackNetwork,
  defineLiveColor,
  defineLiveOptions,
  depthOf,
  type DistanceField,
  distanceFieldOf,
  haveOneShape,
  type Polygons,
} from '#glass'
import { checkFinite, checkNames, encloses, type HitResult, optionError, resolveOptions } from '#fracture'
import { presetNamed, withPreset } from '../presets.js'
import type { Screen, Where } from '../Screen.js'
import type { FallOptions } from '../shatter/FallLayer.js'
import type { ScreenHitOptions } from '../shatter/checks.js'
import { ShatterOverlay } from '../shatter/ShatterOverlay.js'
import type { ShatterTransition } from '../shatter/ShatterTransition.js'
import { SHADOW_REACH, type ShapeLook, shapeLookOptions, type ShapePreset, shapePresets } from './options.js'
import { PILL, polygonsOf, type Silhouette } from './silhouette.js'

export interface GlassShapeOptions extends ShapePreset {
  shape?: Silhouette
  /** Options to start from; the others given here come on top. */
  preset?: keyof typeof shapePresets
  /** Where its centre is, from 0 to 1 across the screen, with the origin at the bottom left. */
  position?: { readonly x: number; readonly y: number }
  /** Makes it breakable. The network is given the shape's outline, but keeps any damage that it has until it is mended. */
  network?: CrackNetwork | null
}

/** Metres of glass per CSS pixel of a shape: the same cracks as on a screen 720 pixels high. */
const METRES = 0.8 / 720

/** The names in `ShapePreset` that are in no table. */
const PAINTS = ['tintColor', 'edgeColor', 'anisotropy', 'distortionMap']
/** Its bounds on the screen are this many CSS pixels wider each way. */
const MARGIN = 2

export interface GlassShape extends ShapeLook {
  /** The colour that is mixed over the picture, by `tintOpacity`. */
  get tintColor(): Color
  set tintColor(value: ShapePreset['tintColor'])
  /** The colour of the rim. */
  get edgeColor(): Color
  set edgeColor(value: ShapePreset['edgeColor'])
}

/** One piece of 2D glass, drawn by a GlassShapeEffect. */
export class GlassShape {
  /** @internal */
  screen: Screen | null = null
  /** @internal Its bounds on the screen in device pixels, as last measured. */
  readonly bounds = new Box2()
  readonly #position = new Vector2()
  readonly #anisotropy = new Vector2()
  #distortionMap: Texture | null = null
  #shape: Silhouette = PILL
  #polygons: Polygons = []
  #field: DistanceField | null = null
  #cracks: ShatterOverlay | null = null

  /** Whether its network has kept damage, and so perhaps another outline. */
  #isUncut = false

  constructor(given: GlassShapeOptions = {}) {
    const options = withPreset(shapePresets, given)
    checkNames(options, shapeLookOptions, PAINTS, ['shape', 'preset', 'position', 'network'])
    defineLiveOptions<ShapeLook>(this, shapeLookOptions, options)
    defineLiveColor(this, 'tintColor', 0x000000, options.tintColor)
    defineLiveColor(this, 'edgeColor', 0xffffff, options.edgeColor)
    const { position, anisotropy, distortionMap, shape, network } = options
    Object.assign(this, { position, anisotropy, distortionMap, shape, network })
  }

  /** Where its centre is, from 0 to 1 across the screen, with the origin at the bottom left. */
  get position(): Vector2 {
    return this.#position
  }

  set position(value: GlassShapeOptions['position']) {
    setVector('position', this.#position, value ?? { x: 0.5, y: 0.5 })
  }

  /** Multiplies the refraction on each axis by one plus this. */
  get anisotropy(): Vector2 {
    return this.#anisotropy
  }

  set anisotropy(value: ShapePreset['anisotropy']) {
    setVector('anisotropy', this.#anisotropy, value ?? { x: 0, y: 0 })
  }

  /** A texture that ripples the glass. Its red and green, around 0.5, tilt the surface. */
  get distortionMap(): Texture | null {
    return this.#distortionMap
  }

  set distortionMap(map: ShapePreset['distortionMap']) {
    this.#distortionMap = checkedTexture('distortionMap', map)
  }

  /**
   * Its outline in CSS pixels: `{ width, height, radius }`, `{ radius }`, or `Shape`s. A new one mends the glass, and
   * takes some milliseconds.
   */
  get shape(): Silhouette {
    return this.#shape
  }

  set shape(shape: Silhouette | undefined) {
    const polygons = polygonsOf(shape ?? PILL)
    const isSame = JSON.stringify(polygons) === JSON.stringify(this.#polygons)
    if (!isSame && this.network && !isSaveOf(this.network, polygons)) cut(this.network, polygons)
    this.#shape = shape ?? PILL
    if (isSame) return
    this.#polygons = polygons
    this.#field?.texture.dispose()
    this.#field = null
  }

  /** Give it a `CrackNetwork` of its own to make it breakable. */
  get network(): CrackNetwork | null {
    return this.#cracks?.network ?? null
  }

  set network(network: CrackNetwork | null | undefined) {
    if ((network ?? null) === this.network) return
    if (network && !network.fracture) throw optionError('network', 'a CrackNetwork', network)
    this.#isUncut = Boolean(network?.fracture.impacts.length)
    if (network && !this.#isUncut) cut(network, this.#polygons)
    this.#cracks?.dispose()
    this.#cracks = network ? new ShatterOverlay({ network, kind: 'stone', tint: 0 }) : null
  }

  /** Its cracks, with the options and events of a `ShatterEffect`. Null without a network. */
  get cracks(): ShatterOverlay | null {
    return this.#cracks
  }

  /** @internal Null while the shape is empty. */
  get field(): DistanceField | null {
    // A Shape that was empty may have been drawn since.
    if (this.#polygons.length === 0 && 'curves' in this.#shape && this.#shape.curves.length > 0)
      this.shape = this.#shape.clone()
    if (this.#polygons.length === 0 && Array.isArray(this.#shape) && this.#shape.length > 0)
      this.shape = [...(this.#shape as Silhouette & unknown[])] as Silhouette
    return this.#polygons.length > 0 ? (this.#field ??= distanceFieldOf(this.#polygons, 1, depthOf)) : null
  }

  /** Whether a place on the screen is on the glass, as a pointer must be to pick it up. */
  contains(where: Where): boolean {
    const place = this.#needScreen().locate(where)
    if (!place) return false
    const { x, y } = this.#toLocal(place)
    return this.#polygons.some((rings) => rings.filter((ring) => encloses(ring, x, y)).length % 2 === 1)
  }

  /** Cracks the glass, at its centre unless told where. Returns null for a miss. */
  hit(where: Where = this.#position, options?: ScreenHitOptions): HitResult | null {
    const cracks = this.#placedCracks()
    return this.contains(where) ? cracks.hit(this.#needScreen().locate(where)!, options) : null
  }

  /** Lets the glass fall in shards. It is gone until `reset`. */
  shatter(options: Pick<FallOptions, 'duration'> = {}): ShatterTransition {
    checkNames(options, ['duration'])
    return this.#placedCracks().shatter(options)
  }

  /** Mends the glass. */
  reset(): void {
    this.#cracks?.reset()
  }

  /** Goes back to the default look, then takes on a preset. */
  usePreset(preset: keyof typeof shapePresets | ShapePreset): void {
    const values: ShapePreset = typeof preset === 'string' ? presetNamed(shapePresets, preset) : preset
    checkNames(values, shapeLookOptions, PAINTS)
    const { rotation, scale, visible } = this
    const { tintColor, edgeColor, anisotropy, distortionMap } = values
    Object.assign(this, resolveOptions(shapeLookOptions, values, { rotation, scale, visible }), {
      tintColor,
      edgeColor,
      anisotropy,
      distortionMap,
    })
  }

  /** @internal Brings `bounds` up to date. */
  measure(screen: Screen, { bounds }: DistanceField): Box2 {
    const cos = Math.abs(Math.cos(this.rotation))
    const sin = Math.abs(Math.sin(this.rotation))
    const shadow = this.shadow > 0 ? SHADOW_REACH : 0
    const x = ((Math.abs(bounds.x) + MARGIN) * this.scale + shadow) * screen.pixelRatio
    const y = ((Math.abs(bounds.y) + MARGIN) * this.scale + shadow) * screen.pixelRatio
    const { min, max } = this.bounds
    max.set(x * cos + y * sin, x * sin + y * cos)
    min.copy(this.#position).multiply(screen.size).sub(max)
    max.multiplyScalar(2).add(min)
    return this.bounds
  }

  /** @internal Lays the network's pane over the shape as it is now. */
  placeCracks(): void {
    const { field } = this
    if (!this.#cracks || !this.screen || !field) return
    const { network } = this.#cracks
    const { block, fracture } = network
    this.#isUncut ||= network.hasLoadedDamage
    if (this.#isUncut && fracture.impacts.length === 0) {
      this.#isUncut = false
      cut(network, this.#polygons)
    }
    const { x, y } = this.#toLocal(CENTRE.set(0.5, 0.5)).multiplyScalar(METRES)
    const placement = (block.placement ??= { x, y, height: 1, turn: 0 })
    placement.x = x
    placement.y = y
    placement.height = (this.screen.height * METRES) / (this.scale || 1e-9)
    placement.turn = this.rotation
    this.#cracks.stencil.set(field, METRES)
    this.#cracks.visible = this.visible
  }

  /** Frees its field and its cracks on the GPU. It stays usable. */
  dispose(): void {
    this.#field?.texture.dispose()
    this.#cracks?.dispose()
  }

  /** From a place on the screen to the shape's own units, in place. */
  #toLocal(place: Vector2): Vector2 {
    const { size, pixelRatio } = this.#needScreen()
    place
      .sub(this.#position)
      .multiply(size)
      .divideScalar(pixelRatio * (this.scale || 1e-9))
    return place.rotateAround(ORIGIN, -this.rotation)
  }

  #needScreen(): Screen {
    if (!this.screen) throw new Error('three-shatter: add the shape to a GlassShapeEffect first')
    return this.screen
  }

  #placedCracks(): ShatterOverlay {
    const { renderer, size } = this.#needScreen()
    if (!this.#cracks) throw new Error('three-shatter: a shape needs the `network` option to break')
    if (renderer) this.#cracks.attach(renderer)
    this.#cracks.resize(size.x, size.y)
    this.placeCracks()
    return this.#cracks
  }
}

const ORIGIN = { x: 0, y: 0 }
const CENTRE = /* @__PURE__ */ new Vector2()

function setVector(name: string, target: Vector2, value: { readonly x: number; readonly y: number }): void {
  checkFinite(name, value.x + value.y)
  target.copy(value)
}

/** In metres: the outline of one polygon, or the bounds of several, which the stencil then cuts to shape. */
function ringsOf(polygons: Polygons): number[][] {
  const { min, max } = boundsOf(polygons.flatMap(([outline]) => outline))
  const rings = polygons.length === 1 ? polygons[0] : [[min.x, min.y, max.x, min.y, max.x, max.y, min.x, max.y]]
  return rings.map((ring) => ring.map((value) => value * METRES))
}

const isSaveOf = ({ hasLoadedDamage, fracture }: CrackNetwork, polygons: Polygons) =>
  hasLoadedDamage && haveOneShape(fracture.damage.outline.rings, ringsOf(polygons))

function cut(network: CrackNetwork, polygons: Polygons): void {
  if (polygons.length === 0) return
  const [outline, ...holes] = ringsOf(polygons)
  network.reset({ outline, holes })
}
