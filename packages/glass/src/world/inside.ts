// Whether a pane closes a shell that has no inside, and which faces that shell has.
import { Box3, FrontSide, Matrix4, type Mesh, Vector3 } from 'three'
import { unlimited } from '../base/Budget.js'
import { type Contact, Solid } from '../level/Solid.js'
import { objectOf } from '../panes/attachments.js'
import { MeshGlass } from '../panes/MeshGlass.js'
import type { Pane } from '../panes/Pane.js'
import { isOpaque, shownMeshes } from '../scene/opacity.js'
import { hasInstance, isBatched, isPosed, rangeOf } from '../scene/placement.js'

/** Rays are cast inwards at these slants, each way. More than this share must first meet the back of a face. */
const SLANTS = [-1.5, -0.5, 0, 0.5, 1.5]
const ENCLOSED = 0.5
/** They go up to so many times the pane's width, from this share of it behind the glass. */
const DEEPEST = 40
const CLEARANCE = 0.02
/** The shell is lined this share of its width beyond what they met, with at most so many triangles. */
const MARGIN = 0.5
const MOST_TRIANGLES = 20_000

const widthOf = ({ network }: Pane) => Math.sqrt(network.fracture.area)

/** From its sheet to the world, with z out of the face that is drawn. */
export function outwardsOf({ frame }: Pane): Matrix4 {
  const toWorld = frame.meshToWorld()
  return frame.sheetAt(0, 0, toWorld).scale(new Vector3(1, 1, Math.sign(toWorld.determinant())))
}

/** A point of the world just behind its middle. */
const behindOf = (pane: Pane) => new Vector3(0, 0, -CLEARANCE * widthOf(pane)).applyMatrix4(outwardsOf(pane))

/** The corners of the shell's faces in the world: by the pane that they are on, or under null. Null if there is no shell. */
export function shellBehind(pane: Pane): Map<Pane | null, Vector3[]> | null {
  if (pane.frame.depth > 0) return null
  const solids = partsRound(pane)
  const [from, outwards] = [behindOf(pane), outwardsOf(pane)]
  const [across, up, out] = [0, 1, 2].map((axis) => new Vector3().setFromMatrixColumn(outwards, axis).normalize())
  const met = SLANTS.flatMap((x) =>
    SLANTS.flatMap((y) => {
      const way = out
        .clone()
        .negate()
        .addScaledVector(across, x)
        .addScaledVector(up, y)
        .setLength(DEEPEST * widthOf(pane))
      const contact: Contact = { share: 1, normal: new Vector3(), solid: null }
      for (const solid of solids) solid.cast(from, way.clone().add(from), contact, unlimited())
      const isBack =
        contact.solid && contact.normal.dot(way) > 0 && [contact.solid.mesh.material].flat()[0].side === FrontSide
      return isBack ? way.multiplyScalar(contact.share).add(from) : []
    }),
  )
  if (met.length <= ENCLOSED * SLANTS.length ** 2) return null
  const box = new Box3().setFromPoints([from, ...met])
  box.expandByScalar(MARGIN * box.min.distanceTo(box.max))
  const faces = new Map<Pane | null, Vector3[]>()
  let count = 0
  for (const solid of solids) {
    solid.forEachIn(box, new Matrix4(), (triangle, number) => {
      if (!triangle.intersectsBox(box) || ++count > MOST_TRIANGLES) return
      const owner = MeshGlass.find(solid.mesh)?.fittedPaneOf(solid.instance, number) ?? null
      if (!faces.has(owner)) faces.set(owner, [])
      faces.get(owner)!.push(triangle.a.clone(), triangle.b.clone(), triangle.c.clone())
    })
  }
  return faces
}

/** The opaque parts of the object that a pane is in, each with all its triangles. */
function partsRound({ mesh, instance }: Pane): Solid[] {
  const isPart = (other: Mesh) =>
    (other === mesh || other.parent === mesh.parent) &&
    !isPosed(other) &&
    hasInstance(other, instance) &&
    [other.material].flat().some(isOpaque)
  const range = isBatched(mesh) ? rangeOf(mesh, instance) : { start: 0, count: Infinity }
  const isDrawn = (triangle: number) => 3 * triangle >= range.start && 3 * triangle < range.start + range.count
  return [...shownMeshes([isBatched(mesh) ? mesh : objectOf(mesh)], isPart)].map(
    (part) => new Solid(part, instance, 0, isDrawn),
  )
}
