// A hit as plain data, for another machine.
import {
  checkedHit,
  checkFinite,
  checkNames,
  checkObject,
  Fracture,
  type FractureOptions,
  givenIn,
  glassOptions,
  type Hit,
  type HitResult,
  optionError,
  parseSave,
  resolveOptions,
  SIDES,
} from '#fracture'
import { areaOf, describeShape, SAME_AREA } from '../frames/outlines.js'
import type { HitAction } from '../network/actions.js'
import type { Pane } from '../panes/Pane.js'
import { checkVersion, mapOf, reading, readMap } from './cuts.js'

/** One hit on one pane. Send it as it is, or as JSON text. */
export interface HitMessage {
  /** The version of the message's format: 1. */
  readonly version: number
  /** The pane's `id`. */
  readonly pane: string
  /** How many hits the pane had taken before. */
  readonly count: number
  /** The hit, with `x` and `y` in metres on the pane. */
  readonly hit: Hit
  /** 1 if it came from the pane's front, and -1 from its back. */
  readonly side: number
  /** With a pane's first hit: its place on its mesh, its area, and the options that are not the defaults. */
  readonly cut?: { readonly map: readonly number[]; readonly area: number; readonly options?: FractureOptions }
}

const VERSION = 1
/** A hit on an edge is moved in by less than this share of the pane's size. */
const SAME_PLACE = 1e-3

/** JSON has no Infinity, and no crack reaches as far as this. */
const finite = <Options extends { reach?: number }>(options: Options): Options =>
  options.reach === Infinity ? { ...options, reach: Number.MAX_VALUE } : options

export function messageOf(pane: Pane, { hit: given, side }: HitAction): HitMessage {
  const { fracture } = pane.networkIfMade!
  const { direction } = given
  const hit = finite(givenIn({ ...given, direction: direction && { x: direction.x, y: direction.y, z: direction.z } }))
  const count = fracture.damage.hitCount - 1
  const message = { version: VERSION, pane: pane.id, count, hit, side }
  if (count > 0) return message
  const { framed, hollow } = fracture.damage.outline
  const defaults = resolveOptions(glassOptions, {})
  const unusual = Object.entries(fracture.settings).filter(([name, value]) => value !== Reflect.get(defaults, name))
  const options = {
    ...Object.fromEntries(unusual),
    ...(framed.length < SIDES.length && { framed: [...framed] }),
    ...(hollow && { hollow }),
  }
  return { ...message, cut: { map: mapOf(pane), area: fracture.area, options } }
}

/** Lands the hit of a message, unless the pane has had it. Throws, and changes nothing, if it is not for this level. */
export function replay(json: HitMessage | string, find: (id: string) => Pane | null): HitResult | null {
  const { pane, message, cut } = reading('cannot apply the message', () => {
    const message = checkedMessage(typeof json === 'string' ? parseSave(json) : json)
    const pane = find(message.pane)
    if (!pane) throw new Error(`the scene has no pane "${message.pane}"`)
    return { pane, message, cut: message.cut && checkedCut(message.cut, pane) }
  })
  return hasHad(pane, message)
    ? null
    : pane.post({ type: 'hit', hit: message.hit, side: message.side, cut, isRemote: true })
}

function checkedMessage(json: unknown): HitMessage {
  checkObject('it', "the message of a world's `hit` event", json)
  const message = json as HitMessage
  checkVersion(message.version, VERSION)
  if (typeof message.pane !== 'string') throw optionError('pane', "a pane's id", message.pane)
  if (Math.abs(message.side) !== 1) throw optionError('side', '1 or -1', message.side)
  checkFinite('count', message.count)
  checkedHit(message.hit)
  return message
}

function checkedCut({ map: rows, area, options: given = {} }: NonNullable<HitMessage['cut']>, pane: Pane) {
  checkFinite('area', area)
  checkNames(given, glassOptions, ['framed', 'hollow'])
  const map = readMap(rows)
  const rings = pane.frame.ringsBy(map)
  if (!(Math.abs(areaOf(rings) - area) <= SAME_AREA * area))
    throw new Error(`it is for ${area.toPrecision(3)} m² of glass, and "${pane.id}" is ${describeShape(rings)}`)
  const [outline, ...holes] = rings
  const options = {
    ...resolveOptions(glassOptions, given),
    framed: given.framed ?? SIDES,
    ...(given.hollow && { hollow: given.hollow }),
  }
  new Fracture({ ...options, outline, holes })
  return { map, options }
}

/** So it has if a late joiner's save holds the hit, or a server sends a player's own back. */
function hasHad({ networkIfMade: network }: Pane, { count, hit }: HitMessage): boolean {
  const impact = network?.fracture.impacts[count]
  if (!network || !impact) return false
  return Math.hypot(impact.x - hit.x, impact.y - hit.y) < SAME_PLACE * Math.sqrt(network.fracture.area)
}
