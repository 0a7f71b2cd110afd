// Finds what touches a pane, and where.
import { Box3, Matrix4, Vector2, Vector3 } from 'three'
import { type HollowLayout, type Side, sideOf, SIDES } from '#fracture'
import { HollowFrame, middleOf } from '../../frames/HollowFrame.js'
import { unlimited } from '../../base/Budget.js'
import type { Contact, Solid } from '../../level/Solid.js'
import type { Pane } from '../../panes/Pane.js'
import { barsAmong, type Line, lineOf, merged, ringRound } from './bars.js'

/** What holds a pane. With no holders, nothing does. */
export interface Grip {
  readonly framed: Side[]
  readonly bars: number[][]
  /** Each with the sides that it holds. A bar or a leg may hold none. */
  readonly holders: Map<Solid, Side[]>
}

/** In metres: things touch across a gap of the first beside an edge, and of the second off a face. */
export const EDGE_GAP = 0.03
const FACE_GAP = 0.02
/** Glass may be set this many metres into its frame, but no more than this share of its narrower side. */
const DEEPEST = 0.15
const DEEPEST_SHARE = 0.2
/** Edges are felt this many metres to either side of the glass, and of the edge itself. */
const ASIDE = 0.01
/** In metres. */
const FLUSH = 0.001
/** A side is felt at so many points, and is framed if most of them touch. */
const SAMPLES = 5
/** A pane lies if its normal rises more than this. Only what is under it or level with it then holds it. */
const LYING = 0.7
/** A socket is within this share of a bulb's radius from the end of its neck. */
const NECK_REACH = 0.5
/** A person or a piece of furniture measures between so many metres, each way. */
const BYSTANDER = [0.25, 2.5] as const

export const isLying = ({ frame, isHollow }: Pane, up: Vector3): boolean =>
  !isHollow && Math.abs(new Vector3().setFromMatrixColumn(frame.sheetAt(0, 0), 2).dot(up)) > LYING

/** @param near Where several touch one place, the first is its holder. */
export function gripOf(pane: Pane, near: readonly Solid[], up: Vector3): Grip {
  const grip: Grip = { framed: [], bars: [], holders: new Map() }
  if (near.length === 0) return grip
  if (pane.frame instanceof HollowFrame) return standOf(pane.frame, near, up)
  const { frame } = pane
  const { bounds, damage } = pane.network.fracture
  const inset = Math.min(DEEPEST, DEEPEST_SHARE * Math.min(bounds.maxX - bounds.minX, bounds.maxY - bounds.minY))
  const lies = isLying(pane, up)
  const meshToWorld = frame.meshToWorld()
  const half = frame.depth / 2
  /** With its z from the middle of the glass, and upwards if that lies. */
  const frameAt = (x: number, y: number) => {
    const toWorld = frame.at(x, y, meshToWorld)
    const normal = new Vector3().setFromMatrixColumn(toWorld, 2)
    const behind = frame.sheet.through?.clone().transformDirection(meshToWorld).dot(normal) ?? 0
    const origin = new Vector3().setFromMatrixPosition(toWorld).addScaledVector(normal, half * Math.sign(behind))
    if (lies && normal.dot(up) < 0) toWorld.scale(new Vector3(1, 1, -1))
    return toWorld.setPosition(origin)
  }
  const plane = frame.sheet.isPlanar ? frameAt(0, 0) : null
  const solids = plane && !lies ? near.filter((solid) => !standsBy(solid, plane)) : near
  const note = (holder: Solid, ...sides: Side[]) =>
    grip.holders.set(holder, [...(grip.holders.get(holder) ?? []), ...sides])
  for (const side of SIDES) {
    const holders = samplesOf(damage.outline.rings[0], side).flatMap(({ at, outward }) => {
      const toWorld = plane ?? frameAt(at.x, at.y)
      const place = (out: number, z: number) =>
        new Vector3(at.x + out * outward.x, at.y + out * outward.y, z).applyMatrix4(toWorld)
      const across = (z: number) => [place(-inset, z), place(EDGE_GAP, z)]
      const through = (out: number, top: number) => [
        place(out, lies ? top : half + FACE_GAP),
        place(out, -half - FACE_GAP),
      ]
      const feelers = [across(-half - ASIDE), through(ASIDE, half + FLUSH), through(-ASIDE, half - FLUSH / 2)]
      if (!lies) feelers.push(across(half + ASIDE))
      return solids.find((solid) => feelers.some(([from, to]) => meets(solid, from, to))) ?? []
    })
    if (2 * holders.length < SAMPLES) continue
    grip.framed.push(side)
    for (const holder of holders) note(holder, side)
  }
  if (!plane) return grip
  const slab = new Box3(
    new Vector3(bounds.minX, bounds.minY, -half - FACE_GAP),
    new Vector3(bounds.maxX, bounds.maxY, half + FACE_GAP),
  )
  const lines = merged(solids.flatMap((solid) => linesOn(solid, slab, plane, lies ? half : Infinity)))
  const bars = barsAmong(lines, damage.outline.rings[0], inset)
  // Anything under a pane that lies is a leg, unless its frame holds it anyway.
  const legs = lies && grip.framed.length < SIDES.length ? lines.filter((line) => !line.isBar) : []
  grip.bars.push(...bars, ...legs.map(ringRound))
  for (const { holder } of lines.filter((line) => line.isBar || legs.includes(line))) note(holder)
  return grip
}

/** Whether a solid is as bulky as a person, and wholly on one side of a plane: then it only stands by the glass. */
function standsBy(solid: Solid, plane: Matrix4): boolean {
  const size = solid.bounds.getSize(new Vector3())
  if (Math.min(...size) < BYSTANDER[0] || Math.max(...size) > BYSTANDER[1]) return false
  const toPane = plane.clone().invert()
  const sides = new Set<number>()
  solid.forEachIn(solid.bounds, new Matrix4(), ({ a, b, c }) => {
    for (const corner of [a, b, c]) sides.add(Math.sign(corner.applyMatrix4(toPane).z))
  })
  return sides.size === 1
}

const contact: Contact = { share: 1, normal: /* @__PURE__ */ new Vector3(), solid: null }
const reach = /* @__PURE__ */ new Box3()

function meets(solid: Solid, from: Vector3, to: Vector3): boolean {
  if (!reach.makeEmpty().expandByPoint(from).expandByPoint(to).intersectsBox(solid.bounds)) return false
  contact.share = 1
  solid.cast(from, to, contact, unlimited())
  contact.solid = null
  return contact.share < 1
}

/** Hollow glass is held by what is under its lowest point. */
function standOf(frame: HollowFrame, solids: readonly Solid[], up: Vector3): Grip {
  const { low, high, widest } = frame.vessel.profile
  const toWorld = frame.vesselToWorld()
  const rise = Math.abs(new Vector3(0, 1, 0).transformDirection(toWorld).dot(up))
  const drop =
    toWorld.getMaxScaleOnAxis() * ((rise * (high - low)) / 2 + widest * Math.sqrt(1 - Math.min(rise, 1) ** 2))
  const middle = middleOf({ frame })
  const holders = solids.filter((solid) => meets(solid, middle, middle.clone().addScaledVector(up, -drop - EDGE_GAP)))
  return {
    framed: holders.length > 0 ? [...SIDES] : [],
    bars: [],
    holders: new Map(holders.map((holder) => [holder, [...SIDES]])),
  }
}

/** Whether glass that is shaped like a hanging bulb is a flask: it stands on something, and nothing is by its neck. */
export function isFreeStanding(
  frame: HollowFrame,
  { held }: HollowLayout,
  solids: readonly Solid[],
  up: Vector3,
): boolean {
  const { low, high, widest } = frame.vessel.profile
  const end = held === 'top' ? high : low
  const neck = new Vector3(0, end, 0).applyMatrix4(frame.vesselToWorld())
  const radius = NECK_REACH * widest * frame.vesselToWorld().getMaxScaleOnAxis()
  const box = new Box3(neck, neck.clone()).expandByScalar(radius)
  let isTouched = false
  for (const solid of solids)
    solid.forEachIn(box, new Matrix4(), (triangle) => void (isTouched ||= triangle.intersectsBox(box)))
  return !isTouched && standOf(frame, solids, up).holders.size > 0
}

/** Points evenly along the edges of an outline that are on one side, and the way out at each. */
function samplesOf(ring: readonly number[], side: Side): { at: Vector2; outward: Vector2 }[] {
  const edges = Array.from({ length: ring.length / 2 }, (_, i) => {
    const from = new Vector2().fromArray(ring, 2 * i)
    return { from, along: new Vector2().fromArray(ring, (2 * i + 2) % ring.length).sub(from) }
  }).filter(({ along }) => sideOf(along.x, along.y) === side)
  const stride = edges.reduce((sum, { along }) => sum + along.length(), 0) / SAMPLES
  let next = stride / 2
  return edges.flatMap(({ from, along }) => {
    const samples = []
    for (; next < along.length(); next += stride)
      samples.push({ at: along.clone().setLength(next).add(from), outward: new Vector2(along.y, -along.x).normalize() })
    next -= along.length()
    return samples
  })
}

/** The narrow places where a solid comes into a slab round the glass. @param top What lies wholly above this is left out. */
function linesOn(holder: Solid, slab: Box3, toWorld: Matrix4, top: number): Line[] {
  const toPane = toWorld.clone().invert()
  const lines: Line[] = []
  holder.forEachIn(slab, toWorld, ({ a, b, c }) => {
    for (const corner of [a, b, c]) corner.applyMatrix4(toPane)
    const line = Math.min(a.z, b.z, c.z) < top - FLUSH && lineOf([a, b, c], slab, holder)
    if (line) lines.push(line)
  })
  return lines
}
