// A jeweller's at night, as a level's artist would make it: three's own materials, and each pane's kind in `userData`.
import {
  AmbientLight,
  Color,
  DoubleSide,
  HemisphereLight,
  LatheGeometry,
  Mesh,
  MeshBasicMaterial,
  MeshStandardMaterial,
  PlaneGeometry,
  PointLight,
  Scene,
  Vector2,
  Vector3,
  type Vector3Tuple,
} from 'three'
import { GlassMaterial } from 'three-shatter'
import type { Probe } from './bar.js'
import { bottle } from './glassware.js'
import { Joinery } from './Joinery.js'
import { bricks, facade, floorTiles, label, planks, wallTiles } from './textures.js'

/** The street is at positive z. These are the shop's half width, its height, and the z of its parts, in metres. */
const [SIDE, HEIGHT] = [3.2, 3.2]
const PIT = { near: -5, far: -7.4, depth: 2.5, bridge: 0.6 }
const [VAULT, BACK] = [-8.8, -10]
const [STREET, STOREY] = [9, 3]
const SHOPFRONT = 2.6
const CASE = { half: 0.36, foot: 0.92, height: 0.5 }
const CASES = [
  [-1.7, -1.7],
  [1.7, -1.7],
  [-1.2, -3.7],
  [1.2, -3.7],
]
const GEMS = [0xff1a40, 0x20ff80, 0x2a6cff, 0xffc020]
/** Pairs of radius and height, for a gem of unit width. */
const BRILLIANT = [
  [0, 0],
  [0.5, 0.55],
  [0.5, 0.6],
  [0.3, 0.8],
  [0, 0.8],
]

const glowing = (color: number, gain: number) => new MeshBasicMaterial({ color: new Color(color).multiplyScalar(gain) })
const matt = (color: number, roughness = 0.8) => new MeshStandardMaterial({ color, roughness })

function building(): Mesh[] {
  const parts = new Joinery()
  const brass = new MeshStandardMaterial({ color: 0xd8a850, metalness: 0.9, roughness: 0.3 })
  const wood = new MeshStandardMaterial({ map: planks(), color: 0x8a6a58, roughness: 0.45 })
  const floor = new MeshStandardMaterial({ map: floorTiles(), color: 0x70747c, roughness: 0.3 })
  const wall = new MeshStandardMaterial({ map: wallTiles(), color: 0x8090c0, roughness: 0.35 })
  const brick = new MeshStandardMaterial({ map: bricks(), color: 0x909090, roughness: 0.9 })
  const houses = new MeshStandardMaterial({ map: facade(), color: 0x485068 })
  houses.map!.repeat.setScalar(1 / STOREY)
  const [paint, velvet, pavement] = [matt(0x10141c, 1), matt(0x3a0c1c), matt(0x3c4048, 0.45)]
  const [warm, cold] = [glowing(0xffe2b8, 5), glowing(0x30a0ff, 4)]

  parts.box(pavement, [-STREET, -0.5, 0], [STREET, 0, STREET])
  parts.box(houses, [-STREET, 0, STREET], [STREET, 9, STREET + 0.5])
  parts.box(floor, [-SIDE, -PIT.depth, PIT.near], [SIDE, 0, 0])
  parts.box(floor, [-SIDE, -PIT.depth, BACK], [SIDE, 0, PIT.far])
  parts.box(paint, [-SIDE, -PIT.depth - 0.5, PIT.far], [SIDE, -PIT.depth, PIT.near])
  parts.box(paint, [-SIDE, HEIGHT, BACK], [SIDE, HEIGHT + 0.3, 0])
  parts.box(wall, [-SIDE, 0, BACK - 0.3], [SIDE, HEIGHT, BACK])
  parts.box(paint, [-SIDE, SHOPFRONT, -0.08], [SIDE, HEIGHT + 0.3, 0.12])
  parts.box(brick, [-STREET, HEIGHT + 0.3, -0.3], [STREET, 9, 0.08])
  parts.box(wood, [-SIDE, 2.4, VAULT - 0.08], [SIDE, HEIGHT, VAULT + 0.08])
  parts.post(velvet, [0, 0, VAULT - 0.6], 0.2, 1.1)
  for (const z of [PIT.near - 0.04, PIT.far]) parts.box(cold, [-SIDE, -0.3, z], [SIDE, -0.26, z + 0.04])
  for (const z of [-1, -2.7, -4.4, -6.2, -8]) parts.box(warm, [-2.2, HEIGHT - 0.02, z], [2.2, HEIGHT, z + 0.05])
  for (const side of [-1, 1]) {
    const box = (material: MeshBasicMaterial | MeshStandardMaterial, from: Vector3Tuple, to: Vector3Tuple) =>
      parts.box(
        material,
        [Math.min(side * from[0], side * to[0]), from[1], from[2]],
        [Math.max(side * from[0], side * to[0]), to[1], to[2]],
      )
    box(brick, [SIDE, 0, -0.3], [STREET, HEIGHT + 0.3, 0.08])
    box(brick, [STREET, 0, 0], [STREET + 0.5, 9, STREET])
    box(wall, [SIDE, -PIT.depth, BACK], [SIDE + 0.3, HEIGHT, -0.3])
    box(wood, [0.9, 0, VAULT - 0.08], [SIDE, 2.4, VAULT + 0.08])
    box(brass, [0.55, 0, -0.04], [0.65, SHOPFRONT, 0.04])
    box(brass, [0.65, 0, -0.04], [SIDE, 0.06, 0.04])
    box(brass, [PIT.bridge - 0.01, -0.1, PIT.far], [PIT.bridge + 0.04, 0, PIT.near])
    for (const y of [1.2, 1.8]) {
      box(wood, [SIDE - 0.3, y - 0.04, -4.6], [SIDE, y, -2.6])
      box(warm, [SIDE - 0.03, y + 0.42, -4.6], [SIDE, y + 0.44, -2.6])
    }
  }
  for (const [x, z] of CASES) {
    const { half, foot, height } = CASE
    parts.box(wood, [x - half - 0.03, 0, z - half - 0.03], [x + half + 0.03, foot, z + half + 0.03])
    parts.box(velvet, [x - 0.2, foot, z - 0.2], [x + 0.2, foot + 0.08, z + 0.2])
    for (const i of [0, 1, 2, 3])
      parts.post(brass, [x + (i & 1 ? half : -half), foot, z + (i & 2 ? half : -half)], 0.012, height)
  }
  return parts.meshes()
}

function glazing(): Mesh[] {
  const material = new GlassMaterial({ shardLifetime: Infinity })
  const pane = (name: string, width: number, height: number, place: Vector3Tuple, userData = {}) => {
    const mesh = new Mesh(new PlaneGeometry(width, height), material)
    mesh.position.fromArray(place)
    return Object.assign(mesh, { name, userData })
  }
  const flat = (mesh: Mesh) => mesh.rotateX(-Math.PI / 2)
  const { half, foot, height } = CASE
  const span = (PIT.near - PIT.far) / 3
  const mirror = new MeshStandardMaterial({ name: 'Mirror', metalness: 1, roughness: 0, side: DoubleSide })
  return [
    ...[-1, 1].map((side) =>
      pane('Shopfront', SIDE - 0.65, SHOPFRONT - 0.06, [(side * (SIDE + 0.65)) / 2, SHOPFRONT / 2 + 0.03, 0]),
    ),
    pane('Door', 1.1, SHOPFRONT, [0, SHOPFRONT / 2, 0], { glass: 'tempered', collapse: true }),
    pane('Vault', 1.8, 2.4, [0, 1.2, VAULT], { glass: 'laminated', hitPoints: 10 }),
    ...['tempered', 'annealed', 'laminated'].map((glass, i) =>
      flat(pane('Bridge', 2 * PIT.bridge, span, [0, 0, PIT.near - span * (i + 0.5)], { glass })),
    ),
    ...CASES.flatMap(([x, z]) => [
      flat(pane('Case', 2 * half, 2 * half, [x, foot + height, z])),
      ...[0, 1, 2, 3].map((i) =>
        pane('Case', 2 * half, height, [x, foot + height / 2, z])
          .rotateY((i * Math.PI) / 2)
          .translateZ(half),
      ),
    ]),
    ...[-1, 1].map((side) =>
      Object.assign(pane('Mirror', 1.2, 1.7, [side * (SIDE - 0.02), 1.6, -1.4]), { material: mirror }).rotateY(
        (-side * Math.PI) / 2,
      ),
    ),
  ]
}

function wares(): Mesh[] {
  const cut = new LatheGeometry(
    BRILLIANT.map((point) => new Vector2().fromArray(point)),
    8,
  )
  const gem = (color: number, size: number, place: Vector3Tuple) => {
    const material = new MeshStandardMaterial({
      color,
      emissive: color,
      emissiveIntensity: 0.35,
      metalness: 0.8,
      roughness: 0.15,
      flatShading: true,
    })
    const mesh = Object.assign(new Mesh(cut, material), { name: 'Jewel' })
    mesh.position.fromArray(place)
    mesh.scale.setScalar(size)
    return mesh
  }
  const sign = new Mesh(
    new PlaneGeometry(1.5, 0.75),
    new MeshBasicMaterial({ map: label('AURUM', '#10141c', '#ffd88a') }),
  )
  sign.position.set(0, 3.05, 0.13)
  const kinds = [0, 1, 2, 3].map(bottle)
  const bottles = Array.from({ length: 16 }, (_, i) =>
    kinds[i >> 2]
      .clone()
      .translateX((i & 1 ? 1 : -1) * (SIDE - 0.16))
      .translateY(i & 2 ? 1.2 : 1.8)
      .translateZ(-2.85 - 0.5 * (i >> 2))
      .rotateY(((i & 1 ? -1 : 1) * Math.PI) / 2),
  )
  return [
    ...CASES.map(([x, z], i) => gem(GEMS[i], 0.16, [x, CASE.foot + 0.08, z])),
    gem(0xd8f0ff, 0.34, [0, 1.1, VAULT - 0.6]),
    sign,
    ...bottles,
  ]
}

function lamp(color: number, intensity: number, ...place: Vector3Tuple): PointLight {
  const light = new PointLight(color, intensity)
  light.position.fromArray(place)
  return light
}

export function shop(probe: Probe): Scene {
  const scene = new Scene().add(
    ...building(),
    ...wares(),
    lamp(0xffe2b8, 30, 0, 2.7, -2.5),
    lamp(0xffe2b8, 16, 0, 2.6, -7.9),
    lamp(0xb8ccff, 45, 3, 4.2, 3),
    new HemisphereLight(0x6078b0, 0x504038, 0.5),
  )
  const bounced = new AmbientLight(0xffe8d0, 1.2)
  scene.background = new Color(0x060a16)
  scene.environment = probe(scene.add(bounced), new Vector3(0, 1.5, -2.7))
  return scene.remove(bounced).add(...glazing())
}
