// The one path by which glass changes: down from an action to its cracks, its debris and its events.
import { type Mesh, Vector3 } from 'three'
import { type Fracture, type HitResult, pick, withResult } from '#fracture'
import { send } from '../base/send.js'
import type { Action, HitAction, LoadAction, MendAction } from '../network/actions.js'
import { CLOCK_OPTIONS } from '../network/options.js'
import { hasLead, mapFor } from '../panes/cutting.js'
import { MeshGlass } from '../panes/MeshGlass.js'
import { paneOptions } from '../panes/options.js'
import { ownersOf } from '../panes/owners.js'
import { Pane, type PaneNews } from '../panes/Pane.js'
import { authoredOptions } from '../panes/resolve.js'
import { messageOf } from './messages.js'

/** What actions need of a world. */
export interface World {
  /** Takes in a mesh of its scene. */
  admit(glass: MeshGlass): void
  /** Throws if it could not let shards fall. */
  check(): void
  /** Queues the cracks and shards of a hit. @param direction Of the shot, in world space. */
  schedule(pane: Pane, result: HitResult, direction: Vector3): void
}

export type WorldOf = (mesh: Mesh) => World | null

/** Hollow glass with less integrity than this is destroyed. */
const SOUND = 0.85

export function perform(pane: Pane, action: Action, worldOf: WorldOf): HitResult | null {
  const glass = MeshGlass.find(pane.mesh)
  glass?.follow()
  if (!glass || pane.isRetired) return null
  worldOf(pane.mesh)?.admit(glass)
  if (action.type === 'hit') return glass.description.isBreakable ? hit(pane, action, worldOf) : null
  if (action.type === 'mend') mend(pane, action)
  else load(pane, action)
  send(pane.networkIfMade!, { type: 'reset' })
  for (const twin of twinsOf(pane)) announce({ type: 'reset', pane: twin }, worldOf)
  return null
}

/** Mends stained glass whose material has other lead than when it was cut or loaded. */
export function followLead(pane: Pane): void {
  const lead = pane.material?.lead ?? null
  if (lead === pane.lead) return
  const isNew = JSON.stringify(lead) !== JSON.stringify(pane.lead)
  pane.lead = lead
  if (isNew && pane.isCracked && !hasLead(pane.network.fracture, pane.resolvedOptions().mosaic)) pane.reset()
}

/** Sends an event of a pane to all who may hear it. */
export function announce(news: PaneNews, worldOf: WorldOf): void {
  const { pane } = news
  const { mesh } = pane
  if (news.type === 'crack' || news.type === 'reset') MeshGlass.find(mesh)?.joinLevels()
  const window = mesh.parent && Reflect.get(mesh.parent, 'pane') === mesh ? mesh.parent : null
  // Found first, as a listener may take the mesh out of its scene.
  for (const target of [pane, mesh, window, pane.material, worldOf(mesh)]) if (target) send(target, news)
}

/** The panes that show a pane's network, which is most often just that one. */
const twinsOf = (pane: Pane) => ownersOf(pane.networkIfMade!).filter((owner) => owner instanceof Pane)

function hit(pane: Pane, action: HitAction, worldOf: WorldOf): HitResult | null {
  worldOf(pane.mesh)?.check()
  followLead(pane)
  const network = pane.networkIfMade ?? pane.network
  const { mosaic } = pane.refresh()
  if (action.cut && !pane.isCracked) pane.recut({ mosaic, ...action.cut.options }, action.cut.map)
  const result = network.strike(action.hit)
  if (!result) return null

  const twins = twinsOf(pane)
  const events = twins.flatMap((twin) => eventsOf(twin, result))
  for (const twin of twins) worldOf(twin.mesh)?.schedule(twin, result, directionOf(twin, result, action.side))
  // The message goes first, as other listeners may strike again.
  const world = worldOf(pane.mesh)
  if (world && !action.isRemote) send(world, { type: 'hit', pane, message: messageOf(pane, action) })
  send(network, withResult({ type: 'crack' }, result))
  for (const news of events) announce(news, worldOf)
  return result
}

function mend(pane: Pane, { options }: MendAction): void {
  const { network } = pane
  // It refuses bad options, and glass of another shape, before anything has changed.
  if (Object.keys(options).length > 0) mapFor(network.mended(options), pane.frame, network.fracture)
  const own = pick(options, paneOptions(), ['framed', 'mosaic'])
  for (const { mesh, instance, index, material } of Object.keys(own).length > 0 ? twinsOf(pane) : [])
    MeshGlass.find(mesh)!.description.setForPane(instance, index, own, authoredOptions(mesh, material))
  pane.recut()
  pane.refresh()
  Object.assign(network, pick(options, CLOCK_OPTIONS))
}

function load(pane: Pane, { fracture, map }: LoadAction): void {
  const present = (pane.networkIfMade ?? pane.network).fracture
  pane.take(fracture, map ?? mapFor(fracture, pane.frame, present))
}

function directionOf({ frame }: Pane, { impact }: HitResult, side: number): Vector3 {
  const { x, y, slantX, slantY } = impact
  const through = Math.sqrt(Math.max(1 - slantX * slantX - slantY * slantY, 0))
  return new Vector3(slantX, slantY, -side * through).transformDirection(frame.at(x, y))
}

function eventsOf(pane: Pane, result: HitResult): PaneNews[] {
  const { fracture } = pane.networkIfMade!
  const { x, y, bruise } = result.impact
  const position = pane.frame.toWorld(x, y)
  const crack = withResult({ type: 'crack', pane, position, size: 2 * bruise }, result)
  if (!pane.isHollow || !isDestroyedBy(result, fracture)) return [crack]
  return [crack, { type: 'destroy', pane, position: position.clone(), size: Math.sqrt(fracture.area) }]
}

function isDestroyedBy(result: HitResult, fracture: Fracture): boolean {
  if (result.isSmash && result.impact.index === 0) return true
  const { lostArea } = result
  return lostArea > 0 && fracture.integrity < SOUND && fracture.integrity + lostArea / fracture.area >= SOUND
}
