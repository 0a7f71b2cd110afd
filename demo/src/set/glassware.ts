// Glass as a level's artist would make it: three's own materials, with names that say what they are.
import {
  CylinderGeometry,
  InstancedMesh,
  LatheGeometry,
  MathUtils,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  MeshStandardMaterial,
  PlaneGeometry,
  SphereGeometry,
  Vector2,
  type Vector3Tuple,
  DoubleSide,
} from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'
import { COUNTER_TOP, LAMPS, ROOM, SHELVES } from './room.js'
import { football, label } from './textures.js'

/** Pairs of radius and height, in millimetres. */
const WINE = [0, 0, 36, 0, 39, 5, 39, 180, 35, 200, 22, 222, 15, 240, 14, 292, 17, 294, 17, 306, 0, 306]
const SPIRIT = [0, 0, 44, 0, 47, 6, 49, 160, 42, 178, 18, 192, 15, 245, 19, 247, 19, 266, 0, 266]
const GOBLET = [0, 0, 36, 0, 36, 3, 4, 9, 4, 85, 25, 100, 41, 130, 35, 195]

const BOTTLES = [
  { profile: WINE, color: 0x1f6a2a, label: ['ROUGE', '#f1e8d0', '#7a1620'] },
  { profile: SPIRIT, color: 0xc9700f, label: ['MALT', '#1a1512', '#e7c069'] },
  { profile: WINE, color: 0xb8c94a, label: ['BLANC', '#fbfaf4', '#2d4a33'] },
  { profile: SPIRIT, color: 0x2a7fd0, label: ['GIN', '#f4f4f0', '#173a78'] },
] as const

const turned = (profile: readonly number[]) =>
  new LatheGeometry(
    Array.from({ length: profile.length / 2 }, (_, i) => new Vector2().fromArray(profile, 2 * i).divideScalar(1000)),
    20,
  )

const glassOf = (name: string, color: number, opacity: number) =>
  new MeshStandardMaterial({
    name,
    color,
    opacity,
    transparent: true,
    roughness: 0.06,
    metalness: 0.35,
  })

function placed(mesh: InstancedMesh, places: readonly Vector3Tuple[]): InstancedMesh {
  places.forEach((place, i) =>
    mesh.setMatrixAt(i, new Matrix4().makeRotationY(0.7 * MathUtils.seededRandom()).setPosition(...place)),
  )
  return Object.assign(mesh, { castShadow: true })
}

function bottles(): InstancedMesh[] {
  const places = BOTTLES.map((): Vector3Tuple[] => [])
  MathUtils.seededRandom(3)
  for (const y of SHELVES)
    for (let i = 0; i < 20; i++)
      places[Math.floor(BOTTLES.length * MathUtils.seededRandom())].push([0.28 + 0.135 * i, y, ROOM.min.z + 0.14])
  places.forEach((list, i) => list.push([-0.55 + 0.42 * i, COUNTER_TOP, -0.7 - 0.08 * (i % 2)]))
  return places.map((list, kind) => {
    const { geometry, material } = bottle(kind)
    return placed(new InstancedMesh(geometry, material, list.length), list)
  })
}

/** One of the four kinds, with its label. */
export function bottle(kind: number): Mesh {
  const {
    profile,
    color,
    label: [name, paper, ink],
  } = BOTTLES[kind]
  const radius = profile[6] / 1000 + 0.001
  const band = new CylinderGeometry(radius, radius, 0.085, 10, 1, true, -Math.PI / 2, Math.PI).translate(0, 0.1, 0)
  const materials = [
    glassOf('Bottle', color, 0.86),
    new MeshStandardMaterial({ map: label(name, paper, ink), roughness: 0.7 }),
  ]
  return new Mesh(mergeGeometries([turned(profile), band], true), materials)
}

export function glassware(): Mesh[] {
  const wall = ROOM.min.z
  const goblets = [-0.38, 0.1, 0.48, 0.92, 1.08].map((x): Vector3Tuple => [x, COUNTER_TOP, -0.58])
  const clear = Object.assign(glassOf('Goblet', 0xffffff, 0.3), { side: DoubleSide, depthWrite: false, metalness: 0.9 })
  const glowing = new MeshStandardMaterial({
    name: 'Bulb',
    color: 0,
    roughness: 0.1,
    emissive: 0xffc27a,
    emissiveIntensity: 2.6,
  })
  const mirror = new MeshStandardMaterial({ name: 'Mirror', metalness: 1, roughness: 0 })
  const screen = new MeshBasicMaterial({ name: 'Screen', map: football() })
  return [
    ...bottles(),
    Object.assign(placed(new InstancedMesh(turned(GOBLET), clear, goblets.length), goblets), { castShadow: false }),
    Object.assign(
      placed(
        new InstancedMesh(new SphereGeometry(0.095, 20, 14), glowing, LAMPS.length),
        LAMPS.map((lamp) => lamp.toArray()),
      ),
      { castShadow: false },
    ),
    new Mesh(new PlaneGeometry(0.96, 1.46).translate(-0.6, 2.13, wall + 0.04), mirror),
    new Mesh(new PlaneGeometry(1.18, 0.66).translate(0.9, 2.94, wall + 0.08), screen),
  ]
}
