import { type Texture, Uniform, Vector4 } from 'three'
import type { DistanceField } from '#glass'

/** The uniforms of stencil.glsl. */
export class Stencil {
  readonly uniforms = {
    stencilField: new Uniform<Texture | null>(null),
    stencilBounds: new Uniform(new Vector4()),
    stencilUnit: new Uniform(0),
  }

  /** @param unit Metres of pane per unit of the field. */
  set({ texture, bounds }: DistanceField, unit: number): void {
    this.uniforms.stencilField.value = texture
    this.uniforms.stencilBounds.value.set(bounds.x * unit, bounds.y * unit, bounds.z / unit, bounds.w / unit)
    this.uniforms.stencilUnit.value = unit
  }
}
