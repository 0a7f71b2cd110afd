import { Color, type ColorRepresentation, type Mesh, type Texture, Uniform, Vector3, Vector4 } from 'three'
import type { OptionTable } from '#fracture'
import type { DistanceField } from '../shapes/distanceField.js'
import type { Device } from '../gpu/Device.js'

/** The profile and the rim of shaped glass. */
export interface BevelSettings {
  /** The shape of the edge: near 0 is a flat slab with a tight edge, 1 is a dome, and more is a blob. */
  bevel: number
  /** How bright the rim is. */
  edgeIntensity: number
  /** How far in from the edge the rim's light reaches. */
  edgeWidth: number
}

export const bevelOptions: OptionTable<BevelSettings> = {
  bevel: { default: 0.15, range: [0.02, 3] },
  edgeIntensity: { default: 0.6, range: [0, 2] },
  edgeWidth: { default: 3, range: [0.5, 10] },
}

/** The exponents that bevel.glsl takes: of the normal's sideways part, and of the rim. */
export const bevelExponent = ({ bevel }: BevelSettings): number => 1 / Math.max(bevel, 1e-4)
export const rimExponent = ({ edgeWidth }: BevelSettings): number => 8 / Math.max(edgeWidth, 1e-3)

export interface PaneBevel extends BevelSettings {
  /** How far in from its edge a GlassPane is bevelled, in metres. 0 leaves it flat. */
  bevelWidth: number
  /** The colour of the rim. */
  get edgeColor(): Color
  set edgeColor(value: ColorRepresentation | undefined)
}

export const paneBevelOptions: OptionTable<Omit<PaneBevel, 'edgeColor'>> = {
  ...bevelOptions,
  bevel: { default: 0.7, range: [0.02, 3] },
  bevelWidth: { default: 0, range: [0, 0.1], unit: 'm' },
}

/** The uniforms of glassBevel.glsl. */
export class Bevel {
  readonly uniforms = {
    glassBevelField: new Uniform<Texture | null>(null),
    glassBevelBounds: new Uniform(new Vector4()),
    glassBevel: new Uniform(new Vector3()),
    glassRimColor: new Uniform(new Color()),
  }

  /** A mesh that is no GlassPane gets an empty field, and so no bevel. */
  bind(device: Device, mesh: Mesh, look: PaneBevel): void {
    const field = (mesh as { bevelField?: DistanceField | null }).bevelField
    const { glassBevelField, glassBevelBounds, glassBevel, glassRimColor } = this.uniforms
    const texture = field?.texture ?? null
    if (glassBevelField.value !== texture) device.forgetUniforms()
    glassBevelField.value = texture
    if (field) glassBevelBounds.value = field.bounds
    glassBevel.value.set(look.bevelWidth, bevelExponent(look), rimExponent(look))
    glassRimColor.value.copy(look.edgeColor).multiplyScalar(look.edgeIntensity)
  }
}
