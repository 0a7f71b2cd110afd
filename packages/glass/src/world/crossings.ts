// The surfaces that a shot meets, as the eye would: glass from either side, and nothing that is see-through.
import { BackSide, DoubleSide, FrontSide, InstancedMesh, type Intersection, type Mesh, type Raycaster } from 'three'
import { everyHit } from '../panes/hookMesh.js'
import { authoredOptions } from '../panes/resolve.js'
import { hidesView, isClipped, mayHaveGaps } from '../scene/alpha.js'
import { breakableMaterialOf, isGlass, isOwnGlass, materialAt } from '../scene/glassMaterials.js'
import { isDrawn } from '../scene/opacity.js'
import { instanceToWorld, isInstanced, isSkinned } from '../scene/placement.js'
import { withPresentBounds } from '../scene/presentBounds.js'

export interface Crossing {
  readonly met: Intersection
  /** Whether it is on the side that is not drawn, which counts only on a pane. */
  readonly isUnseen: boolean
}

/** Glass that lies on a wall comes before it, if it is less than this many metres behind. */
const FLUSH = 1e-4

/** The nearest first. */
export function crossingsOf(raycaster: Raycaster, meshes: Iterable<Mesh>): Crossing[] {
  const crossings: Crossing[] = []
  for (const mesh of meshes) {
    if (!mesh.layers.test(raycaster.layers)) continue
    if (isSkinned(mesh)) instanceToWorld(mesh, 0)
    withPresentBounds(mesh, () => {
      for (const met of raycast(raycaster, mesh)) crossings.push({ met, isUnseen: false })
      if (breakableMaterialOf(mesh))
        for (const met of fromBehind(raycaster, mesh)) crossings.push({ met, isUnseen: true })
    })
  }
  const placeOf = ({ met }: Crossing) => met.distance - (isOwnGlass(materialAt(met)) ? FLUSH : 0)
  return crossings
    .filter(({ met }) => isDrawn(materialAt(met)) && !isClipped(materialAt(met)!, met))
    .sort((a, b) => placeOf(a) - placeOf(b))
}

/** Whether something that is on no pane stops a shot. Glass that cannot break does. */
export function stopsShot(met: Intersection): boolean {
  const material = materialAt(met)!
  const mesh = met.object as Mesh
  return isOwnGlass(material) || hidesView(material, met) || authoredOptions(mesh, material).breakable === false
}

function raycast(raycaster: Raycaster, mesh: Mesh): Intersection[] {
  // drei leaves the raycasts of its <Instances> to their proxies.
  const caster = isInstanced(mesh) && 'instances' in mesh.userData ? InstancedMesh.prototype : mesh
  const cast = (list: Intersection[]) => caster.raycast.call(mesh, raycaster, list)
  const { material } = mesh
  // A shot may go on, to whatever else is in the same mesh.
  if (Array.isArray(material) || isGlass(material) || mayHaveGaps(material)) return everyHit(raycaster, cast)
  const found: Intersection[] = []
  cast(found)
  return found
}

function fromBehind(raycaster: Raycaster, mesh: Mesh): Intersection[] {
  const oneSided = new Set(
    [mesh.material].flat().filter((material) => isGlass(material) && material.side !== DoubleSide),
  )
  if (oneSided.size === 0) return []
  const turn = () =>
    oneSided.forEach((material) => (material.side = material.side === FrontSide ? BackSide : FrontSide))
  turn()
  try {
    return raycast(raycaster, mesh).filter((met) => oneSided.has(materialAt(met)!))
  } finally {
    turn()
  }
}
