import { InstancedBufferAttribute, InstancedBufferGeometry, type Texture } from 'three'
import type { CrackNetwork } from '../network/CrackNetwork.js'
import { Lag } from '../network/Lag.js'
import { Leaves } from '../records/Leaves.js'
import { PaneRecords } from '../records/PaneRecords.js'
import { Atlas } from './Atlas.js'
import { DensityMaps } from './DensityMaps.js'
import { createDirtMap } from './dirtMap.js'
import { Stains } from './Stains.js'
import type { Device } from './Device.js'

/** Once a render has written this many segments, about half a dozen hits' worth, panes that can wait do. */
const SEGMENTS_PER_RENDER = 3000

/** The renders for which what is not drawn keeps its room. Panes leave the view and come back; debris is never culled. */
const PANE_PATIENCE = 32
const DEBRIS_PATIENCE = 8

const byDevice = new WeakMap<Device, Resources>()
const recordsByNetwork = new WeakMap<CrackNetwork, PaneRecords>()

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
  readonly #leaves = new Leaves()
  #dirtMap: Texture | null = null
  #users = 0
  #frame = NaN
  #renders = 0
  /** Written in this render. */
  #segments = 0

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
      this.#segments = 0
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

  /**
   * A network's records, brought up to date. A volley or a save of many panes is spread over a few frames, so that none
   * stalls. Only glass whose clock runs by itself waits: where the caller owns the clock, every frame is exact.
   */
  recordsOf(network: CrackNetwork): PaneRecords {
    if (!recordsByNetwork.has(network)) recordsByNetwork.set(network, new PaneRecords(network))
    const records = recordsByNetwork.get(network)!
    const { firstUnwritten } = records
    const lag = Lag.of(network)
    // The allowance grows as a pane's patience runs out, so that even a vast backlog clears with no one long frame.
    const isOverAllowance =
      firstUnwritten >= 0 &&
      this.#segments >= SEGMENTS_PER_RENDER &&
      this.#segments * lag.patienceFor(firstUnwritten) >= SEGMENTS_PER_RENDER
    lag.isAwaited = isOverAllowance || (firstUnwritten >= 0 && lag.isHeld)
    if (!lag.isAwaited) this.#segments += records.update(this.#leaves)
    return records
  }
}
