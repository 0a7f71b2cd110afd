import { angleOf, clamp, cos, length, sin, TURN } from '../arithmetic.js'
import { NONE } from '../graph/HalfEdges.js'
import type { Step } from '../Ply.js'
import { noise, type Random } from '../random.js'
import type { Spoke, Star } from './Star.js'

/** A spoke, and what every ring needs to know of it. */
interface Rail extends Spoke {
  readonly bulge: number
  /** Its place in the noise that makes a ring swell and shrink. */
  readonly phase: number
  /** An edge well inside the last crossing, where the search for the next begins. */
  passed: number
}

/** Where a spoke crosses a radius: part of the way along one of its edges. */
interface Crossing {
  readonly rail: Rail
  readonly edge: number
  readonly share: number
  readonly radius: number
  readonly angle: number
}

/** Rings do not bridge a wider gap than this, in radians: the sector between just bends. */
const WIDEST_GAP = 0.9
/** Across a wider gap than this, the rim of a hole in plain glass has a tooth. */
const NARROWEST_TOOTH = 0.58

/** The chance that a bunch of rings ends. */
const BUNCHING = 0.3
/** Between arcs, the chance of a lone link over that of an arc, and how steeply one may run in or out. */
const LINKS = 0.16
const LINK_STEEPNESS = 0.3

/** Bridges the spokes of a star with rings, in staggered pieces. The ring at the rim of a hole is always whole. */
export function growRings(star: Star, random: Random): void {
  const { web, hole, crater, rings, ringGrowth } = star.recipe
  const rails = star.spokes.map(({ crack, angle }) => ({
    crack,
    angle,
    bulge: star.bulge(angle),
    phase: 2 * cos(angle) + 1.3 * sin(2 * angle),
    passed: crack.first,
  }))
  rails.sort((a, b) => a.angle - b.angle)
  if (hole > 0) growRing(star, rails, hole, Infinity, random)
  if (rings === 0) return
  for (let radius = Math.max(crater * 0.6, web / 12); radius < web * 1.25;) {
    const nearRim = radius > hole * 0.8 && radius < hole * 1.25
    const fading = clamp(3 - (2.4 * radius) / web, 0, 1)
    if (!nearRim) growRing(star, rails, radius, radius < hole ? 0.8 : rings * fading, random)
    // Rings come in bunches, and crowd towards the edge of the web, where the pane bends most.
    radius +=
      Math.min(radius, web * 0.45) *
      (ringGrowth - 1) *
      random.between(0.35, 1.3) *
      (random.chance(BUNCHING) ? 2.2 : 0.8)
  }
}

function growRing(star: Star, rails: Rail[], radius: number, chance: number, random: Random): void {
  const isRim = chance === Infinity
  const isBrittle = star.recipe.glass === 'annealed' && radius > star.recipe.crater
  const stagger = isBrittle ? (isRim ? 0.42 : 0.24) : 0.03
  const swell = random.seed()
  const presence = random.seed()
  const crossings: Crossing[] = []
  for (const rail of rails) {
    const crossing = crossingOf(star, rail, radius * rail.bulge * (1 + 0.11 * noise(swell, rail.phase)))
    if (!crossing) continue
    // An insertion sort, as spokes seldom change places.
    let i = crossings.length
    for (; i > 0 && crossings[i - 1].angle > crossing.angle; i--) crossings[i] = crossings[i - 1]
    crossings[i] = crossing
  }

  crossings.forEach((here, i) => {
    const ahead = crossings[(i + 1) % crossings.length]
    const gap = ahead.angle - here.angle + (i + 1 === crossings.length ? TURN : 0)
    // Pieces come in runs, so that a ring reads as arcs rather than as dashes.
    const isInArc = isRim || random.chance(chance * (1 + 2.6 * noise(presence, here.angle * 0.9)))
    if (!star.hasRoom || !(isRim || gap < WIDEST_GAP) || !(isInArc || random.chance(chance * LINKS))) return
    const offset = 1 + stagger * random.between(-1, 1)
    // Round a hole, pieces run steeply in or out.
    const steepness = (isBrittle ? isRim : !isInArc) ? LINK_STEEPNESS : Math.min(gap, 0.5) * 0.14
    const skew = 1 + steepness * random.between(-1, 1)
    const from = crossingOf(star, here.rail, here.radius * offset) ?? crossingOf(star, here.rail, here.radius)
    if (!from || !star.ply.beginOn('ring', star.impact, from.edge, from.share)) return
    const to = crossingOf(star, ahead.rail, ahead.radius * offset * skew) ?? crossingOf(star, ahead.rail, ahead.radius)
    const width = random.between(0.2, 0.7)
    const turn = to ? to.angle - from.angle : 0
    const span = turn + TURN * Math.round((gap - turn) / TURN)
    const hasTooth = isRim && isBrittle && span > NARROWEST_TOOTH && span < 2 * WIDEST_GAP
    if (to && hasTooth && !cutTooth(star, from, to, span, width, random)) return
    if (to && !hasTooth) bridge(star, from, to, span, isBrittle, random)
    star.ply.end(width, width * (1 - star.recipe.taper * random.between(0, 0.6)))
  })
}

/** Runs the crack under way round to the next spoke, `span` radians on. */
function bridge(star: Star, from: Crossing, to: Crossing, span: number, isBrittle: boolean, random: Random): void {
  const { ply } = star
  // 0 follows the circle and 1 the chord. Plain glass snaps nearly straight across; an interlayer rounds it.
  const flatness =
    span > 2 * WIDEST_GAP
      ? 0
      : isBrittle
        ? random.between(0, 0.65) + Math.max(span - 0.7, 0)
        : random.between(-0.25, 0.6)
  const wobble = Math.min(span, 0.7) * 0.035 * Math.min(star.recipe.wander, 3)
  const course = random.seed()
  const strides = Math.ceil(Math.min(span / 0.13, (span * to.radius) / 0.004 + span))
  let step: Step = 'free'
  for (let i = 1; i < strides && step === 'free'; i++) {
    const t = i / strides
    const r =
      (from.radius + (to.radius - from.radius) * t) *
      (1 + t * (1 - t) * (4 * wobble * noise(course, 3 * t) - flatness * 0.5 * span * span))
    step = ply.runTo(star.x + r * cos(from.angle + span * t), star.y + r * sin(from.angle + span * t))
  }
  if (step === 'free') ply.runOnto(to.edge, to.share)
}

/** Across a wide sector, the rim of a hole is two cracks that meet in a point. Returns whether one is still under way. */
function cutTooth(star: Star, from: Crossing, to: Crossing, span: number, width: number, random: Random): boolean {
  const { ply } = star
  const pointAt = (angle: number, radius: number) => [star.x + radius * cos(angle), star.y + radius * sin(angle)]
  const bowTowards = ([x, y]: number[]) => {
    const [dx, dy] = [x - ply.x(ply.tip), y - ply.y(ply.tip)]
    // Outwards, as a crack turns to meet another squarely.
    const bow = random.between(0.03, 0.11)
    return ply.runTo(x - dx / 2 + dy * bow, y - dy / 2 - dx * bow) === 'free'
  }
  const radius = Math.min(from.radius, to.radius) * cos(span / 2) * random.between(0.6, 0.95)
  const tip = pointAt(from.angle + span * random.between(0.2, 0.8), radius)
  if (!bowTowards(tip) || ply.runTo(tip[0], tip[1]) !== 'free') return true
  ply.end(width, width)
  if (!ply.beginAt('ring', star.impact, ply.tip)) return false
  if (bowTowards(pointAt(to.angle, to.radius))) ply.runOnto(to.edge, to.share)
  return true
}

function crossingOf(star: Star, rail: Rail, radius: number): Crossing | null {
  const { ply, x, y } = star
  const { origin, onward } = ply.graph
  let edge = rail.passed
  let ax = ply.x(origin[2 * edge]) - x
  let ay = ply.y(origin[2 * edge]) - y
  if (ax * ax + ay * ay >= radius * radius) {
    if (edge === rail.crack.first) return null
    rail.passed = rail.crack.first
    return crossingOf(star, rail, radius)
  }
  for (; edge !== NONE; edge = onward[edge]) {
    const bx = ply.x(origin[2 * edge + 1]) - x
    const by = ply.y(origin[2 * edge + 1]) - y
    const squared = bx * bx + by * by
    if (ax * ax + ay * ay < 0.7 * radius * radius) rail.passed = edge
    if (squared >= radius * radius) {
      const inner = length(ax, ay)
      const share = (radius - inner) / (Math.sqrt(squared) - inner)
      return { rail, edge, share, radius, angle: angleOf(ax + (bx - ax) * share, ay + (by - ay) * share) }
    }
    ax = bx
    ay = by
  }
  return null
}
