import { type Matrix4, Vector3 } from 'three'
import { type Impact, type ImpactKind, mix, Random } from '#fracture'
import { QUAD_GLITTER, QUAD_POWDER } from '../records/debrisLayouts.js'
import { Figure } from './Figure.js'

/** For a typical hit: its specks of glitter, their top speed in m/s, and the width of a wisp of powder in metres. */
const SPRAYS: Record<ImpactKind, { specks: number; speed: number; puff: number }> = {
  bullet: { specks: 110, speed: 6, puff: 0.13 },
  stone: { specks: 110, speed: 3.2, puff: 0.1 },
  blunt: { specks: 140, speed: 2.8, puff: 0.1 },
  blast: { specks: 200, speed: 7, puff: 0.3 },
  body: { specks: 140, speed: 5, puff: 0 },
  cut: { specks: 0, speed: 0, puff: 0 },
  load: { specks: 0, speed: 0, puff: 0 },
}
const PUFFS = 14
/** Glass that bursts gives this many times the specks, which fan out this many times as far. */
const SMASH_SPECKS = 5
const SMASH_FAN = 2.2
/** The share that flies back at the shooter, and its speed over that of the rest. */
const BACK_SHARE = 0.4
const BACK_SPEED = 0.6
/** How widely each side fans out. */
const ONWARD_FAN = 0.3
const BACK_FAN = 0.6
/** Powder fans out by this share of that, and so is a jet. */
const POWDER_FAN = 0.25
/** The narrowest speck, in metres, and how much wider one may be. */
const LEAST_SPECK = 0.0016
const MORE_SPECK = 0.006
/** A stronger hit sprays no more. */
const MOST_STRENGTH = 6
/** Glass under this many metres across sprays less in proportion. */
const SMALL_GLASS = 0.6

/** A hit, as its spray needs it. Vectors are in world space. */
export interface Spraying {
  readonly impact: Impact
  /** The pane's frame at the hit, and its area. */
  readonly frame: Matrix4
  readonly area: number
  readonly direction: Vector3
  /** The velocity of the pane. */
  readonly carried: Vector3
  readonly amount: number
  /** Whether it has burst hollow glass. */
  readonly isSmash: boolean
}

/** The glitter and the powder that fly from both sides of a hit. */
export function sprayOf({ impact, frame, area, direction, carried, amount, isSmash }: Spraying): Figure {
  const { specks, speed, puff } = SPRAYS[impact.kind]
  const size = Math.min(Math.sqrt(area) / SMALL_GLASS, 1)
  const vigour = Math.sqrt(Math.min(impact.strength, MOST_STRENGTH) * size)
  const random = new Random(mix(impact.index, Math.round((impact.x + 7 * impact.y) * 1e6)))
  const back = direction.clone().reflect(new Vector3().setFromMatrixColumn(frame, 2))
  const velocity = new Vector3()
  const figure = new Figure(() => impact)
  /** The point of a mote of spray is its velocity. */
  const velocityOf = (index: number, count: number, share: number, fan = 1) => {
    const isBack = index < BACK_SHARE * count
    velocity.set(random.bell(), random.bell(), random.bell())
    velocity.multiplyScalar(fan * (isBack ? BACK_FAN : ONWARD_FAN)).add(isBack ? back : direction)
    return figure.addPoint(velocity.multiplyScalar(speed * vigour * share * (isBack ? BACK_SPEED : 1)).add(carried))
  }
  const puffs = puff > 0 && !isSmash ? Math.round(PUFFS * Math.min(amount * vigour * size, 2)) : 0
  for (let i = 0; i < puffs; i++)
    figure.addMote(
      QUAD_POWDER,
      velocityOf(i, puffs, random.between(0.05, 1), POWDER_FAN),
      puff * vigour * Math.sqrt(size) * random.between(0.6, 1.3),
    )
  for (let i = 0, count = Math.round(specks * amount * vigour * (isSmash ? SMASH_SPECKS : 1)); i < count; i++) {
    const width = LEAST_SPECK + MORE_SPECK * random.between(0, 1) ** 3
    figure.addMote(
      QUAD_GLITTER,
      velocityOf(i, count, random.between(0.1, 1), isSmash ? SMASH_FAN : 1),
      width * Math.min(isSmash ? 1 : vigour, 1),
    )
  }
  return figure
}
