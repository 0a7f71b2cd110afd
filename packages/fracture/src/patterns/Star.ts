import { angleOf, clamp, cos, length, sin, TURN } from '../arithmetic.js'
import { NONE } from '../graph/HalfEdges.js'
import type { Impact } from '../Impact.js'
import { limits } from '../limits.js'
import type { CrackKind, CrackRecord, Ply, Step } from '../Ply.js'
import { mix, Random } from '../random.js'
import type { Recipe } from './recipe.js'

/** A crack on its way out from the centre. */
interface Runner {
  kind: CrackKind
  heading: number
  /** Metres left before it dies out. */
  life: number
  width: number
  /** Decides its course. The cracks of two plies that share a seed run side by side. */
  readonly seed: number
  /** Where it starts, or NONE for the centre. */
  vertex: number
}

/** A finished crack that rings can end on, and its direction from the centre. */
export interface Spoke {
  readonly crack: CrackRecord
  readonly angle: number
}

/** The cracks that run out from one point: radials, and the branches that fork from them. */
export class Star {
  readonly spokes: Spoke[] = []
  readonly #waiting: Runner[] = []
  readonly #lobes: readonly [number, number]
  readonly #seed: number

  constructor(
    readonly ply: Ply,
    readonly impact: Impact,
    readonly recipe: Recipe,
    readonly x: number,
    readonly y: number,
    seed: number,
  ) {
    const random = new Random(seed)
    this.#lobes = [random.between(0, TURN), random.between(0, TURN)]
    this.#seed = random.seed()
  }

  get hasRoom(): boolean {
    return this.ply.graph.edgeCount < limits.segments
  }

  /** Scales radii by direction: no mark is round, and an oblique one is drawn out along the shot, most of all ahead. */
  bulge(angle: number): number {
    const along = this.impact.slantX * cos(angle) + this.impact.slantY * sin(angle)
    const lobes = 1 + 0.14 * sin(angle + this.#lobes[0]) + 0.11 * sin(2 * angle + this.#lobes[1])
    return (lobes * (1 + 0.25 * along)) / Math.sqrt(1 - 0.75 * along * along)
  }

  /** @param echo Varies the star into its partner in the second ply. */
  grow(echo: Random | null): void {
    const radials = this.#radials()
    if (echo) for (const radial of radials) this.#vary(radial, echo)
    // The longest run first, so that the others end on them.
    this.#waiting.push(...radials.sort((a, b) => b.life - a.life))
    for (const runner of this.#waiting) if (runner.life > 0 && this.hasRoom) this.#run(runner)
  }

  #radials(): Runner[] {
    const { radials, radialCount, runners, web, hole, reach } = this.recipe
    const random = new Random(this.#seed)
    const count = radialCount || Math.round(radials * random.between(0.8, 1.2))
    const gaps = Array.from({ length: count }, () => 0.25 + 2 * random.between(0, 1) * random.between(0.3, 1))
    const toAngle = TURN / gaps.reduce((sum, gap) => sum + gap, 0)
    let heading = random.between(0, TURN)
    // Runners are dealt out round the star, not drawn by lot, so that no hit is left with none or with one-sided ones.
    let owed = random.between(0, 1)
    return gaps.map((gap) => {
      heading += gap * toAngle
      const bulge = this.bulge(heading)
      const luck = random.between(0, 1)
      owed += runners * bulge * random.between(0, 2)
      const runs = owed >= 1
      if (runs) owed--
      const short = Math.max(web * (0.4 + 1.7 * luck * luck), hole * 2) * bulge
      const far = reach * (this.recipe.glass === 'annealed' ? 0.7 + 0.3 * luck : 0.35 + 0.65 * luck)
      const life = Math.min(runs ? Math.max(far, short) : short, reach)
      const width = runs ? random.between(0.7, 1) : random.between(0.35, 0.75)
      return { kind: 'radial', heading, life, width, seed: random.seed(), vertex: NONE }
    })
  }

  #vary(radial: Runner, echo: Random): void {
    const paired = echo.chance(radial.life > this.recipe.web * 2 ? 0.7 : 0.3)
    radial.heading += echo.sign() * (paired ? echo.between(0.01, 0.03) : echo.between(0.06, 0.16))
    radial.life = paired
      ? radial.life * echo.between(0.6, 1)
      : Math.min(radial.life, this.recipe.web) * echo.between(-0.3, 1)
    radial.width *= 0.8
  }

  #run(runner: Runner): void {
    const { ply, impact, recipe } = this
    const began =
      runner.vertex === NONE
        ? ply.beginNear(runner.kind, impact, this.x, this.y)
        : ply.beginAt(runner.kind, impact, runner.vertex)
    if (!began) return
    const random = new Random(runner.seed)
    const { life: span, width } = runner
    const widthNow = () => width * (1 - recipe.taper * (1 - runner.life / span))
    let x = ply.x(ply.tip)
    let y = ply.y(ply.tip)
    const angle = runner.vertex === NONE ? runner.heading : angleOf(x - this.x, y - this.y)
    let curvature = random.bell()
    let step: Step = 'free'

    while (step === 'free' && runner.life > 0) {
      const radius = length(x - this.x, y - this.y)
      // Strides lengthen with the radius, as the curves do.
      const stride = Math.min(clamp(radius * 0.45, recipe.web / 14, Math.max(0.045, radius / 10)), runner.life)
      const sweep = stride / (0.12 + radius * 0.55)
      curvature += random.bell() * Math.sqrt(Math.min(sweep, 1)) * 1.2 - curvature * Math.min(sweep, 1) * 0.7
      // Hoop stress turns a crack back towards the radius it is on.
      const astray =
        radius > stride ? ((x - this.x) * sin(runner.heading) - (y - this.y) * cos(runner.heading)) / radius : 0
      runner.heading += Math.min(sweep, 0.5) * (curvature * recipe.wander * 0.24 - astray * 0.45)
      x += cos(runner.heading) * stride
      y += sin(runner.heading) * stride
      step = ply.runTo(x, y)
      runner.life -= stride
      const forks = random.chance(recipe.forks * stride * Math.min(radius / recipe.web, 1) * widthNow() * 1.6)
      if (forks && step === 'free' && runner.life > stride)
        this.#fork(runner, widthNow(), new Random(mix(runner.seed, ply.tip)))
    }

    const crack = ply.end(width, widthNow())
    if (crack.first !== NONE) this.spokes.push({ crack, angle })
    runner.width = widthNow()
    if (step === 'landed' && runner.life > 0) this.#carryOver(runner, random)
  }

  /** The branch takes most of the angle and the lesser share of what is left. */
  #fork(parent: Runner, width: number, random: Random): void {
    const opening = random.sign() * random.between(0.42, 0.8)
    this.#waiting.push({
      kind: 'branch',
      heading: parent.heading + opening * 0.86,
      life: parent.life * (random.chance(this.recipe.runners) ? 0.9 : random.between(0.1, 0.5)),
      width: width * random.between(0.55, 0.8),
      seed: random.seed(),
      vertex: this.ply.tip,
    })
    parent.heading -= opening * 0.14
  }

  /** An older crack stops this one. But the interlayer, or the striker itself, loads the far side, and a new one starts. */
  #carryOver(runner: Runner, random: Random): void {
    const { ply, recipe } = this
    const { graph } = ply
    const radius = length(ply.x(ply.tip) - this.x, ply.y(ply.tip) - this.y)
    const loaded =
      recipe.glass === 'laminated' || recipe.origins > 0 ? recipe.web * 1.5 : Math.max(recipe.hole, recipe.crater)
    if (!random.chance(1.15 - (0.6 * radius) / loaded)) return
    const older = graph.leaving[ply.tip] >> 1
    if (
      graph.crack[older] === NONE ||
      ply.kindOf(older) === 'lead' ||
      ply.cracks[graph.crack[older]].impact === this.impact.index
    )
      return
    if (!ply.beginOn(runner.kind, this.impact, older, random.between(0.6, 0.95))) return
    const vertex = ply.tip
    ply.end(0, 0)
    this.#waiting.push({ ...runner, life: runner.life * 0.9, seed: random.seed(), vertex })
  }
}
