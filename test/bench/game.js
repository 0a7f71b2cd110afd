// A minute of a whole game: gunfire, blasts and dives in a street of 500 panes and 100 bottles.
import * as THREE from 'three'
import { blast, GlassMaterial, GlassWorld, makeBreakable, shoot, sweep } from 'three-shatter'
import { Random } from '#fracture'
import { point, slab } from '../support/levels.js'
import { FRAME, person } from '../support/play.js'
import { VESSELS } from '../support/vessels.js'
import { pause, quantile, timed, timeFrame } from './measure.js'

const FRAMES = 3600
/** In frames. */
const EVERY = { bullet: 6, shotgun: 90, blast: 300, dive: 240 }
const [SHOPS, FLOORS, BOTTLES] = [100, 5, 100]
/** From one shop to the next, in metres. */
const FRONTAGE = 3
const KINDS = ['annealed', 'annealed', 'tempered', 'laminated']
const DRAWS = ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']

/** @param materialOf Gives the material for a kind of glass. */
function street(materialOf) {
  const scene = new THREE.Scene().add(new THREE.DirectionalLight(), slab([2 * SHOPS * FRONTAGE, 1, 40], [0, 0, 0]))
  const [window, materials] = [new THREE.PlaneGeometry(2, 2.4), KINDS.map(materialOf)]
  for (let i = 0; i < SHOPS * FLOORS; i++) {
    const pane = new THREE.Mesh(window, materials[i % KINDS.length])
    scene.add(pane.translateX(FRONTAGE * (i % SHOPS)).translateY(1.2 + 3 * Math.floor(i / SHOPS)))
  }
  const bottles = new THREE.InstancedMesh(VESSELS.bottle(), materials[0], BOTTLES)
  for (let i = 0; i < BOTTLES; i++) bottles.setMatrixAt(i, new THREE.Matrix4().setPosition(bottleAt(i)))
  return scene.add(bottles)
}

const bottleAt = (i) => point(5 * FRONTAGE * Math.floor(i / 5) + 0.15 * (i % 5), 0, 1)

/** Returns what the player does in each frame, at a place along the street. */
function player(scene) {
  const random = new Random(1)
  let diver = null
  return (frame, x) => {
    const eye = point(x, 1.6, 6)
    const rayTo = (target) => new THREE.Raycaster(eye, target.sub(eye).normalize())
    const somewhere = () => point(x + random.between(-5, 5), random.between(0, 8), 0)
    const bottle = () => bottleAt(5 * Math.round(x / FRONTAGE / 5) + Math.floor(random.between(0, 5))).setY(0.1)
    if (frame % EVERY.bullet === 0) shoot(rayTo(random.between(0, 1) < 0.15 ? bottle() : somewhere()), scene)
    if (frame % EVERY.shotgun === 1) shoot(rayTo(somewhere()), scene, { pellets: 8 })
    if (frame % EVERY.blast === 2) blast(point(x, 1, 2), 7, scene)
    if (frame % EVERY.dive === 3) diver = person(FRONTAGE * Math.round(x / FRONTAGE + 3), 1.5)
    if (diver) diver.translate(sweep(diver, point(0, 0, -7), scene, { seconds: FRAME, mass: 80 }).offset)
  }
}

const megabytes = () => (globalThis.gc?.(), (performance.memory?.usedJSHeapSize ?? NaN) / 2 ** 20)

/** Times the main thread. Draw calls are left out, or a software renderer's queue would be timed too. */
export async function game({ renderer, camera }) {
  const before = megabytes()
  const plain = street(() => new THREE.MeshPhysicalMaterial({ transparent: true, opacity: 0.2 }))
  const scene = street((glass) => new GlassMaterial({ glass }))
  const [world, act] = [GlassWorld.of(scene), player(scene)]
  const gl = renderer.getContext()
  makeBreakable(scene)
  await world.prepare(renderer, camera)
  for (const name of DRAWS) gl[name] = () => {}
  const added = []
  for (let frame = 0; frame < FRAMES; frame++) {
    const x = (frame / FRAMES) * SHOPS * FRONTAGE
    camera.position.set(x, 1.6, 6)
    const ours = timed(() => {
      act(frame, x)
      world.update(FRAME)
      renderer.render(scene, camera)
    })
    added.push(ours - timed(() => renderer.render(plain, camera)))
    timeFrame(renderer, () => {})
    if (frame % 60 === 0) await pause()
  }
  for (const name of DRAWS) delete gl[name]
  camera.position.set(0, 0, 0)
  const broken = world.panes.filter(({ isCracked }) => isCracked).length
  const shares = {
    'The median frame that a whole game adds': 0.5,
    'One frame in a hundred': 0.99,
    'Its worst frame': 1,
  }
  return [
    ...Object.entries(shares).map(([work, share]) => ({ work, ours: { median: quantile(added, share) } })),
    { work: `Its heap at the end, with ${broken} panes broken: ${(megabytes() - before).toFixed(0)} MB`, ours: {} },
  ]
}
