// Windows as games really have them. Each is about a metre across and faces +z, with glass around (0.2, 0.1).
import * as THREE from 'three'
import { mergeGeometries, mergeVertices } from 'three/addons/utils/BufferGeometryUtils.js'

const plane = (...segments) => new THREE.PlaneGeometry(1.2, 1, ...segments)
const polygon = (...xy) => new THREE.Shape(xy.map((point) => new THREE.Vector2(...point)))
const arch = () => new THREE.Shape().moveTo(-0.5, -0.5).lineTo(0.5, -0.5).absarc(0, 0.1, 0.5, 0, Math.PI)
const bare = (geometry) => geometry.deleteAttribute('uv')

export function bent(geometry, radiusX, radiusY = Infinity) {
  const { position } = geometry.attributes
  for (let i = 0; i < position.count; i++) {
    const [angle, y, radius] = [position.getX(i) / radiusX, position.getY(i), radiusX + position.getZ(i)]
    position.setXYZ(i, radius * Math.sin(angle), y, radius * Math.cos(angle) - radiusX - (y * y) / (2 * radiusY))
  }
  geometry.computeVertexNormals()
  return geometry
}

function interleaved() {
  const source = plane().toNonIndexed()
  const { position, normal } = source.attributes
  const buffer = new THREE.InterleavedBuffer(
    Float32Array.from({ length: 36 }, (_, i) => (i % 6 < 3 ? normal : position).getComponent(Math.floor(i / 6), i % 3)),
    6,
  )
  return new THREE.BufferGeometry()
    .setAttribute('normal', new THREE.InterleavedBufferAttribute(buffer, 3, 0))
    .setAttribute('position', new THREE.InterleavedBufferAttribute(buffer, 3, 3))
}

function quantised() {
  const geometry = plane(3, 3).rotateY(0.3)
  return geometry.setAttribute(
    'position',
    new THREE.BufferAttribute(
      Int16Array.from(geometry.attributes.position.array, (value) => Math.round(value * 32767)),
      3,
      true,
    ),
  )
}

function withUVs(change) {
  const geometry = plane()
  geometry.attributes.uv.array.forEach((value, i, array) => (array[i] = change(value)))
  return geometry
}

/** Each gives a geometry, and may set the mesh's transform and its parent's. */
export const WINDOWS = {
  plane,
  'no UVs': () => bare(plane()),
  'constant UVs': () => withUVs(() => 0.3),
  'atlas UVs': () => withUVs((value) => 0.7 + value / 50),
  interleaved,
  quantised,
  circle: () => new THREE.CircleGeometry(0.6, 48),
  arch: () => new THREE.ShapeGeometry(arch()),
  ell: () =>
    new THREE.ShapeGeometry(polygon([-0.5, -0.5], [0.6, -0.5], [0.6, 0.5], [-0.1, 0.5], [-0.1, -0.2], [-0.5, -0.2])),
  holed: () =>
    new THREE.ShapeGeometry(
      Object.assign(arch(), { holes: [new THREE.Path().absarc(-0.25, -0.2, 0.1, 0, 2 * Math.PI)] }),
    ),
  'two-sided quad': () => mergeGeometries([plane(), plane().rotateY(Math.PI)]),
  'thin box': () => new THREE.BoxGeometry(1.2, 1, 0.01),
  'welded box': () => {
    const geometry = mergeVertices(bare(new THREE.BoxGeometry(1.2, 1, 0.01)).deleteAttribute('normal'))
    return geometry.setAttribute(
      'normal',
      new THREE.BufferAttribute(
        Float32Array.from(geometry.attributes.position.array, (value, i) => (i % 3 === 2 ? Math.sign(value) : 0)),
        3,
      ),
    )
  },
  'round-edged solid': () =>
    new THREE.ExtrudeGeometry(arch(), { depth: 0.004, bevelSize: 0.005, bevelThickness: 0.005, bevelSegments: 6 }),
  windscreen: () => bent(plane(24, 12), 1.2, 3),
  visor: () => bent(plane(32, 1), 0.45),
  'curved solid': () => bent(new THREE.BoxGeometry(1.2, 1, 0.01, 16, 2, 1), 1),
  'several panes': () =>
    mergeGeometries([-1, 0, 1].map((i) => new THREE.PlaneGeometry(0.7, 0.9).translate(0.15 + 0.75 * i, 0, 0))),
  mirrored: (mesh) => (mesh.scale.set(-1, 1, 1), plane()),
  stretched: (mesh) => (mesh.scale.set(0.12, 10, 1), new THREE.PlaneGeometry(10, 0.1)),
  'scaled cube': (mesh) => (mesh.scale.set(1.2, 1, 0.008), new THREE.BoxGeometry()),
  centimetres: (mesh, parent) => (
    parent.scale.setScalar(0.01),
    mesh.rotateX(Math.PI / 2),
    new THREE.PlaneGeometry(120, 100).rotateX(-Math.PI / 2)
  ),
  sheared: (mesh, parent) => (parent.scale.set(2, 0.8, 1), mesh.rotateZ(0.6), new THREE.PlaneGeometry(0.9, 0.9)),
}

export function windowOf(name, material) {
  const mesh = new THREE.Mesh(undefined, material)
  const parent = new THREE.Group().add(mesh)
  mesh.geometry = WINDOWS[name].length > 0 ? WINDOWS[name](mesh, parent) : WINDOWS[name]()
  parent.updateMatrixWorld(true)
  return mesh
}

/** Two squares of 2 mm, which can be no panes. One is at x = 0.01 and y = 0.02. */
export const specks = () =>
  mergeGeometries([0.01, 1].map((x) => new THREE.PlaneGeometry(0.002, 0.002).translate(x, 0.02, 0)))

/** A flat ring that goes round more than once, and so cannot be laid flat in one piece. */
export const overlappingRing = (radius = 1) => new THREE.RingGeometry(radius / 100, radius, 20, 1, 0.1, 8)

/** A one-sided cube of 3 m, as kits have them: its front is five strips, of which those at x = ±1 are painted as windows. */
export function atlasHouse() {
  const painted = (geometry, u) => (geometry.attributes.uv.array.fill(u), geometry)
  const side = () => painted(new THREE.PlaneGeometry(3, 3).translate(0, 0, 1.5), 0.1)
  const strip = (x, width, u) => painted(new THREE.PlaneGeometry(width, 3).translate(x, 0, 1.5), u)
  return mergeGeometries([
    ...[1, 2, 3].map((turn) => side().rotateY((turn * Math.PI) / 2)),
    ...[1, -1].map((turn) => side().rotateX((turn * Math.PI) / 2)),
    ...[-1, 1].flatMap((sign) => [strip(sign, 0.8, 0.9), strip(1.45 * sign, 0.1, 0.1)]),
    strip(0, 1.2, 0.1),
  ])
}

export const isWindow = ({ uv }) => uv.x > 0.75
