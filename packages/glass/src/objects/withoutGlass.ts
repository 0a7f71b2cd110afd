import { BufferGeometry, Group, Mesh, type Object3D } from 'three'
import { optionError } from '#fracture'
import { attempt, FitError } from '../fit/FitError.js'
import { MeshGlass } from '../panes/MeshGlass.js'
import { instancesOf, isBatched, lastMatrixOf, updateMatrices } from '../scene/placement.js'
import { meshGlassOf } from '../world/GlassWorld.js'

/**
 * A group of plain meshes with every triangle of a level that is not on a pane, where it is now. Build an `Octree` or a
 * three-mesh-bvh tree from it, and leave the glass to `sweep`. Call it after `makeBreakable`.
 */
export function withoutGlass(level: Object3D): Group {
  if (!(level as Partial<Object3D> | undefined)?.isObject3D) throw optionError('level', 'an Object3D', level)
  const group = new Group()
  updateMatrices(level)
  level.traverse((object) => {
    const mesh = object as Mesh
    if (!mesh.isMesh || !('position' in mesh.geometry.attributes)) return
    for (const instance of instancesOf(mesh)) {
      const geometry = restOf(mesh, instance)
      if (!geometry) continue
      const copy = new Mesh(geometry, [mesh.material].flat()[0])
      Object.assign(copy, { name: mesh.name, layers: mesh.layers, visible: mesh.visible, matrixAutoUpdate: false })
      copy.matrixWorld.copy(lastMatrixOf(mesh, instance, copy.matrix))
      group.add(copy)
    }
  })
  return group
}

/** The geometry of an instance, without its panes; null if that leaves none. */
function restOf(mesh: Mesh, instance: number): BufferGeometry | null {
  const hasPanes = MeshGlass.isOn(mesh) || MeshGlass.find(mesh)?.isAttachment
  const fitted = hasPanes ? attempt(() => meshGlassOf(mesh).instance(instance)) : null
  const panes = fitted instanceof FitError ? null : fitted
  const { geometry } = mesh
  if (!panes && !isBatched(mesh)) return geometry
  const { index, attributes } = geometry
  const { start, count } = isBatched(mesh)
    ? mesh.getGeometryRangeAt(mesh.getGeometryIdAt(instance))
    : { start: 0, count: (index ?? attributes.position).count }
  const kept: number[] = []
  for (let corner = start; corner < start + count; corner += 3) {
    const vertices = [0, 1, 2].map((i) => index?.getX(corner + i) ?? corner + i)
    if (!panes || panes.fit.sheetOf(vertices[0] - panes.firstVertex()) < 0) kept.push(...vertices)
  }
  if (kept.length === 0) return null
  const rest = new BufferGeometry().setIndex(kept)
  rest.attributes = { ...attributes }
  return rest
}
