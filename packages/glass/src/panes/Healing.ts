import type { Matrix3, Matrix4, Vector3 } from 'three'
import type { HitResult, Impact } from '#fracture'
import type { BurstPlan } from '../debris/BurstPlan.js'
import { oldResultsOf } from '../debris/fallen.js'
import { CrackNetwork } from '../network/CrackNetwork.js'
import { networkOptions } from '../network/options.js'

/** The seconds of each hit that are played backwards. By then its shards have come to rest. */
const REWOUND = 2
/** Time runs back ever more slowly, by this power, so that the cracks are seen to close. */
const EASING = 2.5
/** Shards that a save left on the ground are taken to have slipped out this many seconds after their cracks. */
const SLIPPED = 0.2

/** The picture of a pane that is mending: the glass that it had, on a clock that runs backwards. */
export class Healing {
  readonly past = new CrackNetwork({ autoUpdate: false })
  /** How the shards of each impact left, where that is known. */
  readonly launches = new Map<Impact, { readonly direction: Vector3; readonly pose: Matrix4 | null }>()
  /** Whether its pane shows it. */
  isShowing = false
  /** Whether its world has been given its shards. */
  hasDebris = false
  readonly #start: number

  /** Takes a network's glass, just before it is mended. @param map That under which it was cut. */
  constructor(
    private readonly network: CrackNetwork,
    readonly map: Matrix3,
    bursts: Iterable<BurstPlan>,
    private readonly seconds: number,
  ) {
    const { fracture, timings, time: now } = network
    this.#start = now
    this.past.replace(fracture)
    this.past.timings = timings.map(({ time, speed }) => ({
      time: Math.min(Math.max(REWOUND - (now - time), 0), REWOUND),
      speed: Math.min(speed, networkOptions.growthSpeed.default as number),
    }))
    for (const { source, pose } of bursts)
      this.launches.set(source.result.impact, { direction: source.direction, pose })
  }

  /** What each of its old hits brought down. */
  results(): HitResult[] {
    const { damage, impacts } = this.past.fracture
    const results = oldResultsOf(damage, impacts.length)
    for (const { impact, faces } of results)
      for (const record of faces.map((face) => damage.shards.records[face]))
        if (record.fall!.travel === 0) record.fall = { impact: impact.index, travel: 0, delay: SLIPPED }
    return results
  }

  /** Follows its pane's clock. */
  follow(): void {
    const left = Math.min(1 - (this.network.time - this.#start) / this.seconds, 1)
    if (left <= 0) return this.stop()
    this.past.time = REWOUND * left ** EASING
    this.isShowing = true
  }

  /** Its debris lasts as long as its list of timings. */
  stop(): void {
    if (this.isShowing) this.past.timings = [...this.past.timings]
    this.isShowing = this.hasDebris = false
  }
}
