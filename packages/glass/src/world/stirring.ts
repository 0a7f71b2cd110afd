// What disturbs the glass that lies about.
import { Vector3 } from 'three'
import { mix, Random } from '#fracture'
import type { Litter, Lying } from '../debris/Litter.js'
import type { Pane } from '../panes/Pane.js'
import { boxOf, type Convex, gapBetween } from '../shapes/Convex.js'
import { boundsRound } from './support/Neighbours.js'

/** In m/s: what a typical blast gives a small piece beside it. A piece of this many square metres gets half. */
const BLAST_SPEED = 7
const HEAVY = 0.02
/** Shielding is looked at once for each cube of this many metres, this many metres above what lies there. */
const SHELTER = 0.5
const LIFTED = 0.1
/** A body kicks what is within this many metres of it, if it goes at this many m/s along the ground. */
const TOE = 0.06
const LEAST_SPEED = 0.4
/** The share of pieces that it steps over, and the most m/s that it gives the rest. */
const STEPPED_OVER = 0.5
const FASTEST = 4
/** As shares of its speed: onwards, aside and up. */
const ONWARDS = 0.9
const ASIDE = 0.6
const HOP = 0.45
const STILL = /* @__PURE__ */ new Vector3()

/** It follows from where a piece lies, so that the same step has the same outcome. */
const luckOf = ({ place: { x, y, z } }: Lying) =>
  new Random([x, y, z].reduce((hash, metres) => mix(hash, Math.round(metres * 1e5)), 0))

export function throwByBlast(
  litter: Litter,
  centre: Vector3,
  radius: number,
  strength: number,
  up: Vector3,
  isHidden: (point: Vector3) => boolean,
): void {
  const sheltered = new Map<string, boolean>()
  litter.forEachNear(centre, radius, (piece, place) => {
    const cube = place.clone().divideScalar(SHELTER).floor().toArray().join()
    if (!sheltered.has(cube)) sheltered.set(cube, isHidden(place.clone().addScaledVector(up, LIFTED)))
    const random = luckOf(piece)
    const speed =
      (BLAST_SPEED * Math.sqrt(strength) * (1 - place.distanceTo(centre) / radius) * random.between(0.5, 1.2)) /
      (1 + piece.area / HEAVY)
    const way = place.clone().sub(centre).projectOnPlane(up).normalize().addScaledVector(up, random.between(0.3, 1))
    if (!sheltered.get(cube) && speed > LEAST_SPEED) piece.kick(way.setLength(speed))
  })
}

/** @param path All that the body passes through. */
export function kickAlong(litter: Litter, path: Convex, velocity: Vector3, up: Vector3): void {
  const onwards = velocity.clone().projectOnPlane(up).clampLength(0, FASTEST)
  if (onwards.length() < LEAST_SPEED) return
  const box = boxOf(path)
  const gap = new Vector3()
  litter.forEachNear(box.getCenter(new Vector3()), box.min.distanceTo(box.max) / 2 + TOE, (piece, place) => {
    if (gapBetween([place], path.points, STILL, gap).length() > path.radius + TOE) return
    const random = luckOf(piece)
    if (random.chance(STEPPED_OVER)) return
    const kick = onwards
      .clone()
      .cross(up)
      .multiplyScalar(ASIDE * random.between(-1, 1))
    kick
      .addScaledVector(onwards, ONWARDS * random.between(0.4, 1.2))
      .addScaledVector(up, HOP * onwards.length() * random.between(0.3, 1))
    piece.kick(kick.divideScalar(1 + piece.area / HEAVY))
  })
}

/** Lets fall what lay on the part of a pane that has gone. */
export function dropThrough(litter: Litter, pane: Pane): void {
  const box = boundsRound(pane)
  litter.forEachNear(box.getCenter(new Vector3()), box.min.distanceTo(box.max) / 2, (piece, place) => {
    if (piece.anchor?.isOn(pane.mesh, pane.instance) && box.containsPoint(place) && !pane.hasGlassAt(place))
      piece.kick(new Vector3())
  })
}
