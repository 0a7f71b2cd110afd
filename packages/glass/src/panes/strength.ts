// What glass can bear: a body that runs into it, and a weight that stands on it.
import { Vector3, type Vector3Like } from 'three'
import { checkOption, clamp, damageOf, DENSITY, type GlassKind, type HitResult } from '#fracture'
import { checkedVector } from '../base/checkedVector.js'
import { footprintOf } from '../frames/footprint.js'
import type { Timing } from '../network/CrackNetwork.js'
import { boxOf, type Convex, sweptBy, widthAlong } from '../shapes/Convex.js'
import { give, isNear, kindOf, type Target } from './commands.js'

/** Something that is about to run into a pane. Vectors are in world space. */
export interface Ram {
  /** Where it is as it meets the glass. */
  readonly shape: Convex
  /** It is slowed in place. */
  readonly velocity: Vector3
  readonly mass: number
  /** Where it meets the glass, and the unit vector from there towards it. */
  readonly point: Vector3
  readonly normal: Vector3
  /** Whether it was against the glass already. */
  readonly isLeaning: boolean
  /** A unit vector against gravity. */
  readonly up: Vector3
  readonly breakingEnergy?: number
  readonly userData?: unknown
}

/** The rest are for glass this many metres thick. */
const USUAL = 0.004
/** The joules that break it. */
export const BREAKING_ENERGY = 4
/** Glass breaks before it has felt more than this many kilograms of a body, or than this share of a very heavy one. */
const FELT = 0.65
const FELT_SHARE = 1 / 250
/** However weak glass is, nothing under this many kilograms breaks it at a walk, in m/s. */
const VEHICLE = 200
const WALK = 2.2
/** Glass is ground if its normal rises more than this. */
export const GROUND = 0.7
const TOUGHNESS: Record<GlassKind, number> = { annealed: 1, laminated: 1, tempered: 1.4 }
const HOLLOW_TOUGHNESS = 0.3
/** The joules that tear an interlayer. A damage of the second leaves the third as its share of them. */
const TEARING_ENERGY = 4000
const TORN = 0.2
const LEAST_TEAR = 0.05
/** The speed, in m/s, of a blow of strength 1; and the most strength. */
const TYPICAL_SPEED = 4
const MOST_STRENGTH = 4
/** A hole has room to spare: this share of the body's length. It allows for a path of up to so many times its depth. */
const ROOM = 0.02
const LONGEST_PASSAGE = 3
/** A body shares its speed with this much of the glass in its way. */
const CARRIED = 0.6

/** The kilograms that it bears for ever. */
const SAFE_LOADS: Record<GlassKind, number> = { annealed: 45, laminated: 60, tempered: 180 }
/** The shares of that which glass bears: just before it gives way; and once it has, or is diced. */
const WORN = 0.5
const CRUMBLING = 0.03
/** It creaks above this share of its safe load, once in so many seconds. */
const CREAKING = 0.7
const CREAK_SECONDS = 0.8
/** Twice its safe load wears it out in this many seconds, in steps of so much wear. */
const ENDURANCE = 3
const STEP = 0.2
/** The radius of what it drops, in metres; and within which that has to be standing on glass. */
const FOOTPRINT = 0.35
const FOOTHOLD = 0.02
const AMOUNT = { default: 0, range: [0, 0] } as const
const MOST_STRAIN = 1e6

/** By a network's timings, which last until a mend: the wear that has yet to show, and the seconds to its next creak. */
const loads = new WeakMap<readonly Timing[], { strain: number; quiet: number }>()

/** Strikes a pane with a body, if that is fast enough. It has gone through if the result has a `lostArea`. */
export function ram(pane: Target, body: Ram): HitResult | null {
  const { shape, velocity, mass, point, normal, breakingEnergy = BREAKING_ENERGY, userData } = body
  const speed = -velocity.dot(normal)
  const walk = mass < VEHICLE ? WALK * Math.sqrt(breakingEnergy / BREAKING_ENERGY) : 0
  // Games push a character at the ground, often hard, to keep it there.
  const isStanding = body.isLeaning && normal.dot(body.up) > GROUND
  if (speed <= walk || mass === 0 || isStanding || !pane.ready(point)) return null
  const { settings, damage } = pane.network.fracture
  const [thickness, worn] = [settings.thickness / USUAL, damageOf(damage)]
  const toughness = damage.outline.hollow ? HOLLOW_TOUGHNESS : TOUGHNESS[settings.glass]
  const needed = breakingEnergy * thickness ** 2 * toughness * (damage.isDiced ? CRUMBLING : 1 - WORN * worn)
  const felt = Math.max(Math.min(mass, FELT * thickness), FELT_SHARE * mass)
  const size = boxOf(shape).getSize(new Vector3())
  const length = Math.max(...size)
  if ((felt * speed ** 2) / 2 < needed || (body.isLeaning && hasWithstood(pane, point, length))) return null

  const energy = (mass * speed ** 2) / 2
  const toll =
    settings.glass === 'laminated' ? TEARING_ENERGY * thickness * Math.max(1 - worn / TORN, LEAST_TEAR) : needed / 2
  const passage = widthAlong(shape, normal) * Math.min(velocity.length() / speed, LONGEST_PASSAGE)
  const roomy = { ...shape, radius: shape.radius + ROOM * length }
  // The ground, of which nothing is known here, may keep it from going the way that it is headed.
  const level = velocity.clone().projectOnPlane(body.up)
  const ways = [velocity, level.dot(normal) < -speed / 2 ? level : velocity]
  const way = { ...roomy, points: ways.flatMap((each) => sweptBy(roomy, each.clone().setLength(passage)).points) }
  const paths = energy > toll ? footprintOf(pane.frame, way) : undefined
  const strength = Math.min(speed / TYPICAL_SPEED, MOST_STRENGTH)
  const result = give(pane, point, { type: 'ram', kind: kindOf(shape), strength, direction: velocity, paths, userData })
  if (!result || !paths || result.lostArea === 0) return result
  const carried = CARRIED * DENSITY * settings.thickness * Math.min(result.lostArea, size.lengthSq() / 3)
  velocity.addScaledVector(normal, speed * (1 - (Math.sqrt(1 - toll / energy) * mass) / (mass + carried)))
  return result
}

export function press(pane: Target, point: Vector3Like, kilograms: number, seconds: number): HitResult | null {
  const target = checkedVector('point', point)
  checkOption('kilograms', AMOUNT, kilograms)
  checkOption('seconds', AMOUNT, seconds)
  if (!pane.ready() || !isNear(pane, target) || !hasFoothold(pane, target)) return null
  const { fracture, timings } = pane.network
  const { settings, damage } = fracture
  const worn = damageOf(damage)
  const share = damage.isDiced || worn === 1 ? CRUMBLING : 1 - WORN * worn
  const overload = kilograms / (SAFE_LOADS[settings.glass] * (settings.thickness / USUAL) ** 2 * share)
  if (overload < CREAKING) return null
  const load = loads.get(timings) ?? { strain: 0, quiet: 0 }
  loads.set(timings, load)
  load.strain = clamp(load.strain + (Math.max(overload - 1, 0) * seconds) / ENDURANCE, 0, MOST_STRAIN)
  if ((load.quiet -= seconds) < 0) {
    load.quiet = CREAK_SECONDS
    pane.post({ type: 'creak', position: target })
  }
  if (load.strain < STEP) return null
  const { strain: strength } = load
  load.strain = 0
  const paths = footprintOf(pane.frame, { points: [target], radius: FOOTPRINT + Math.abs(pane.frame.toPane(target).z) })
  return give(pane, target, { type: 'press', kind: 'blunt', strength, paths })
}

/** A body that goes on pushing where it was stopped strikes no second blow. */
function hasWithstood({ network, frame }: Target, point: Vector3, reach: number): boolean {
  const isThere = ({ kind, x, y }: { kind: string; x: number; y: number }) =>
    kind === 'body' && frame.toWorld(x, y).distanceTo(point) < reach && network.fracture.hasGlassAt(x, y)
  return network.fracture.impacts.some(isThere)
}

function hasFoothold({ network, frame }: Target, point: Vector3): boolean {
  const { x, y } = frame.toPane(point)
  const steps = [0, FOOTHOLD, -FOOTHOLD]
  return steps.some((across) => steps.some((up) => network.fracture.hasGlassAt(x + across, y + up)))
}
