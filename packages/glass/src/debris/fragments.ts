// What a large shard bursts into on a hard floor.
import { Vector3 } from 'three'
import { mix, polygonArea, Random } from '#fracture'
import { clip } from '../shapes/clip.js'
import type { Leg } from './Legs.js'
import type { LoosePiece } from './LoosePiece.js'
import type { Part } from './parts.js'

/** A shard bursts if it is this many metres across, and lands at this many m/s. One twice as wide needs half the speed. */
const BRITTLE_SIZE = 0.1
const BURSTING_SPEED = 4
const LEAST_SPEED = 1.8
/** It makes a fragment for each so many metres across it, up to a number. */
const FRAGMENT_SIZE = 0.055
const MOST_FRAGMENTS = 14
/** In square metres. */
const LEAST_FRAGMENT = 2e-5
/** Cuts stray this many radians from the way of the first, so that fragments are daggers. */
const STRAY = 0.75
/** As shares of the landing speed: how fast fragments slide apart, and hop. Then their spin, in radians a second. */
const SPREAD = 0.36
const HOP = 0.16
const SPIN = 7

/** The speed of a landing at which a piece bursts. */
export const burstingSpeedOf = ({ size, part }: LoosePiece): number =>
  size < BRITTLE_SIZE || part.dice || part.curved || part.outline
    ? Infinity
    : Math.max((BURSTING_SPEED * BRITTLE_SIZE) / size, LEAST_SPEED)

/** Each fragment, and the leg on which it sets out. @param landing The leg on which the shard bursts. */
export function fragmentsOf(piece: LoosePiece, landing: Leg, speed: number): { piece: LoosePiece; leg: Leg }[] {
  const random = new Random(mix(piece.part.face, Math.round(piece.size * 1e6)))
  const { normal } = landing.rest!
  return partsOf(piece, random).map((part) => {
    const offset = piece.offsetOf(part.x, part.y).applyQuaternion(landing.rotation)
    const height = Math.abs(offset.dot(normal))
    const scatter = () => new Vector3(random.bell(), random.bell(), random.bell())
    const velocity = scatter()
      .addScaledVector(offset, 2 / piece.size)
      .projectOnPlane(normal)
      .multiplyScalar((SPREAD * speed) / 2)
    velocity.add(landing.velocity).addScaledVector(normal, HOP * speed * random.between(0, 1))
    const position = offset
      .projectOnPlane(normal)
      .add(landing.position)
      .addScaledVector(normal, height / 2)
    const leg = { ...landing, position, velocity, spin: scatter().multiplyScalar(SPIN), rest: null }
    return { piece: piece.fragment(part), leg }
  })
}

function partsOf({ shard, size, part }: LoosePiece, random: Random): Part[] {
  const count = Math.min(Math.ceil(size / FRAGMENT_SIZE), MOST_FRAGMENTS)
  const grain = random.between(0, Math.PI)
  const parts = [partOf(part.face, shard.outline)]
  for (let cuts = 1; cuts < count; cuts++) {
    // Not always the largest, so that their sizes differ widely.
    const { face, x, y, area, outline } = parts
      .sort((a, b) => a.area - b.area)
      .splice(random.chance(0.3) ? -2 : -1, 1)[0]
    const angle = grain + STRAY * random.bell()
    const [a, b] = [Math.cos(angle), Math.sin(angle)]
    const offset = -a * x - b * y + Math.sqrt(area) * random.between(-0.25, 0.25)
    const halves = [1, -1].map((side) => clip(outline!, 2, side * a, side * b, side * offset))
    parts.push(...halves.filter((half) => polygonArea(half) > 0).map((half) => partOf(face, half)))
  }
  return parts.filter(({ area }) => area > LEAST_FRAGMENT)
}

function partOf(face: number, outline: number[]): Part {
  let [x, y, doubled] = [0, 0, 0]
  for (let to = 0, from = outline.length - 2; to < outline.length; from = to, to += 2) {
    const share = outline[from] * outline[to + 1] - outline[to] * outline[from + 1]
    x += share * (outline[from] + outline[to])
    y += share * (outline[from + 1] + outline[to + 1])
    doubled += share
  }
  return { face, x: x / (3 * doubled), y: y / (3 * doubled), area: doubled / 2, outline }
}
