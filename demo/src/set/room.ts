// The walls and the furniture. Lengths are metres; the windows are in the left wall, and the bar is along the back.
import {
  Box3,
  CylinderGeometry,
  ExtrudeGeometry,
  type Mesh,
  MeshStandardMaterial,
  type MeshStandardMaterialParameters,
  Path,
  Shape,
  TorusGeometry,
  Vector3,
} from 'three'
import { Joinery } from './Joinery.js'
import { bricks, floorTiles, planks, wallTiles } from './textures.js'

export const ROOM = new Box3(new Vector3(-2.5, 0, -2.4), new Vector3(3, 3.5, 3.2))
export const COUNTER_TOP = 1.06
export const SHELVES = [1.2, 1.68, 2.16]
export const LAMPS = [-0.45, 0.65, 1.75].map((x) => new Vector3(x, 2.38, -0.85))
const WINDOWS = { places: [-1.5, -0.15, 1.2], radius: 0.55, sill: 0.75, springing: 2.6 }
const WALL = 0.2

const paint = (look: MeshStandardMaterialParameters) => new MeshStandardMaterial({ roughness: 0.6, ...look })

export function room(): Mesh[] {
  const [brick, plank] = [bricks(), planks()]
  const paints = {
    brick: paint({ map: brick, bumpMap: brick, bumpScale: -1.2, roughness: 0.9 }),
    tile: paint({ map: wallTiles(), roughness: 0.2 }),
    floor: paint({ map: floorTiles(), roughness: 0.35 }),
    wood: paint({ map: plank, roughness: 0.35 }),
    plaster: paint({ color: 0xeae6de, roughness: 0.9 }),
    green: paint({ color: 0x2c5650, roughness: 0.4 }),
    iron: paint({ color: 0x16181a, roughness: 0.45 }),
    brass: paint({ color: 0xd9a94e, metalness: 1, roughness: 0.28 }),
    leather: paint({ color: 0x8a3830, roughness: 0.4 }),
  }
  const joinery = new Joinery()
  for (const build of [shell, windowWall, backBar, counter, seats]) build(joinery, paints)
  return joinery.meshes()
}

type Paints = Record<
  'brick' | 'tile' | 'floor' | 'wood' | 'plaster' | 'green' | 'iron' | 'brass' | 'leather',
  MeshStandardMaterial
>

function shell(joinery: Joinery, { floor, plaster, tile, brick, wood, green, brass }: Paints): void {
  const { min, max } = ROOM
  joinery.box(floor, [min.x, -WALL, min.z], [max.x, 0, max.z])
  joinery.box(plaster, [min.x - WALL, max.y, min.z - WALL], [max.x + WALL, max.y + WALL, max.z + WALL])
  joinery.box(tile, [min.x, 0, min.z - WALL], [max.x, max.y, min.z])
  joinery.box(brick, [max.x, 0, min.z], [max.x + WALL, max.y, max.z])
  joinery.box(brick, [min.x, 0, max.z], [max.x, max.y, max.z + WALL])
  for (let z = min.z + 0.1; z < max.z; z += 0.9)
    joinery.box(wood, [min.x, max.y - 0.16, z - 0.07], [max.x, max.y, z + 0.07])
  // What the mirror shows: panelling, a door and pictures.
  joinery.box(green, [min.x, 0, max.z - 0.03], [max.x, 1.15, max.z])
  joinery.box(wood, [-0.4, 0, max.z - 0.07], [0.7, 2.3, max.z])
  for (const x of [-2.35, 1.3]) {
    joinery.box(brass, [x, 1.55, max.z - 0.03], [x + 0.9, 2.6, max.z])
    joinery.box(tile, [x + 0.07, 1.62, max.z - 0.04], [x + 0.83, 2.53, max.z])
  }
}

function windowWall(joinery: Joinery, { brick, plaster, wood, brass }: Paints): void {
  const { min, max } = ROOM
  const { places, radius, sill, springing } = WINDOWS
  const outline = new Shape().moveTo(min.z, 0).lineTo(max.z, 0).lineTo(max.z, max.y).lineTo(min.z, max.y)
  outline.holes = places.map((z) =>
    new Path()
      .moveTo(z + radius, sill)
      .lineTo(z + radius, springing)
      .absarc(z, springing, radius, 0, Math.PI)
      .lineTo(z - radius, sill),
  )
  const wall = new ExtrudeGeometry(outline, { depth: WALL, bevelEnabled: false, curveSegments: 16 })
  joinery.add(brick, wall.rotateY(-Math.PI / 2).translate(min.x, 0, 0))
  for (const z of places)
    joinery.box(plaster, [min.x - WALL - 0.04, sill - 0.05, z - 0.62], [min.x + 0.1, sill + 0.005, z + 0.62])
  for (let step = 0; step < 3; step++) {
    const [edge, top] = [min.x + 1.3 - 0.3 * step, 0.14 * (step + 1)]
    joinery.box(wood, [min.x, top - 0.14, min.z], [edge, top, max.z])
    joinery.box(brass, [edge - 0.02, top - 0.015, min.z], [edge + 0.005, top + 0.002, max.z])
  }
}

function backBar(joinery: Joinery, { green, wood, brass, iron }: Paints): void {
  const { min, max } = ROOM
  joinery.box(green, [-1.15, 0, min.z], [max.x, SHELVES[0] - 0.04, min.z + 0.4])
  joinery.box(wood, [-1.18, SHELVES[0] - 0.04, min.z], [max.x, SHELVES[0], min.z + 0.44])
  for (const y of SHELVES.slice(1)) {
    joinery.box(wood, [0.1, y - 0.035, min.z], [max.x, y, min.z + 0.26])
    for (let x = 0.2; x < max.x; x += 0.9) joinery.post(brass, [x, y - 0.48, min.z + 0.24], 0.008, 0.48)
  }
  joinery.box(brass, [-1.12, 1.36, min.z], [-0.08, 2.9, min.z + 0.03])
  joinery.box(iron, [0.28, 2.58, min.z], [1.52, 3.3, min.z + 0.07])
  joinery.box(wood, [-2.2, 1.45, min.z], [-1.4, 2.5, min.z + 0.03])
}

function counter(joinery: Joinery, { green, wood, brass, iron, plaster }: Paints): void {
  const [left, right, back, front] = [-0.75, ROOM.max.x, -1.1, -0.6]
  joinery.box(green, [left, 0, back], [right, COUNTER_TOP - 0.05, front])
  joinery.box(wood, [left - 0.1, COUNTER_TOP - 0.05, back - 0.05], [right, COUNTER_TOP, front + 0.16])
  joinery.box(iron, [left - 0.01, 0, back], [right, 0.12, front + 0.025])
  for (let x = left; x < right; x += 0.075)
    joinery.post(green, [x + 0.03, 0.12, front - 0.01], 0.032, COUNTER_TOP - 0.17)
  joinery.add(
    brass,
    new CylinderGeometry(0.02, 0.02, right - left)
      .rotateZ(Math.PI / 2)
      .translate((left + right) / 2, 0.2, front + 0.16),
  )
  for (const { x, y, z } of LAMPS) {
    joinery.post(iron, [x, y + 0.16, z], 0.004, ROOM.max.y - y - 0.16)
    joinery.post(brass, [x, y + 0.09, z], 0.024, 0.08, 0.014)
  }
  for (const x of [1.55, 1.7]) {
    joinery.post(brass, [x, COUNTER_TOP, back + 0.1], 0.022, 0.3)
    joinery.post(plaster, [x, COUNTER_TOP + 0.3, back + 0.1], 0.01, 0.15, 0.02)
  }
}

function seats(joinery: Joinery, { brass, iron, leather }: Paints): void {
  for (const x of [-0.35, 0.45, 1.25, 2.05]) {
    const z = -0.1
    joinery.post(iron, [x, 0, z], 0.19, 0.025, 0.17)
    joinery.post(iron, [x, 0, z], 0.022, 0.68)
    joinery.add(brass, new TorusGeometry(0.14, 0.009, 8, 32).rotateX(Math.PI / 2).translate(x, 0.27, z))
    joinery.post(leather, [x, 0.68, z], 0.16, 0.07)
    joinery.add(leather, new TorusGeometry(0.155, 0.035, 10, 32).rotateX(Math.PI / 2).translate(x, 0.715, z))
  }
}
