// Damage as the fields of a save, and back.
import { decode, encode } from 'vlq'
import type { Damage } from '../Damage.js'
import { type DiceLayout, dieWidthOf } from '../dice/Dice.js'
import { type Impact, IMPACT_KINDS } from '../Impact.js'
import { limits } from '../limits.js'
import { checkOption, type OptionTable, resolveOptions } from '../options.js'
import { blowOptions, type FractureOptions } from '../settings.js'
import { replayCracks, shardsInOrder, writeCracks } from './cracks.js'
import { type FractureJSON, sealed } from './envelope.js'

/** The states of a shard. */
const STANDING = 0
const FALLEN = 1
const LEAD_GONE = 2

const ANYWHERE = { default: NaN, range: [0, 0], limits: [-Number.MAX_VALUE, Number.MAX_VALUE] } as const
const SLANT = { ...ANYWHERE, limits: [-1, 1] } as const
const SHARE = { ...ANYWHERE, limits: [0, 1] } as const
const RADIUS = { ...ANYWHERE, limits: [0, limits.maxSize] } as const

/** The saves whose cracks have yet to be drawn. */
export const unread = new WeakMap<Damage, FractureJSON>()

export function writeSave(options: FractureOptions, damage: Damage): FractureJSON {
  const { cracks, fallen } = unread.get(damage) ?? {
    cracks: encode(writeCracks(damage)),
    fallen: encode(runsOf(damage)),
  }
  const { reach, ...rest } = options
  return sealed({
    // JSON has no Infinity, and a missing reach means just that.
    options: reach === Infinity ? rest : options,
    hitCount: damage.hitCount,
    wear: damage.wear,
    diced: damage.dice ? { ...damage.dice } : damage.isDiced,
    impacts: damage.impacts.map(({ index: _, ...impact }) => impact),
    cracks,
    fallen,
  })
}

/** Runs of shards in one state, each as its length times four plus the state. */
function runsOf(damage: Damage): number[] {
  const runs: number[] = []
  for (const shard of shardsInOrder(damage)) {
    const { fall, leadFall } = damage.shards.records[shard]
    const state = leadFall ? LEAD_GONE : fall ? FALLEN : STANDING
    if (runs.length === 0 || runs[runs.length - 1] % 4 !== state) runs.push(state)
    runs[runs.length - 1] += 4
  }
  return runs
}

/** Gives unbroken glass all of a save but its cracks, and returns it. */
export function restoreDamage(damage: Damage, save: FractureJSON): Damage {
  checkOption('hitCount', { default: 0, range: [0, 0], integer: true }, save.hitCount)
  if (typeof save.diced !== 'boolean') damage.dice = readDice(save.diced, save.impacts.length, damage)
  damage.wear = save.wear ?? 0
  checkOption('wear', SHARE, damage.wear)
  damage.hitCount = save.hitCount
  damage.isDiced = Boolean(save.diced)
  const { strength } = blowOptions
  const fields: OptionTable<Omit<Impact, 'index'>> = {
    x: ANYWHERE,
    y: ANYWHERE,
    slantX: SLANT,
    slantY: SLANT,
    kind: { default: 'stone', choices: IMPACT_KINDS },
    strength,
    crater: RADIUS,
    bruise: RADIUS,
  }
  damage.impacts.push(...save.impacts.map((impact, index) => ({ index, ...resolveOptions(fields, impact) })))
  return damage
}

export function drawCracks(damage: Damage, save: FractureJSON): void {
  replayCracks(damage, decode(save.cracks), true)
  const order = shardsInOrder(damage)
  const runs = decode(save.fallen)
  const isValid = (run: number) => run >= 4 && run % 4 <= (save.impacts.length > 0 ? LEAD_GONE : STANDING)
  if (!runs.every(isValid) || runs.reduce((sum, run) => sum + (run >> 2), 0) !== order.length) {
    throw new Error('its fallen shards do not match its cracks')
  }
  const fall = { impact: save.impacts.length - 1, travel: 0, delay: 0 }
  let at = 0
  for (const run of runs) {
    for (const shard of order.slice(at, at + (run >> 2))) {
      if (run % 4 >= FALLEN) damage.shards.records[shard].fall = fall
      if (run % 4 === LEAD_GONE) damage.shards.records[shard].leadFall = fall
    }
    at += run >> 2
  }
}

function readDice(dice: DiceLayout | null, impactCount: number, { outline, plies, mosaic }: Damage): DiceLayout {
  if (plies.length > 1 || mosaic) throw new Error('it has dice in glass that is not tempered')
  const whole = (most: number) => ({ ...ANYWHERE, limits: [0, most], integer: true }) as const
  // Finer dice than a hit would make could be too many to work out.
  const width = { ...ANYWHERE, limits: [dieWidthOf(outline.bounds, 0) / 2, limits.maxSize] } as const
  return resolveOptions<DiceLayout>({ impact: whole(impactCount - 1), width, seed: whole(0xffffff) }, dice ?? {})
}
