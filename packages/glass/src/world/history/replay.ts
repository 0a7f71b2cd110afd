// Works a pane's glass out from its history. Every machine must get the same, so nothing here asks where the mesh is.
import { type Matrix3, Vector2 } from 'three'
import {
  carryOut,
  type Command,
  type Fracture,
  type HitResult,
  openLazily,
  type Paths,
  standingPointNear,
} from '#fracture'
import { attempt, FitError } from '../../fit/FitError.js'
import { describeMisfit, haveOneShape } from '../../frames/outlines.js'
import type { PaneFrame } from '../../frames/PaneFrame.js'
import { hasLead } from '../../panes/cutting.js'
import type { Pane } from '../../panes/Pane.js'
import type { Checkpoints } from './Checkpoints.js'
import { checkFit, readMap, firstGlass } from './cuts.js'
import { OLD_ID } from './Directory.js'
import type { Checkpoint, History, Snapshot, Strike } from './History.js'
import { reasonOf } from './reading.js'

/** Glass, and the map from its pane's sheet under which it was cut. */
export interface CutGlass {
  readonly fracture: Fracture
  readonly map: Matrix3
}

/** A slant is carried between maps over this many metres. */
const SLANT_STEP = 1e-3

const open = (snapshot: Snapshot) => (snapshot.opened ??= openLazily(snapshot.glass))

/** The glass of a damaged history, and what each hit that had to be struck did to it. */
export function replay(history: History, frame: PaneFrame, checkpoints?: Checkpoints) {
  const { hits } = history
  const { fracture, covers } = startOf(history, frame)
  const results = new Map<Strike, HitResult>()
  for (let index = covers; index < hits.length; index++) {
    checkpoints?.offer(history, index, fracture)
    const result = land(hits[index], history, fracture, frame, (hit) => carryOut(fracture, hit))
    if (result) results.set(hits[index], result)
  }
  return { fracture, map: readMap(history.map!, frame), results }
}

/** The glass of a history that has the fewest hits still to be struck. */
function startOf({ latest, base, checkpoints, hits }: History, frame: PaneFrame): Checkpoint {
  const [snapshot, checkpoint] = [latest ?? base, checkpoints.at(-1)]
  const isNewer = checkpoint && checkpoint.covers >= (snapshot?.covers ?? 0)
  const start = isNewer
    ? { covers: checkpoint.covers, fracture: checkpoint.fracture.clone() }
    : { covers: snapshot?.covers ?? 0, fracture: snapshot ? open(snapshot) : firstGlass(hits[0].cut, frame) }
  delete snapshot?.opened
  return start
}

/** Strikes glass that may be cut otherwise, and more broken, than that of whoever made the hit. */
export function land(
  { hit: given, cut }: Strike,
  { map }: History,
  fracture: Fracture,
  frame: PaneFrame,
  strike: (hit: Command) => HitResult | null,
): HitResult | null {
  const hit = carried(given, frame, readMap(cut.map), readMap(map!))
  const result = strike(hit)
  const standing = !result && !hit.type && hit.kind === 'blast' && standingPointNear(fracture, hit.x, hit.y)
  return standing ? strike({ ...hit, ...standing }) : result
}

/** Why a pane cannot show a history, if it cannot. */
export function misfitOf({ id, latest, base, hits }: History, pane: Pane): string | null {
  const network = attempt(() => pane.networkIfMade ?? pane.network)
  if (network instanceof FitError) return network.reason
  const start = latest ?? base
  try {
    if (start) checkSnapshot(start, pane, id.startsWith(OLD_ID))
    else if (hits.length > 0) checkFit(hits[0].cut, pane)
    return null
  } catch (error) {
    return reasonOf(error)
  }
}

/** @param isSizeFixed Cracks scale with their mesh, but a path is too weak a name to trust with a pane of another size. */
function checkSnapshot(snapshot: Snapshot, pane: Pane, isSizeFixed: boolean): void {
  const fracture = open(snapshot)
  const map = readMap(snapshot.map, pane.frame)
  const { rings } = fracture.damage.outline
  if (!haveOneShape(rings, pane.frame.ringsBy(map)) || (isSizeFixed && !pane.frame.admits(map)))
    throw new Error(describeMisfit(rings, pane.network.fracture.damage.outline.rings))
  if (!hasLead(fracture, pane.resolvedOptions().mosaic)) throw new Error('its lead is laid out differently')
}

function carried(given: Command, frame: PaneFrame, from: Matrix3, to: Matrix3): Command {
  if (from.equals(to)) return given
  const between = from.clone().invert().premultiply(to)
  const carry = (paths?: Paths) =>
    paths?.map((path) =>
      path.map((_, i) =>
        new Vector2()
          .fromArray(path, i - (i % 2))
          .applyMatrix3(between)
          .getComponent(i % 2),
      ),
    )
  const hit = { ...given, paths: carry(given.paths), bars: carry(given.bars) }
  const [x, y] = frame.carry(hit.x, hit.y, from, to)
  const { direction } = hit
  // Hollow glass has its axis along y under every map.
  if (!direction || frame.aimAt) return { ...hit, x, y }
  const ahead = frame.carry(hit.x + SLANT_STEP * direction.x, hit.y + SLANT_STEP * direction.y, from, to)
  const [slantX, slantY] = [(ahead[0] - x) / SLANT_STEP, (ahead[1] - y) / SLANT_STEP]
  return { ...hit, x, y, direction: { x: slantX, y: slantY, z: direction.z } }
}
