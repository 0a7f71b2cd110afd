import {
  type Box2,
  DynamicDrawUsage,
  REVISION,
  type ShaderMaterial,
  Uniform,
  UniformsGroup,
  Vector2,
  Vector4,
} from 'three'
import type { Fracture } from '#fracture'

/** Rows in the impact table and in the wave table. */
export const IMPACT_ROWS = 16
export const WAVE_ROWS = 32

/** The pane point at the centre of the screen, the metres that the screen's height shows, and the pane's turn in radians. */
export interface Placement {
  x: number
  y: number
  height: number
  turn: number
}

/** What the buffer reads of its network. */
interface Network {
  readonly fracture: Fracture
  readonly time: number
  readonly epoch: number
  timeOf(impact: number): number
}

const NO_PANE = { minX: -1, minY: -1, maxX: 1, maxY: 1 }

const vectors = (count: number) => Array.from({ length: count }, () => new Vector4())

/** The std140 uniform buffer of a network, as networkBlock.glsl reads it. Every effect on the network binds this one. */
export class NetworkBlock {
  /** Before r187, two groups on one program both show the first one's data, so each network needs programs of its own. */
  static get sharesPrograms(): boolean {
    return parseInt(REVISION) >= 187
  }

  readonly group = new UniformsGroup()
  /** Seconds since the epoch, how many rows of each table are in use, and the pane's turn. */
  readonly clock = new Vector4()
  /** The pane on screen: the pane point at its centre (xy), and the metres from there to its corner (zw). */
  readonly frame = new Vector4()
  /** The latest impacts: position, time, and strength. */
  readonly impacts = vectors(IMPACT_ROWS)
  /** The live waves, in screen heights from the screen's centre: position, radius and width; then their shapes. */
  readonly waves = vectors(2 * WAVE_ROWS)
  /** Where the pane lies. With none, it just covers the screen. */
  placement: Placement | null = null
  /** How often the buffer has been freed. Materials must be bound again when it changes. */
  generation = 0
  readonly #network: Network | null
  readonly #corner = new Vector2()

  /** With no network, it holds only waves. */
  constructor(network: Network | null) {
    this.#network = network
    this.group.setName('CrackNetworkBlock').setUsage(DynamicDrawUsage)
    // A flat list, as three takes no array in a group before r184.
    for (const row of [this.clock, this.frame, ...this.impacts, ...this.waves]) this.group.add(new Uniform(row))
  }

  get #bounds(): Fracture['bounds'] {
    return this.#network?.fracture.bounds ?? NO_PANE
  }

  bind(material: ShaderMaterial): void {
    material.uniformsGroups = [this.group]
    if (NetworkBlock.sharesPrograms) return
    // Such a program also keeps the binding point of a buffer that has been freed, so the generation counts as well.
    material.defines.CRACK_NETWORK = `${this.group.id}.${this.generation}`
    material.needsUpdate = true
  }

  dispose(): void {
    this.group.dispose()
    this.generation++
  }

  /** Places the pane on a screen of this shape. */
  fit(aspect: number): void {
    const { minX, minY, maxX, maxY } = this.#bounds
    const { placement } = this
    const half = (placement?.height ?? Math.min(maxY - minY, (maxX - minX) / aspect)) / 2
    this.frame.set(placement?.x ?? (minX + maxX) / 2, placement?.y ?? (minY + maxY) / 2, half * aspect, half)
    this.clock.setW(placement?.turn ?? 0)
  }

  /** From a place on the screen, 0 to 1, to a pane point, in place. */
  toPane(place: Vector2): Vector2 {
    const { x, y, z, w } = this.frame
    place.set(x + (2 * place.x - 1) * z, y + (2 * place.y - 1) * w)
    return place.rotateAround(this.frame, -this.clock.w)
  }

  /** From a pane point to a place on the screen, in place. */
  toScreen(point: Vector2): Vector2 {
    const { x, y, z, w } = this.frame
    point.rotateAround(this.frame, this.clock.w)
    return point.set(0.5 + (point.x - x) / (2 * z), 0.5 + (point.y - y) / (2 * w))
  }

  /** The box round the pane, from 0 to 1 across the screen. */
  boundsOnScreen(target: Box2): Box2 {
    const { minX, minY, maxX, maxY } = this.#bounds
    target.makeEmpty()
    for (let i = 0; i < 4; i++)
      target.expandByPoint(this.toScreen(this.#corner.set(i & 1 ? maxX : minX, i & 2 ? maxY : minY)))
    return target
  }

  /** How many waves the wave table holds. Whoever fills the table sets it. */
  get waveCount(): number {
    return this.clock.z
  }

  set waveCount(count: number) {
    this.clock.z = count
  }

  /** Brings the clock and the impact table up to date. */
  update(): void {
    const network = this.#network
    if (!network) return
    const { impacts } = network.fracture
    const { epoch } = network
    const count = Math.min(impacts.length, IMPACT_ROWS)
    this.clock.setX(network.time - epoch).setY(count)
    for (let row = 0; row < count; row++) {
      const { x, y, index, strength } = impacts[impacts.length - 1 - row]
      this.impacts[row].set(x, y, network.timeOf(index) - epoch, strength)
    }
  }
}
