import type { Material, Mesh } from 'three'
import { isGlass } from '../scene/glassMaterials.js'
import { type PaneMaterial, paneMaterialOf } from './PaneMaterial.js'

const countOf = ({ material }: Mesh) => (Array.isArray(material) ? material.length : 1)
const inSlot = ({ material }: Mesh, slot: number) => (Array.isArray(material) ? material[slot] : material)
const breakable = (material: Material | undefined) => (isGlass(material) ? (material as PaneMaterial) : undefined)

/** Gives a mesh other materials in place of some of its own. A list that needs no change is kept. */
export function swapMaterials(mesh: Mesh, swap: (material: Material, slot: number) => Material): void {
  const swapped = [mesh.material].flat().map(swap)
  if (swapped.some((material, slot) => material !== inSlot(mesh, slot)))
    mesh.material = Array.isArray(mesh.material) ? swapped : swapped[0]
}

/** The game's own material, if this one stands in for it. */
export const originalOf = (material: Material): Material => breakable(material)?.original ?? material

/** The materials of a mesh, by slot. Damage belongs to the mesh, so a slot that has been glass stays glass. */
export class MeshMaterials {
  #seen: Material[] = []
  /** The last that could break. */
  #glass: (PaneMaterial | undefined)[] = []

  constructor(private readonly mesh: Mesh) {}

  /** The glass in a slot. If the game has put a shader of its own there, it is the glass that was there before. */
  at(slot: number): PaneMaterial | undefined {
    return breakable(inSlot(this.mesh, slot)) ?? this.#glass[slot] ?? paneMaterialOf(this.mesh)
  }

  /** Takes the materials as they are now. */
  note(): void {
    this.#seen = [this.mesh.material].flat()
    this.#glass = this.#seen.map(breakable)
  }

  /** Gives stand-ins to any that the game has assigned since, as glTF variants do. Returns whether there were any. */
  follow(): boolean {
    const isSame = this.#seen.length === countOf(this.mesh) && this.#seen.every(this.#isInPlace)
    if (!isSame) this.#standIn()
    return !isSame
  }

  /** Apart, as its closures would be allocated in every frame. */
  #standIn(): void {
    const { mesh } = this
    const wasSingle = this.#glass.length === 1
    const before = Array.from({ length: countOf(mesh) }, (_, slot) => this.#glass[wasSingle ? 0 : slot])
    swapMaterials(mesh, (material, slot) => {
      const glass = before[slot]
      return (glass && !isGlass(material) && glass.standInFor(material, glass.isAttachment)) || material
    })
    this.note()
    this.#glass = this.#glass.map((glass, slot) => glass ?? before[slot])
  }

  readonly #isInPlace = (material: Material, slot: number) => material === inSlot(this.mesh, slot)
}
