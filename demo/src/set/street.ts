import {
  BackSide,
  IcosahedronGeometry,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  MeshStandardMaterial,
  SphereGeometry,
} from 'three'
import { Joinery } from './Joinery.js'
import { ROOM } from './room.js'
import { facade, sky } from './textures.js'

const HOUSES = [0xf2c879, 0xf0f0ea, 0xe89a7c, 0xa9cfd6]
/** The width of a bay and the height of a storey, and how far off the houses stand. */
const BAY = 2.6
const FAR_SIDE = -13

/** What the windows look out on. */
export function street(): Mesh[] {
  const joinery = new Joinery()
  const map = facade()
  map.repeat.setScalar(1 / BAY)
  const fronts = HOUSES.map(
    (color) => new MeshStandardMaterial({ map, color, emissiveMap: map, emissive: color, emissiveIntensity: 0.45 }),
  )
  const [paving, bark, leaves] = [0x9c968c, 0x3a2c20, 0x5c9430].map(
    (color) => new MeshStandardMaterial({ color, flatShading: true }),
  )
  joinery.box(paving, [-40, -0.2, -40], [ROOM.min.x, 0, 40])
  for (let i = -7; i < 5; i++)
    joinery.box(
      fronts[(i + 8) % 4],
      [FAR_SIDE - 5, 0, 2 * BAY * i],
      [FAR_SIDE, BAY * (2 + ((i + 9) % 3 > 1 ? 1 : 0)), 2 * BAY * (i + 1)],
    )
  MathUtils.seededRandom(5)
  const spread = (metres: number) => metres * (2 * MathUtils.seededRandom() - 1)
  for (const z of [-16, -8.5, 5]) {
    joinery.post(bark, [-9.5, 0, z], 0.12, 2.8, 0.07)
    for (let i = 0; i < 260; i++) {
      const height = spread(1.1)
      const girth = 1.2 * Math.sqrt(1.3 - height * height)
      joinery.add(
        leaves,
        new IcosahedronGeometry(0.17).rotateY(i).translate(spread(girth) - 9.5, 3.5 + height, z + spread(girth)),
      )
    }
  }
  const dome = new Mesh(new SphereGeometry(60), new MeshBasicMaterial({ map: sky(), side: BackSide }))
  return [...joinery.meshes().map((mesh) => Object.assign(mesh, { castShadow: false, receiveShadow: false })), dome]
}
