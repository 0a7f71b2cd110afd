// Finds what would hang in the air without a piece of glass, among the meshes round it.
import { Box3, BufferGeometry, Matrix3, type Matrix4, Triangle, type Vector2, Vector3 } from 'three'
import { forEachTriangleIn, type Visit } from '../shapes/TriangleTree.js'
import { attempt, FitError } from './FitError.js'
import type { Grip, Lump, Ties, Verdict } from './Grip.js'
import { cornersOf, Surface, trianglesOf } from './Surface.js'

/** A mesh that has more triangles than this within reach of some glass is not searched. */
const MOST_SEARCHED = 50_000
/** A face is parallel to the glass if the cosine between them is over this. */
const PARALLEL = 0.99

const triangle = /* @__PURE__ */ new Triangle()
const normal = /* @__PURE__ */ new Vector3()
const around = /* @__PURE__ */ new Box3()

interface Thing extends Lump, Verdict {
  readonly box: Box3
  /** The id of its geometry. */
  readonly from: number
  readonly mayHold: boolean
}

/** What has been learnt of a mesh in one place. It holds nothing of the mesh, so clones may share it. */
export interface Findings {
  isTouching?: boolean
  things?: readonly Thing[]
}

/** A mesh, or one instance of one, that is near some glass. */
export interface Source extends Ties {
  readonly geometry: BufferGeometry
  /** From its geometry to the space of the grip. */
  readonly toSpace: Matrix4
  /** Which of the geometry's triangles it draws, and how many. */
  readonly has: (triangle: number) => boolean
  readonly count: number
  /** Its vertices are counted from this one. */
  readonly firstVertex: number
  readonly findings: Findings
}

/** A thing, and where on the sheet it is held: as a verdict has it. */
export type Held = readonly [Thing, Vector2[]]

/** For each source, its lumps that go with the glass. */
export function stuckAmong(grip: Grip, sources: readonly Source[]): Held[][] {
  const thingsOf = (source: Source) => (source.findings.things ??= thingsIn(grip, source))
  const touching = sources.filter((source) => (source.findings.isTouching ??= isTouching(grip, source)))
  const nearest = touching.flatMap(thingsOf)
  // A knob may be held by any mesh, or have more parts in it.
  const hasKnob = nearest.some((thing) => thing.kind === 'loose' && !isFlat(thing))
  const holds = holdsOf(hasKnob ? sources.flatMap(thingsOf) : nearest, grip.gap)
  return sources.map(({ findings: { things = [] } }) =>
    things.filter((thing) => holds.has(thing)).map((thing) => [thing, holds.get(thing)!]),
  )
}

const isFlat = ({ hold = [] }: Thing) => hold.length > 1

/** Loose things that touch each other go or stay together. They go if one is on the glass, and none is on what stays. */
function holdsOf(things: readonly Thing[], gap: number): Map<Thing, Vector2[]> {
  const stuck = things.filter(({ kind }) => kind === 'stuck')
  const rest = things.filter(({ kind }) => kind !== 'stuck')
  const holds = new Map(stuck.map((thing) => [thing, thing.hold!]))
  const staying = new Set(rest.filter(({ kind }) => kind === 'fixed'))
  for (const seed of rest) {
    if (holds.has(seed) || staying.has(seed)) continue
    const hold = seed.hold ?? stuck.find((other) => touch(seed, other, gap))?.hold
    if (!hold) continue
    const group = new Set([seed])
    let stays = false
    for (const member of group) {
      if ((stays = staying.has(member))) break
      for (const other of rest) if (!group.has(other) && touch(member, other, gap)) group.add(other)
    }
    for (const member of group) {
      if (stays) staying.add(member)
      else holds.set(member, isFlat(member) ? member.hold! : [hold[0]])
    }
  }
  return holds
}

/** Whether a loose thing is joined to another. A player who dives at a sticker or a handle does not hold it. */
function touch(thing: Thing, other: Thing, gap: number): boolean {
  if (thing.from !== other.from && (isFlat(thing) || isFlat(other))) return isFlat(thing) && isOn(thing, other)
  return (other.mayHold || thing.lift !== undefined) && enters(thing, other, gap) && enters(other, thing, gap)
}

/** Whether a flat thing lies nearer to a face of something that stays than to the glass, as a poster on a wall does. */
function isOn({ box, lift = 0 }: Thing, other: Thing): boolean {
  box.getCenter(around.min)
  around.max.copy(around.min).z += lift
  around.min.z -= lift
  return other.kind === 'fixed' && someIn(around, other, (face) => Math.abs(face.getNormal(normal).z) > PARALLEL)
}

/** Whether a triangle of one thing comes within a gap of the box round another. */
function enters(thing: Thing, other: Thing, gap: number): boolean {
  return someIn(around.copy(other.box).expandByScalar(gap), thing, () => true)
}

/** Whether one of its triangles enters a region, and passes a test. */
const someIn = (region: Box3, { points, box }: Thing, test: (face: Triangle) => boolean) =>
  region.intersectsBox(box) &&
  points.some(
    (a, i) => i % 3 === 0 && triangle.set(a, points[i + 1], points[i + 2]).intersectsBox(region) && test(triangle),
  )

/** Calls back with the triangles of a source that enter a box, in the grip's space. */
function forEachIn(box: Box3, { geometry, toSpace, has }: Source, visit: Visit): void {
  forEachTriangleIn(geometry, box.clone().applyMatrix4(toSpace.clone().invert()), (corners, place) => {
    if (!has(place)) return
    for (const corner of [corners.a, corners.b, corners.c]) corner.applyMatrix4(toSpace)
    if (corners.intersectsBox(box)) visit(corners, place)
  })
}

function isTouching({ skin }: Grip, source: Source): boolean {
  let touches = false
  forEachIn(skin, source, () => (touches = true))
  return touches
}

/** A body that goes on beyond the glass's reach is cut off there, but keeps a point outside it. */
function thingsIn(grip: Grip, source: Source): Thing[] {
  const mayHold = source.isRelated || source.isInModel
  const { index, id } = source.geometry
  const near: number[] = []
  const corners: Vector3[] = []
  forEachIn(grip.reach, source, ({ a, b, c }, place) => {
    if (near.push(place) <= MOST_SEARCHED) corners.push(a.clone(), b.clone(), c.clone())
  })
  if (near.length > MOST_SEARCHED) return []
  const soup = new BufferGeometry().setFromPoints(corners)
  const surface = attempt(() => new Surface(soup, [soup.drawRange], new Matrix3()))
  if (surface instanceof FitError) return []
  const lumps = surface.bodies().map((body) => {
    const own = trianglesOf(body).map((triangle) => surface.places[triangle])
    const [vertices, points]: [number[], Vector3[]] = [[], []]
    for (const corner of cornersOf(own)) {
      const inGeometry = 3 * near[Math.floor(corner / 3)] + (corner % 3)
      vertices.push((index?.getX(inGeometry) ?? inGeometry) - source.firstVertex)
      points.push(corners[corner])
    }
    return { places: own.map((i) => near[i]), vertices, points }
  })
  const verdicts = grip.judge(lumps, source, near.length < source.count)
  return lumps.map((lump, i) => ({
    ...lump,
    ...verdicts[i],
    box: new Box3().setFromPoints(lump.points),
    from: id,
    mayHold,
  }))
}
