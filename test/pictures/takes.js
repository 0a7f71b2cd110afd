// The takes of the README's animation: close, slow breaks in the demo's sets.
import * as THREE from 'three'
import { GlassWorld, makeBreakable, shoot, sweep } from 'three-shatter'
import { ShatterEffect } from 'three-shatter/postprocessing'
import { createHost } from '../../demo/src/hosts/webgl.ts'
import { bar } from '../../demo/src/set/bar.ts'
import { shop } from '../../demo/src/set/shop.ts'
import { point } from '../support/levels.js'

const rayBetween = (from, to) => new THREE.Raycaster(from, to.clone().sub(from).normalize())

/** An artist's dummy in a dive along -z, with its fists at the origin. */
function diver() {
  const cloth = new THREE.MeshStandardMaterial({ color: 0xe8a010, roughness: 0.6 })
  const limb = (radius, from, to) => {
    const [a, b] = [point(...from), point(...to)]
    const mesh = new THREE.Mesh(new THREE.CapsuleGeometry(radius, a.distanceTo(b), 8, 16), cloth)
    mesh.position.lerpVectors(a, b, 0.5)
    mesh.quaternion.setFromUnitVectors(point(0, 1, 0), b.sub(a).normalize())
    return mesh
  }
  const sides = [-1, 1].flatMap((side) => [
    limb(0.045, [0.07 * side, 0.06, 0], [0.24 * side, -0.02, 0.24]),
    limb(0.055, [0.24 * side, -0.02, 0.24], [0.19 * side, 0, 0.52]),
    limb(0.08, [0.1 * side, -0.12, 1.05], [0.14 * side, -0.28, 1.45]),
    limb(0.06, [0.14 * side, -0.28, 1.45], [0.14 * side, -0.14 + 0.1 * side, 1.88]),
  ])
  return new THREE.Group().add(
    limb(0.1, [0, 0.08, 0.3], [0, 0.05, 0.34]),
    limb(0.16, [0, -0.02, 0.6], [0, -0.1, 0.98]),
    ...sides,
  )
}

/** Each has its set, its view, its frames and the seconds of each, and either a `strike` or a `begin` that returns a step for each frame. */
const TAKES = [
  {
    set: shop,
    view: [point(2.85, 1.4, -1.65), point(1.75, 1.4, -0.25)],
    frames: 24,
    seconds: 0.013,
    begin(scene) {
      const body = diver()
      const key = new THREE.DirectionalLight(0xffffff, 2).translateX(-0.5).translateZ(-0.8)
      scene.add(key).environmentIntensity = 2.5
      scene.getObjectByName('Shopfront').material.setValues({ exaggeration: 2.5, spray: 3, color: 0xd8f4ec })
      const [shape, velocity] = [new THREE.Sphere(point(1.75, 1.55, 0.44), 0.33), point(0, 0, -6)]
      GlassWorld.of(scene.add(body)).isSolid = ({ parent }) => parent !== body
      return (seconds) => {
        const moved = sweep(shape, velocity, scene, { seconds, mass: 80 })
        velocity.copy(moved.velocity)
        body.position.copy(shape.translate(moved.offset).center).z -= 0.28
      }
    },
  },
  {
    set: bar,
    view: [point(-0.06, 1.25, -0.4), point(-0.1, 1.2, -0.78)],
    frames: 18,
    seconds: 0.008,
    strike: (scene) => shoot(rayBetween(point(-0.42, 1.24, -0.6), point(-0.13, 1.2, -0.78)), scene, { strength: 3 }),
  },
  {
    set: shop,
    view: [point(0.45, 1.35, 1.15), point(0, 1.25, 0)],
    frames: 18,
    seconds: 0.06,
    strike: (scene) =>
      shoot(rayBetween(point(0, 1.35, 2), point(0, 1.35, 0)), scene, {
        kind: 'blunt',
        filter: ({ name }) => name === 'Door',
      }),
  },
  {
    set: bar,
    view: [point(0.9, 1.6, 1.4), point(-0.6, 1.68, -1.2)],
    frames: 10,
    seconds: 0.012,
    strike: (_, visor) => visor.hit(new THREE.Vector2(0.45, 0.52), { radius: 900, strength: 1.4 }),
  },
]

/** A take starts with so many frames of whole glass. */
const LEAD_IN = 2

/** Hands each frame to `keepFrame`, with whether it is the last of its take. */
export async function record({ width, height }) {
  const canvas = document.createElement('canvas')
  const host = createHost(canvas)
  const camera = new THREE.PerspectiveCamera(45, width / height, 0.03, 100)
  host.resize(width, height, 1)
  for (const { set, view, frames, seconds, begin, strike } of TAKES) {
    const scene = set(host.probe)
    const [world, visor, picture] = [
      GlassWorld.of(scene),
      new ShatterEffect({ motion: 'full', crackWidth: 1.3 }),
      host.compose(scene, camera, true),
    ]
    makeBreakable(scene)
    picture.add([visor])
    camera.position.copy(view[0])
    camera.lookAt(view[1])
    const step = begin?.(scene)
    for (let frame = 0; frame < frames; frame++) {
      if (frame === LEAD_IN) strike?.(scene, visor)
      step?.(seconds)
      world.update(seconds)
      // Nothing is left waiting for its turn.
      world.time += 0
      picture.draw(seconds)
      await globalThis.keepFrame(canvas.toDataURL(), frame === frames - 1)
    }
    picture.dispose()
  }
}
