import { type Mesh, Uniform, Vector3 } from 'three'
import type { Device } from '../gpu/Device.js'
import { sizeOf } from '../level/bounds.js'

/** A slab is between these many metres thick, and thinner than this share of its width. */
const THICKNESSES = [0.002, 0.06] as const
const THIN = 0.1

const size = /* @__PURE__ */ new Vector3()
const scale = /* @__PURE__ */ new Vector3()

/** The axis of a mesh's own along which it is a thin slab, from 0 to 2; or -1. */
export function thinAxisOf(mesh: Mesh): number {
  const { x, y, z } = sizeOf(mesh, size).multiply(scale.setFromMatrixScale(mesh.matrixWorld))
  const least = Math.min(x, y, z)
  const middle = x + y + z - least - Math.max(x, y, z)
  if (least < THICKNESSES[0] || least > Math.min(THICKNESSES[1], THIN * middle)) return -1
  return least === x ? 0 : least === y ? 1 : 2
}

/** Tells the shader which faces of a mesh are the green side walls of a slab. */
export class Slab {
  readonly uniforms = { glassSlabAxis: new Uniform(new Vector3()) }
  #axis = -1

  bind(device: Device, mesh: Mesh): void {
    const axis = thinAxisOf(mesh)
    if (axis === this.#axis) return
    this.#axis = axis
    this.uniforms.glassSlabAxis.value.set(Number(axis === 0), Number(axis === 1), Number(axis === 2))
    device.forgetUniforms()
  }
}
