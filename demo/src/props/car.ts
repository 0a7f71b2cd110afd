import {
  BufferGeometry,
  CylinderGeometry,
  Group,
  type Material,
  Mesh,
  PlaneGeometry,
  TubeGeometry,
  CatmullRomCurve3,
  Vector3,
} from 'three'
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js'
import { paint, solid } from './building.js'

/** A point of the windscreen, from -1 to 1 across and 0 to 1 up: raked back, and bowed both ways. */
const onScreen = (u: number, v: number) =>
  new Vector3(u * (0.8 - 0.1 * v), 0.86 + 0.56 * v, 0.75 - 0.5 * v * (0.8 + 0.2 * v) - 0.3 * u * u)

function windscreenGeometry(): BufferGeometry {
  const geometry = new PlaneGeometry(2, 1, 28, 10)
  const { position } = geometry.attributes
  for (let i = 0; i < position.count; i++)
    position.setXYZ(i, ...onScreen(position.getX(i), position.getY(i) + 0.5).toArray())
  geometry.computeVertexNormals()
  return geometry
}

/** A roadster that faces +z. Its windscreen is an ordinary curved mesh, with whatever material is given. */
export function car(glass: Material): { body: Group; windscreen: Mesh } {
  const [lacquer, chrome, rubber, leather] = [
    paint(0x9c1420, 0.22, 0.5),
    paint(0xdddddd, 0.15, 1),
    paint(0x111111),
    paint(0x1c1512, 0.6),
  ]
  const windscreen = new Mesh(windscreenGeometry(), glass)
  const surround = [
    [-1, 0],
    [-1, 0.5],
    [-1, 0.93],
    [-0.92, 1],
    [-0.5, 1],
    [0, 1],
    [0.5, 1],
    [0.92, 1],
    [1, 0.93],
    [1, 0.5],
    [1, 0],
  ].map(([u, v]) => onScreen(u, v))
  const body = new Group().add(
    windscreen,
    solid(new Mesh(new TubeGeometry(new CatmullRomCurve3(surround), 60, 0.022), chrome), [0, 0, 0]),
    solid(new Mesh(new RoundedBoxGeometry(1.85, 0.66, 3.9, 6, 0.24), lacquer), [0, 0.55, 0]),
    solid(new Mesh(new RoundedBoxGeometry(0.8, 0.16, 0.06, 3, 0.03), rubber), [0, 0.52, 1.94]),
  )
  for (const side of [-1, 1]) {
    body.add(solid(new Mesh(new RoundedBoxGeometry(0.6, 0.7, 0.2, 4, 0.09), leather), [0.38 * side, 1, -0.55]))
    body.add(solid(new Mesh(new CylinderGeometry(0.1, 0.1, 0.1).rotateX(Math.PI / 2), chrome), [0.6 * side, 0.6, 1.92]))
    for (const z of [-1.2, 1.2])
      body.add(
        solid(new Mesh(new CylinderGeometry(0.34, 0.34, 0.26).rotateZ(Math.PI / 2), rubber), [0.84 * side, 0.34, z]),
      )
  }
  return { body, windscreen }
}
