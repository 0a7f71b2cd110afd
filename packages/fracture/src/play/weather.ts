import type { Damage } from '../Damage.js'
import { hashText, Random } from '../random.js'
import type { GlassSettings, HitKind } from '../settings.js'
import { aimOf } from '../strike.js'
import { collapse } from './aftermaths.js'
import type { Command } from './Command.js'
import { drawOnPane, giveWay, landOnPane, type PaneLanding } from './landing.js'

/** What has been thrown at it, the likeliest the most often. */
const MISSILES: readonly HitKind[] = ['stone', 'stone', 'stone', 'bullet', 'blunt']
/** At full wear it has had up to this many more hits than one. */
const MORE_HITS = 3
/** The strength of each, and the most that full wear adds to it. */
const STRENGTHS = [0.03, 0.7] as const
const WORN_STRENGTH = 1.3
/** Hits are tried this many times each, as some miss an odd outline. They keep this share of the way from its edges. */
const TRIES = 8
const INSET = 0.12

/** Gives whole glass old damage, up to the wear that is a command's strength. Its cracks are drawn when they are needed. */
export function weather(damage: Damage, settings: GlassSettings, { strength: wear = 0, hitPoints }: Command): void {
  const { bounds, hollow, rings } = damage.outline
  const random = new Random(hashText(`${settings.seed}`))
  const count = hollow ? 1 : 1 + Math.floor(MORE_HITS * wear * random.between(0, 1.5))
  const along = (low: number, high: number) => low + (high - low) * random.between(INSET, 1 - INSET)
  const landings: PaneLanding[] = []
  for (let tries = TRIES * count; tries >= 0 && landings.length < count; tries--) {
    const [x, y] = tries > 0 ? [along(bounds.minX, bounds.maxX), along(bounds.minY, bounds.maxY)] : rings[0]
    const kind = wear < 1 ? MISSILES[Math.floor(random.between(0, MISSILES.length))] : 'blunt'
    const strength = (wear < 1 ? random.between(...STRENGTHS) : 1) + wear * random.between(0, WORN_STRENGTH)
    const aim = aimOf(damage, settings, { x, y, kind, strength, hold: wear < 1 && Boolean(hitPoints ?? hollow) })
    if (aim) landings.push(landOnPane(damage, settings, aim))
  }
  const last = landings.at(-1)
  if (last && wear >= 1) giveWay(damage, last)
  damage.wear = wear
  damage.defer(() => {
    for (const landing of landings)
      drawOnPane(damage, settings, landing, landing === last && wear >= 1 ? collapse(damage, landing, true) : undefined)
  })
}
