import type { Mesh } from 'three'
import { polygonArea } from '#fracture'
import type { Form } from '../fit/Form.js'
import { MeshGlass } from '../panes/MeshGlass.js'
import { type DistanceField, distanceFieldOf } from '../shapes/distanceField.js'

const fields = new WeakMap<Form, DistanceField>()
/** Texels across a field. */
const FIELD_SIDE = 256

/** The distance from the edge of a `GlassPane`. It lasts as long as its geometry. */
export function bevelFieldOf(mesh: Mesh): DistanceField | null {
  const sheet = MeshGlass.find(mesh)?.awake[0]?.frame.sheet
  // A sheet with axes was fitted, so its coordinates are not its geometry's.
  if (!sheet || sheet.axes) return null
  if (!fields.has(sheet)) {
    const area = sheet.rings.reduce((sum, ring) => sum + polygonArea(ring), 0)
    const field = distanceFieldOf([sheet.rings], Math.sqrt(area) / FIELD_SIDE)
    mesh.geometry.addEventListener('dispose', field.texture.dispose.bind(field.texture))
    fields.set(sheet, field)
  }
  return fields.get(sheet)!
}
