// What the pieces of a hit are made of.
import type { Material, Mesh } from 'three'
import type { HitResult } from '#fracture'
import type { DebrisLook } from '../debris/Debris.js'
import { flatMould, type Mould } from '../debris/Mould.js'
import { type Skinner, skinnerOf } from '../debris/skin.js'
import type { Blend } from '../fit/Form.js'
import { HollowFrame } from '../hollow/HollowFrame.js'
import { HollowMould } from '../hollow/HollowMould.js'
import { materialOf, materialsOf } from '../hollow/trimmings.js'
import { isGlass, isOwnGlass } from '../panes/glassOf.js'
import type { Pane } from '../panes/Pane.js'
import type { PaneMaterial } from '../panes/PaneMaterial.js'
import { PaneSet } from '../panes/PaneSet.js'

interface Dressed {
  readonly look: DebrisLook
  readonly skinner: Skinner | null
}

/** The looks of a hit's pieces, with that of the glass first, and the mould that shapes them in each. */
export function coatsOf(pane: Pane, result: HitResult, glass: PaneMaterial): { coats: Dressed[]; mould: Mould } {
  const { frame, instance } = pane
  const { damage, settings } = pane.glass!.fracture
  const set = PaneSet.find(pane.mesh)!
  const { fit, firstVertex } = set.instance(instance)
  const dress = (mesh: Mesh, material: PaneMaterial, blendAt: (x: number, y: number) => Blend): Dressed => {
    const look = material.debrisLook(mesh)
    const shift = mesh === pane.mesh ? firstVertex() - fit.firstVertex : 0
    return { look, skinner: look.needsSkin ? skinnerOf(mesh, instance, blendAt, shift, material.vertexColors) : null }
  }
  if (!(frame instanceof HollowFrame))
    return { coats: [dress(pane.mesh, glass, (x, y) => frame.cornersAt(x, y))], mould: flatMould(damage, result) }

  const coats = [[pane.mesh, fit] as const, ...set.trimmings].flatMap(([mesh, own]) => {
    const shell = own.shells.get(frame.vessel)
    if (!shell) return []
    const coatOf = (material: Material) => ({
      ...dress(mesh, material as PaneMaterial, () => ({ vertices: [shell.vertices[0]], weights: [1] })),
      shell,
      has: (triangle: number) => materialOf(mesh, shell.places[triangle]) === material,
      isGlass: isOwnGlass(material),
    })
    return [...materialsOf(mesh, own)].filter(isGlass).map(coatOf)
  })
  coats.sort((a, b) => Number(b.isGlass) - Number(a.isGlass))
  return { coats, mould: new HollowMould(frame, damage, settings.thickness, coats, result) }
}
