import { DynamicDrawUsage, type ShaderMaterial, Uniform, UniformsGroup, Vector4 } from 'three'
import type { CrackNetwork } from '../CrackNetwork.js'

/** Rows in the impact table and in the wave table. */
export const IMPACT_ROWS = 16
export const WAVE_ROWS = 32

const vectors = (count: number) => Array.from({ length: count }, () => new Vector4())

/** The std140 uniform buffer of a network, as networkBlock.glsl reads it. Every effect on the network binds this one. */
export class NetworkBlock {
  readonly group = new UniformsGroup()
  /** Seconds since the latest impact, and how many rows of each table are in use. */
  readonly clock = new Vector4()
  /** The pane on screen: the pane point at its centre (xy), and the metres from there to its corner (zw). */
  readonly frame = new Vector4()
  /** The latest impacts: position, time relative to the latest, and strength. */
  readonly impacts = vectors(IMPACT_ROWS)
  /** The live waves, in screen heights from the screen's centre: position, radius and width; then their shapes. */
  readonly waves = vectors(2 * WAVE_ROWS)
  /** The metres of pane that the screen's height shows, about the origin. At 0, the pane just covers the screen. */
  screenHeight = 0
  /** Fills in the wave table, and returns how many waves there are. */
  writeWaves: (() => number) | null = null
  readonly #network: CrackNetwork

  constructor(network: CrackNetwork) {
    this.#network = network
    this.group.setName('CrackNetworkBlock').setUsage(DynamicDrawUsage)
    // A flat list, as three takes no array in a group before r184.
    for (const row of [this.clock, this.frame, ...this.impacts, ...this.waves]) this.group.add(new Uniform(row))
  }

  bind(material: ShaderMaterial): void {
    material.uniformsGroups = [this.group]
    // Before r187, two groups on one program both show the first one's data. The id gives each its own program.
    Object.assign(material.defines, { IMPACT_ROWS, WAVE_ROWS, CRACK_NETWORK: this.group.id })
    material.needsUpdate = true
  }

  /** Places the pane on a screen of this shape. */
  fit(aspect: number): void {
    const { minX, minY, maxX, maxY } = this.#network.fracture.bounds
    const half = (this.screenHeight || Math.min(maxY - minY, (maxX - minX) / aspect)) / 2
    if (this.screenHeight) this.frame.set(0, 0, half * aspect, half)
    else this.frame.set((minX + maxX) / 2, (minY + maxY) / 2, half * aspect, half)
  }

  /** Brings the clock and the tables up to date. */
  update(): void {
    const network = this.#network
    const { impacts } = network.fracture
    const epoch = epochOf(network)
    const count = Math.min(impacts.length, IMPACT_ROWS)
    this.clock
      .setX(network.time - epoch)
      .setY(count)
      .setZ(this.writeWaves?.() ?? 0)
    for (let row = 0; row < count; row++) {
      const { x, y, index, strength } = impacts[impacts.length - 1 - row]
      this.impacts[row].set(x, y, network.timeOf(index) - epoch, strength)
    }
  }
}

/** The time that GPU times are counted from: the latest hit, where single precision matters most. */
export function epochOf(network: CrackNetwork): number {
  const latest = network.fracture.impacts.length - 1
  return latest >= 0 && network.timeOf(latest) > -1e29 ? network.timeOf(latest) : 0
}
