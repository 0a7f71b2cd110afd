import type { Matrix3, Vector3 } from 'three'
import { type Fracture, glassOptions, type PaneShape, pick } from '#fracture'
import { scaledToNothing } from '../fit/FitError.js'
import { CrackNetwork, type CrackNetworkOptions } from '../network/CrackNetwork.js'
import { Glazing } from '../network/Glazing.js'
import type { PaneDefaults } from './options.js'
import { describeMisfit, haveOneShape } from '../frames/outlines.js'
import type { PaneFrame } from '../frames/PaneFrame.js'

/** Scales that differ by less than this share are the same. */
const SAME_SCALE = 1e-4

/** Cuts a pane's glass to the size of its mesh and to its options, and again when they change while it is unbroken. */
export class Cutter {
  /** Whether it is changing the glass just now, which is no news to anyone. */
  isCutting = false
  readonly #glazing = new Glazing()
  /** The options as the network last took them. */
  #taken: Record<string, unknown> = {}

  constructor(private readonly frame: PaneFrame) {}

  cut({ floor, shardLifetime, ...options }: PaneDefaults): CrackNetwork {
    const map = this.frame.measure()
    if (!map) throw scaledToNothing()
    const network = new CrackNetwork({ ...options, ...this.#shapeBy(map, options) })
    this.frame.fromSheet = map
    return network
  }

  /** Notes the options that a network has. */
  take(network: CrackNetwork, options: PaneDefaults): void {
    this.#taken = { ...options }
    this.glaze(network, options.mosaic)
  }

  glaze(network: CrackNetwork, layout: PaneDefaults['mosaic'] = null): void {
    if (!this.frame.aimAt) this.#glazing.follow(network, layout)
  }

  /** Gives unbroken glass the size that its mesh has now, and the seed of its place in the scene. */
  followMesh(network: CrackNetwork, seed: number | undefined): void {
    const map = this.frame.measure()
    const isNewSeed = seed !== this.#taken.seed
    if (!map || (!isNewSeed && isSameMap(map, this.frame.fromSheet))) return
    this.recut(network, map, isNewSeed ? { seed } : {})
    this.#taken.seed = seed
  }

  /** Lays unbroken hollow glass flat from a world point. */
  aimAt(network: CrackNetwork | null, point: Vector3): void {
    this.frame.aimAt?.(point)
    const map = network && this.frame.aimAt && this.frame.measure()
    if (map) this.recut(network, map, {})
  }

  /** Takes on the options that have changed since: its clock's at any hit, and the rest while it is unbroken. */
  followOptions(network: CrackNetwork, options: PaneDefaults): void {
    const changed = Object.fromEntries(Object.entries(options).filter(([name, value]) => value !== this.#taken[name]))
    const clock = pick(changed, ['growthSpeed', 'autoUpdate'])
    const breakage = network.fracture.impacts.length > 0 ? {} : pick(changed, glassOptions, ['framed'])
    Object.assign(network, clock)
    this.glaze(network, options.mosaic)
    if (Object.keys(breakage).length > 0) network.reset(breakage)
    Object.assign(this.#taken, clock, breakage)
  }

  /** Makes the glass whole, under another map from its sheet. */
  recut(network: CrackNetwork, map: Matrix3, options: CrackNetworkOptions): void {
    const shape = this.#shapeBy(map, { framed: network.fracture.damage.outline.framed, ...options })
    this.change(map, () => network.reset({ ...options, ...shape }))
  }

  /** Hollow glass has no lead, and another machine may have said what holds it. */
  #shapeBy(map: Matrix3, { framed, hollow }: CrackNetworkOptions): PaneShape {
    const shape = this.frame.shapeBy(map, framed)
    return shape.hollow ? { ...shape, mosaic: null, ...(hollow && { hollow }) } : shape
  }

  /** @param replace Gives the network glass that was cut under the map. */
  change(map: Matrix3, replace: () => void): void {
    this.isCutting = true
    try {
      replace()
      this.frame.fromSheet = map
    } finally {
      this.isCutting = false
    }
  }

  /** Refuses glass of another shape. A save may be of the mesh at its present size, or at the size it was made. */
  admit(network: CrackNetwork, fracture: Fracture): void {
    const { frame } = this
    const { rings } = fracture.damage.outline
    const present = network.fracture.damage.outline.rings
    if (this.isCutting || haveOneShape(rings, present)) return
    const map = [frame.measure(), frame.upright].find((map) => map && haveOneShape(rings, frame.ringsBy(map)))
    if (!map) throw new RangeError(`three-shatter: ${describeMisfit(rings, present)}`)
    frame.fromSheet = map
  }
}

function isSameMap({ elements: a }: Matrix3, { elements: b }: Matrix3): boolean {
  const size = Math.max(...[0, 1, 3, 4].map((i) => Math.abs(a[i])))
  return [0, 1, 3, 4].every((i) => Math.abs(a[i] - b[i]) <= SAME_SCALE * size)
}
