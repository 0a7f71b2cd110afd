import { Mesh, Path, Shape, ShapeGeometry, Vector2, type Vector3Like } from 'three'
import { type HitResult, resolveOptions } from '#fracture'
import { Breakable } from './Breakable.js'
import { CrackNetwork, type CrackNetworkOptions } from './CrackNetwork.js'
import { GeometryFit } from './fit/GeometryFit.js'
import type { PaneBevel } from './material/Bevel.js'
import type { MosaicOptions } from './stained/MosaicLook.js'
import { GlassMaterial } from './material/GlassMaterial.js'
import { type DebrisSettings, debrisOptions, type Pane, type PaneHitOptions, type PaneOptions } from './Pane.js'

export interface GlassPaneOptions
  extends Omit<CrackNetworkOptions, 'mosaic'>, Partial<DebrisSettings>, Partial<PaneBevel> {
  /** Makes it stained glass. Like the bevel, it is an option of the pane's own material, so not for a lent one. */
  mosaic?: MosaicOptions
  /** A material to share. The pane makes its own otherwise. */
  material?: GlassMaterial
  /** A network to show, such as a loaded one. It sets the pane's shape. */
  network?: CrackNetwork
}

/** A ready-made window: a flat mesh in its xy plane, 1 m square unless told otherwise. */
export class GlassPane extends Mesh<ShapeGeometry, GlassMaterial> {
  readonly isGlassPane = true
  /** Its events, and the way between its coordinates and the world's. */
  readonly pane: Pane
  readonly #ownMaterial: GlassMaterial | null

  constructor({ material: lent, network, width = 1, height = 1, mosaic, ...options }: GlassPaneOptions = {}) {
    resolveOptions(debrisOptions, options)
    const { bevel, bevelWidth, edgeColor, edgeIntensity, edgeWidth } = options
    const look = {
      mosaic: mosaic ?? network?.fracture.options.mosaic,
      bevel,
      bevelWidth,
      edgeColor,
      edgeIntensity,
      edgeWidth,
    }
    const material = lent ?? new GlassMaterial(look)
    network ??= new CrackNetwork({ ...material.paneOptions(), ...options, width, height })
    super(geometryOf(network), material)
    this.#ownMaterial = lent ? null : material
    const breakable = Breakable.of(this)
    breakable.options = options
    this.pane = breakable.addPane(GeometryFit.of(this.geometry).asPlanar(ringsOf(network)), network)
  }

  get network(): CrackNetwork {
    return this.pane.network
  }

  /** Strikes the pane at a world point. Returns null if there is no glass there. */
  hit(point: Vector3Like, options?: PaneHitOptions): HitResult | null {
    return this.pane.hit(point, options)
  }

  /** Mends the pane. Any options given replace the old ones. */
  reset(options?: PaneOptions): void {
    this.pane.reset(options)
  }

  /** An unbroken pane of the same shape and glass, on the same material. */
  override clone(recursive?: boolean): this {
    const { fracture, growthSpeed } = this.network
    const options = {
      ...Breakable.of(this).options,
      ...fracture.options,
      mosaic: undefined,
      growthSpeed,
      material: this.material,
    }
    const clone = new (this.constructor as new (options: GlassPaneOptions) => this)(options)
    const { geometry } = clone
    return Object.assign(clone.copy(this, recursive), { geometry })
  }

  /** Frees its geometry, and its material unless that was lent. */
  override dispose(): void {
    this.geometry.dispose()
    this.#ownMaterial?.dispose()
  }
}

const ringsOf = ({ fracture }: CrackNetwork) => fracture.damage.outline.rings.map((ring) => [...ring])

/** With UVs that run from 0 to 1 across the pane. */
function geometryOf(network: CrackNetwork): ShapeGeometry {
  const [outline, ...holes] = ringsOf(network).map((ring) =>
    Array.from({ length: ring.length / 2 }, (_, i) => new Vector2().fromArray(ring, 2 * i)),
  )
  const geometry = new ShapeGeometry(Object.assign(new Shape(outline), { holes: holes.map((hole) => new Path(hole)) }))
  const { minX, minY, maxX, maxY } = network.fracture.bounds
  const { uv } = geometry.attributes
  for (let i = 0; i < uv.count; i++)
    uv.setXY(i, (uv.getX(i) - minX) / (maxX - minX), (uv.getY(i) - minY) / (maxY - minY))
  return geometry
}
