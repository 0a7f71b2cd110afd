import {
  BoxGeometry,
  CanvasTexture,
  type ColorRepresentation,
  ExtrudeGeometry,
  FrontSide,
  type Material,
  Mesh,
  MeshStandardMaterial,
  Path,
  RepeatWrapping,
  Shape,
  SRGBColorSpace,
  Vector2,
  type Vector3Tuple,
} from 'three'
import { Random } from '#fracture'

export const paint = (color: ColorRepresentation, roughness = 0.7, metalness = 0): MeshStandardMaterial =>
  new MeshStandardMaterial({ color, roughness, metalness })

export function solid(mesh: Mesh, position: Vector3Tuple): Mesh {
  mesh.position.fromArray(position)
  return Object.assign(mesh, { castShadow: true, receiveShadow: true })
}

export const box = (size: Vector3Tuple, position: Vector3Tuple, material: Material): Mesh =>
  solid(new Mesh(new BoxGeometry(...size), material), position)

/** Courses of bricks or flagstones, for geometry whose UVs are metres. */
export function masonry(hue: number, saturation: number, lightness: number, blockWidth: number): MeshStandardMaterial {
  const context = Object.assign(document.createElement('canvas'), { width: 512, height: 512 }).getContext('2d')!
  const random = new Random(hue)
  context.fillStyle = `hsl(${hue} 6% ${lightness * 0.7}%)`
  context.fillRect(0, 0, 512, 512)
  for (let i = 0; i < 128; i++) {
    const [x, y] = [(i % 8) * 64 + ((i >> 3) % 2) * 32, (i >> 3) * 32]
    context.fillStyle = `hsl(${hue + 4 * random.bell()} ${saturation}% ${lightness * (1 + 0.09 * random.bell())}%)`
    for (const wrap of [0, -512]) context.fillRect(x + wrap + 1, y + 1, 62, 30)
  }
  for (let i = 0; i < 20_000; i++) {
    context.fillStyle = i % 2 ? '#00000014' : '#ffffff0a'
    context.fillRect(random.between(0, 512), random.between(0, 512), 2, 2)
  }
  const map = Object.assign(new CanvasTexture(context.canvas), {
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    colorSpace: SRGBColorSpace,
    anisotropy: 8,
  })
  map.repeat.setScalar(1 / (8 * blockWidth))
  const material = new MeshStandardMaterial({ map, roughness: 0.85, shadowSide: FrontSide })
  material.addEventListener('dispose', () => map.dispose())
  return material
}

/** A slab that stands on the origin, with openings given as outlines. */
export function wall(width: number, height: number, openings: Vector2[][], material: Material): Mesh {
  const corners = [
    [-1, 0],
    [1, 0],
    [1, 1],
    [-1, 1],
  ].map(([x, y]) => new Vector2((x * width) / 2, y * height))
  const shape = Object.assign(new Shape(corners), { holes: openings.map((points) => new Path(points)) })
  return solid(
    new Mesh(new ExtrudeGeometry(shape, { depth: 0.1, bevelEnabled: false }).translate(0, 0, -0.05), material),
    [0, 0, 0],
  )
}

/** Flagstones whose top is at y = 0. */
export function ground(size: number): Mesh {
  const slab = wall(size, size, [], masonry(35, 6, 42, 0.7)).rotateX(-Math.PI / 2)
  slab.position.set(0, -0.05, size / 2)
  return slab
}
