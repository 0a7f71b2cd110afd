import { InstancedBufferAttribute, InstancedBufferGeometry, type Texture } from 'three'
import { Atlas } from './Atlas.js'
import { DensityMaps } from './DensityMaps.js'
import { createDirtMap } from './dirtMap.js'
import { Stains } from './Stains.js'
import type { Device } from './Device.js'

/** The renders for which what is not drawn keeps its room. Panes leave the view and come back; debris is never culled. */
const PANE_PATIENCE = 32
const DEBRIS_PATIENCE = 8

const byDevice = new WeakMap<Device, Resources>()

/**
 * All that glass keeps on one renderer. Scenes and meshes own nothing there, and this points at none of them. It is
 * freed when the last material that uses it is disposed.
 */
export class Resources {
  readonly panes: Atlas
  readonly density: DensityMaps
  readonly debris: Atlas
  readonly stains = new Stains()
  /** What else is to be freed with it. */
  readonly extras = new Map<object, { dispose(): void }>()
  /** The index that every debris draw shares. */
  readonly quads = new InstancedBufferGeometry()
  #dirtMap: Texture | null = null
  #users = 0
  #frame = NaN
  #renders = 0

  private constructor(readonly device: Device) {
    this.panes = new Atlas(device, PANE_PATIENCE)
    this.density = new DensityMaps(device, PANE_PATIENCE)
    this.debris = new Atlas(device, DEBRIS_PATIENCE)
    this.quads.instanceCount = 1
    // Node materials read a position, though shards have no use for it.
    this.quads.setAttribute('position', new InstancedBufferAttribute(new Float32Array(3), 3))
  }

  /** Each call must be matched by one of `leave`. */
  static join(device: Device): Resources {
    if (!byDevice.has(device)) byDevice.set(device, new Resources(device))
    const resources = byDevice.get(device)!
    resources.#users++
    return resources
  }

  /** How many renders have drawn glass. */
  get now(): number {
    const frame = this.device.render
    if (frame !== this.#frame) {
      this.#frame = frame
      this.#renders++
    }
    return this.#renders
  }

  get dirtMap(): Texture {
    return (this.#dirtMap ??= createDirtMap())
  }

  leave(): void {
    if (--this.#users > 0) return
    this.#dirtMap?.dispose()
    for (const owned of [this.panes, this.density, this.debris, this.stains, this.quads, ...this.extras.values()])
      owned.dispose()
  }
}
