import { Mesh, type Object3DEventMap, Path, Shape, ShapeGeometry, Vector2 } from 'three'
import { checkNames, givenIn, optionError, pick, SHAPE_OPTIONS } from '#fracture'
import type { DebrisSettings } from '../debris/options.js'
import { Fit } from '../fit/Fit.js'
import { CrackNetwork } from '../network/CrackNetwork.js'
import { CLOCK_OPTIONS, type CrackNetworkOptions } from '../network/options.js'
import { checkedPaneOptions, type PaneOptions, paneOptions, type WearSettings } from '../panes/options.js'
import { boundsOf } from '../frames/outlines.js'
import type { Pane, PaneEvents } from '../panes/Pane.js'
import { weatherForNow } from '../panes/weather.js'
import { isGlass } from '../scene/glassMaterials.js'
import type { MosaicOptions } from '../stained/MosaicLook.js'
import { GlassMaterial, type GlassMaterialOptions } from '../material/GlassMaterial.js'
import { meshGlassOf } from '../world/GlassWorld.js'
import type { DistanceField } from '../shapes/distanceField.js'
import { bevelFieldOf } from './bevelField.js'
import { lendPaneMembers, type PaneMembers } from './paneMembers.js'

type Rings = readonly (readonly number[])[]

export interface GlassPaneOptions
  extends
    Omit<CrackNetworkOptions, 'mosaic'>,
    Partial<DebrisSettings>,
    Partial<WearSettings>,
    Omit<GlassMaterialOptions, keyof PaneOptions> {
  /** Makes it stained glass, with the options of `MosaicLook`. If you give a `material`, set it on that instead. */
  mosaic?: MosaicOptions | null
  /** A material to share. The pane makes its own otherwise. */
  material?: GlassMaterial
  /** A network to show, such as a loaded one. It sets the pane's shape and its glass. */
  network?: CrackNetwork
}

export interface GlassPane extends PaneMembers {}

/** A ready-made window: a flat mesh in its xy plane, 1 m square unless told otherwise. It has its pane's methods, and sends its events. */
export class GlassPane extends Mesh<ShapeGeometry, GlassMaterial, Object3DEventMap & PaneEvents> {
  readonly isGlassPane = true
  readonly #ownMaterial: GlassMaterial | null

  constructor(options: GlassPaneOptions = {}) {
    const breakage = checkedPaneOptions(pick<PaneOptions>(options ?? {}, paneOptions(), ['framed']))
    const material = materialFor(options)
    const { network: lent } = options
    const network = lent ?? networkFor(options, material, breakage)
    if (!(network instanceof CrackNetwork)) throw optionError('network', 'a CrackNetwork', network)
    const { rings, framed } = network.fracture.damage.outline
    super(geometryOf(rings), material)
    this.#ownMaterial = options.material ? null : material
    const glass = meshGlassOf(this)
    const given = lent ? { ...pick(lent, CLOCK_OPTIONS), ...breakage, ...lent.fracture.settings, framed } : breakage
    glass.description.ownMaterial = this.#ownMaterial
    glass.description.isSeedExact = given.seed !== undefined
    glass.configure(given)
    glass.addPane(Fit.planar(this.geometry, rings)).adopt(network, lent !== undefined)
    Object.assign(network, pick(given, CLOCK_OPTIONS))
    lendPaneMembers(GlassPane.prototype)
    if (given.damage) weatherForNow(this.pane)
  }

  /** Its `Pane`, which has its `id` and converts between its coordinates and the world's. */
  get pane(): Pane {
    return meshGlassOf(this).instance(0).panes[0]
  }

  /** The `CrackNetwork` that holds its damage and its clock. Give a loaded one to show a save. */
  get network(): CrackNetwork {
    return this.pane.network
  }

  /** Whether its cracks or its shards may still be moving. */
  get isAnimating(): boolean {
    return this.pane.isAnimating
  }

  /** @internal */
  get bevelField(): DistanceField | null {
    return bevelFieldOf(this)
  }

  /** An unbroken pane of the same shape and glass, on the same material. */
  override clone(recursive?: boolean): this {
    const [outline, ...holes] = this.pane.frame.sheet.rings
    const clone = new (this.constructor as new (options: GlassPaneOptions) => this)({
      outline,
      holes,
      material: this.material,
    })
    return clone.takeGlassOf(this, recursive)
  }

  /** @internal Copies another pane in all but its geometry and its damage. */
  takeGlassOf(source: GlassPane, recursive?: boolean): this {
    const { geometry } = this
    Object.assign(this.copy(source, recursive), { geometry })
    meshGlassOf(source).lendTo(this)
    Object.assign(this.network, pick(source.network, CLOCK_OPTIONS))
    return this
  }

  /** Frees its geometry, and its material unless you gave it that. */
  override dispose(): void {
    this.geometry.dispose()
    this.#ownMaterial?.dispose()
  }
}

/** The lent material, or a new one with every option that is not the pane's own. */
function materialFor(options: GlassPaneOptions): GlassMaterial {
  const own = [
    ...Object.keys(paneOptions()),
    ...SHAPE_OPTIONS.filter((name) => name !== 'mosaic' && name !== 'hollow'),
    'material',
    'network',
  ]
  const { material: lent, network } = options ?? {}
  if (lent) {
    if (!isGlass(lent)) throw optionError('material', 'a GlassMaterial', lent)
    checkNames({ ...options, mosaic: options.mosaic ?? undefined }, own)
    return lent
  }
  const material = new GlassMaterial()
  const look = Object.keys(options ?? {}).filter((name) => !own.includes(name) && name in material)
  checkNames(options, own, look)
  const { edgeColor, ...values } = { mosaic: network?.fracture?.options.mosaic, ...pick(options, look) }
  material.setValues(givenIn(values))
  material.edgeColor = edgeColor
  return material
}

function networkFor(
  { width = 1, height = 1, outline, holes }: GlassPaneOptions,
  material: GlassMaterial,
  breakage: PaneOptions,
): CrackNetwork {
  const { floor, shardLifetime, hitPoints, damage, ...options } = { ...givenIn(material.paneOptions()), ...breakage }
  return new CrackNetwork({ ...options, ...(options.mosaic && { glass: 'annealed' }), width, height, outline, holes })
}

/** With UVs that run from 0 to 1 across the pane. */
function geometryOf(rings: Rings): ShapeGeometry {
  const [outline, ...holes] = rings.map((ring) =>
    Array.from({ length: ring.length / 2 }, (_, i) => new Vector2().fromArray(ring, 2 * i)),
  )
  const geometry = new ShapeGeometry(Object.assign(new Shape(outline), { holes: holes.map((hole) => new Path(hole)) }))
  const { min, max } = boundsOf(rings[0])
  const { uv } = geometry.attributes
  for (let i = 0; i < uv.count; i++)
    uv.setXY(i, (uv.getX(i) - min.x) / (max.x - min.x), (uv.getY(i) - min.y) / (max.y - min.y))
  return geometry
}
