import { BoxGeometry, type BufferGeometry, CylinderGeometry, type Material, Mesh, type Vector3Tuple } from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'

/** Collects the solid parts of a set, and joins them into one mesh for each material. */
export class Joinery {
  readonly #parts = new Map<Material, BufferGeometry[]>()

  /** Its texture is laid on in metres. */
  add(material: Material, part: BufferGeometry): void {
    const geometry = part.index ? part.toNonIndexed() : part
    const { position, normal, uv } = geometry.attributes
    for (let i = 0; i < position.count; i++) {
      const isLevel = Math.abs(normal.getY(i)) > Math.SQRT1_2
      const isSide = Math.abs(normal.getX(i)) > Math.SQRT1_2
      uv.setXY(i, isSide ? position.getZ(i) : position.getX(i), isLevel ? position.getZ(i) : position.getY(i))
    }
    this.#parts.set(material, [...(this.#parts.get(material) ?? []), geometry])
  }

  /** From its least corner to its greatest. */
  box(material: Material, [left, bottom, back]: Vector3Tuple, [right, top, front]: Vector3Tuple): void {
    const box = new BoxGeometry(right - left, top - bottom, front - back)
    this.add(material, box.translate((left + right) / 2, (bottom + top) / 2, (back + front) / 2))
  }

  /** Upright, from the middle of its foot. */
  post(material: Material, [x, y, z]: Vector3Tuple, radius: number, height: number, topRadius = radius): void {
    this.add(material, new CylinderGeometry(topRadius, radius, height, 24).translate(x, y + height / 2, z))
  }

  meshes(): Mesh[] {
    return [...this.#parts].map(([material, parts]) =>
      Object.assign(new Mesh(mergeGeometries(parts), material), { castShadow: true, receiveShadow: true }),
    )
  }
}
