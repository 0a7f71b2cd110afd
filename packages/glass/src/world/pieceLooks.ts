// What the pieces of a hit are made of.
import type { Material } from 'three'
import type { Fracture, HitResult } from '#fracture'
import type { DebrisLook } from '../debris/Debris.js'
import { flatMould, type Mould } from '../debris/Mould.js'
import { type Skinner, skinnerOf } from '../debris/skin.js'
import type { Blend } from '../fit/Form.js'
import { HollowFrame } from '../frames/HollowFrame.js'
import { HollowMould } from '../debris/hollow/HollowMould.js'
import { StuckMould } from '../debris/StuckMould.js'
import { materialsOf } from '../panes/attach.js'
import { isGlass, isOwnGlass, materialOf } from '../scene/glassMaterials.js'
import type { Pane } from '../panes/Pane.js'
import type { PaneMaterial } from '../panes/PaneMaterial.js'
import { MeshGlass } from '../panes/MeshGlass.js'

/** One way in which some of a hit's pieces are drawn: as its glass, or as a label or a cork. */
export interface PieceLook {
  readonly look: DebrisLook
  readonly createSkinner: () => Skinner | null
}

/** The looks of a hit's pieces, with that of the glass first, and the mould that shapes them in each. */
export function pieceLooksOf(
  pane: Pane,
  { damage, settings }: Fracture,
  result: HitResult,
  glass: PaneMaterial,
): { looks: PieceLook[]; createMould: () => Mould } {
  const { frame, instance } = pane
  const set = MeshGlass.find(pane.mesh)!
  const { fit, firstVertex } = set.instance(instance)
  const own = { mesh: pane.mesh, instance, fit, shift: firstVertex() - fit.firstVertex }
  const dress = (
    { mesh, instance, shift }: typeof own,
    material: PaneMaterial,
    blendAt: (x: number, y: number) => Blend,
  ): PieceLook => {
    const look = material.debrisLook(mesh)
    return {
      look,
      createSkinner: () => (look.needsSkin ? skinnerOf(mesh, instance, blendAt, shift, material.vertexColors) : null),
    }
  }

  const looks = [own, ...set.bonds.of(pane)].flatMap((part) => {
    const { mesh, fit } = part
    const shell = fit.shells.get(frame.sheet)
    if (!shell) return []
    const lookOf = (material: Material) => ({
      ...dress(part, material as PaneMaterial, () => ({ vertices: [shell.vertices[0]], weights: [1] })),
      shell,
      has: (triangle: number) => materialOf(mesh, shell.places[triangle]) === material,
      isGlass: isOwnGlass(material),
    })
    return [...materialsOf(mesh, fit)].filter(isGlass).map(lookOf)
  })
  if (!(frame instanceof HollowFrame)) {
    const createMould = () => {
      const mould = flatMould(damage, result)
      return looks.length > 0 ? new StuckMould(mould, frame, damage, looks) : mould
    }
    return { looks: [dress(own, glass, (x, y) => frame.cornersAt(x, y)), ...looks], createMould }
  }
  looks.sort((a, b) => Number(b.isGlass) - Number(a.isGlass))
  return { looks, createMould: () => new HollowMould(frame, damage, settings.thickness, looks, result) }
}
