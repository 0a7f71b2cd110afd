// Parts of levels, and a way to watch shards come to rest in them with no renderer.
import * as THREE from 'three'
import { GlassWorld } from 'three-shatter'

export const point = (x = 0, y = 0, z = 0) => new THREE.Vector3(x, y, z)

/** A box by its size and the middle of its top. */
export function slab([width, height, depth], [x, top, z], material = new THREE.MeshStandardMaterial()) {
  const mesh = new THREE.Mesh(new THREE.BoxGeometry(width, height, depth), material)
  mesh.position.set(x, top - height / 2, z)
  return mesh
}

export const RISE = 0.18
export const GOING = 0.3

/** Steps that go down from a height, towards +z. */
export const stairs = (top, count, material) =>
  Array.from({ length: count }, (_, i) => slab([4, 3, GOING], [0, top - RISE * i, GOING * (i + 0.5)], material))

/** Rolling ground of about so many triangles in one mesh, 40 m across. */
export function terrain(triangles, height) {
  const side = Math.round(Math.sqrt(triangles / 2))
  const geometry = new THREE.PlaneGeometry(40, 40, side, side).rotateX(-Math.PI / 2)
  const { position } = geometry.attributes
  for (let i = 0; i < position.count; i++) position.setY(i, height(position.getX(i), position.getZ(i)))
  geometry.computeBoundingSphere()
  return new THREE.Mesh(geometry, new THREE.MeshStandardMaterial())
}

/** Steps a scene's world at 60 Hz, and keeps its `detach` and `land` events. */
export function watch(scene) {
  const world = GlassWorld.of(scene)
  const [pieces, landings] = [[], []]
  world.addEventListener('detach', ({ piece }) => pieces.push(piece))
  world.addEventListener('land', ({ position }) => landings.push(position))
  const run = (seconds, move) => {
    for (let frame = 0; frame < 60 * seconds; frame++) {
      move?.(1 / 60)
      world.update(1 / 60)
    }
  }
  return { world, pieces, landings, run }
}

/** A curved visor on the upper of two bones. */
export function skinnedVisor(geometry, material) {
  const { count } = geometry.attributes.position
  const repeat = (Type, values) =>
    new THREE.BufferAttribute(
      Type.from({ length: 4 * count }, (_, i) => values[i % 4]),
      4,
    )
  geometry.setAttribute('skinIndex', repeat(Uint16Array, [1, 0, 0, 0]))
  geometry.setAttribute('skinWeight', repeat(Float32Array, [1, 0, 0, 0]))
  const [hip, head] = [new THREE.Bone(), new THREE.Bone()]
  const mesh = new THREE.SkinnedMesh(geometry, material).add(hip.add(head))
  mesh.bind(new THREE.Skeleton([hip, head]))
  return { mesh, head }
}
