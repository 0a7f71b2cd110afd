import { type BatchedMesh, type BufferAttribute, Color, type InstancedMesh, type Mesh } from 'three'
import type { Blend } from '../fit/Form.js'
import { SKIN } from '../records/debrisLayouts.js'
import type { Texels } from '../records/Texels.js'
import type { Place } from './Figure.js'

/** Writes the `SKIN` record of a point of a pane. */
export type Skinner = (place: Place, table: Texels, address: number) => void

export const hasInstanceColors = (mesh: Mesh): mesh is InstancedMesh | BatchedMesh =>
  Boolean(Reflect.get(mesh, 'instanceColor') ?? Reflect.get(mesh, '_colorsTexture'))

/** @param shift How far a BatchedMesh has moved the vertices since they were fitted. */
export function skinnerOf(
  mesh: Mesh,
  instance: number,
  blendAt: (x: number, y: number) => Blend,
  shift: number,
  hasVertexColors: boolean,
): Skinner {
  const { position, uv, uv1, color } = mesh.geometry.attributes as Partial<Record<string, BufferAttribute>>
  const colors = hasVertexColors ? color : undefined
  const tint = new Color()
  if (hasInstanceColors(mesh)) mesh.getColorAt(instance, tint)
  let last: { place: Place; address: number } | null = null
  return (place, table, address) => {
    // All the corners of a mote, and all the motes of a spray, are from one place.
    if (place === last?.place)
      return void table.words.copyWithin(4 * address, 4 * last.address, 4 * (last.address + SKIN.size))
    last = { place, address }
    const { vertices, weights } = 'x' in place ? blendAt(place.x, place.y) : place
    const read = (attribute: BufferAttribute | undefined, component: number, missing: number) =>
      attribute && component < attribute.itemSize
        ? vertices.reduce((sum, vertex, i) => sum + weights[i] * attribute.getComponent(vertex + shift, component), 0)
        : missing
    table.setVec2(address, SKIN.uv, read(uv, 0, 0), read(uv, 1, 0))
    table.setVec2(address, SKIN.uv1, read(uv1, 0, 0), read(uv1, 1, 0))
    const [red, green, blue, alpha] = [0, 1, 2, 3].map((channel) => read(colors, channel, 1))
    table.setVec4(address, SKIN.color, red * tint.r, green * tint.g, blue * tint.b, alpha)
    table.setVec3(address, SKIN.place, read(position, 0, 0), read(position, 1, 0), read(position, 2, 0))
    table.setShares(address, SKIN.redGreen, read(color, 0, 1), read(color, 1, 1))
    table.setShares(address, SKIN.blueAlpha, read(color, 2, 1), read(color, 3, 1))
  }
}
