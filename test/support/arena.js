// One level of 30 panes, for a host in Node and a guest in a browser.
import * as THREE from 'three'
import { blast, GlassMaterial, GlassPane, GlassWorld, makeBreakable, shoot } from 'three-shatter'
import { bent } from './meshes.js'

/** @param isClient Adds what a server has no use for, and wraps the level in a group. */
export function arena(isClient = false) {
  const clear = new THREE.MeshStandardMaterial({ transparent: true, opacity: 0.3 })
  const row = new THREE.InstancedMesh(new THREE.PlaneGeometry(), new GlassMaterial({ glass: 'tempered' }), 10)
  for (let i = 0; i < 10; i++) row.setMatrixAt(i, new THREE.Matrix4().makeRotationZ(i).setPosition(1.5 * i, 1, 0))
  const cars = Array.from({ length: 5 }, (_, i) => {
    const windscreen = new THREE.Mesh(bent(new THREE.PlaneGeometry(1.2, 1, 12, 6), 1.2, 3), clear)
    const side = new THREE.Mesh(new THREE.BoxGeometry(1, 1, 0.01), clear).translateX(1.5)
    return Object.assign(new THREE.Group().add(windscreen, side), { name: 'Car' })
      .translateX(3 * i)
      .translateY(3)
      .rotateY(0.1 * i)
  })
  const panes = Array.from({ length: 10 }, (_, i) =>
    new GlassPane(i % 5 ? { glass: i % 2 ? 'laminated' : 'annealed' } : { mosaic: { tiles: 5 } })
      .translateX(1.5 * i)
      .translateY(5),
  )
  const parts = [row, ...cars, ...panes]
  const scene = new THREE.Scene()
  if (isClient)
    scene.add(new THREE.AmbientLight(), new THREE.Mesh(), new THREE.Group().add(new THREE.Group(), ...parts))
  else scene.add(...parts)
  scene.updateMatrixWorld()
  return { scene, world: GlassWorld.of(scene), panes: makeBreakable(scene) }
}

/** Each pane's id, with its cracks and the shards that have fallen. */
export function stateOf({ panes }) {
  // Loaded glass whose cracks have not been drawn would only hand its save back.
  for (const { network } of panes) network.fracture.damage.catchUp()
  return Object.fromEntries(
    panes.map(({ id, network }) => [id, [network.toJSON().cracks, network.toJSON().fallen].join()]),
  )
}

/** A guest who was there from the start, and one who joins from a save. */
export function guests({ messages, save, savedAfter }) {
  const [early, late] = [arena(true), arena(true)]
  let echoes = 0
  early.world.addEventListener('change', () => echoes++)
  for (const message of messages) early.world.apply(message)
  const { unmatched } = late.world.load(save)
  // Some that the save holds already are still on their way.
  for (const message of messages.slice(savedAfter - 5)) late.world.apply(message)
  return { early: stateOf(early), late: stateOf(late), echoes, unmatched }
}

/** 50 hits from every kind of call. */
export function host() {
  const level = arena()
  const { scene, world, panes } = level
  const sent = { messages: [] }
  world.addEventListener('change', ({ message }) => sent.messages.push(JSON.stringify(message)))
  for (let i = 0; sent.messages.length < 50; i++) {
    const pane = panes[(7 * i) % 23]
    const target = pane.toWorld(0.3 * Math.sin(i), 0.3 * Math.cos(3 * i))
    const ray = new THREE.Raycaster(target.clone().add({ x: 1, y: 0, z: 2 }), new THREE.Vector3(-1, 0, -2).normalize())
    const deeds = [
      () => shoot(ray, scene),
      () => pane.hit(target, { kind: 'blunt', reach: Infinity }),
      () => pane.network.hit({ x: 0.2, y: -0.1, strength: 0.5 }),
      () => pane.mesh.material.hit(ray.intersectObject(pane.mesh)[0]),
      () => blast(target.setZ(0.7), 1.2, scene),
    ]
    deeds[i % deeds.length]()
    world.update(0.02)
    if (i === 20) Object.assign(sent, { save: JSON.stringify(world), savedAfter: sent.messages.length })
  }
  return { sent, state: stateOf(level) }
}
