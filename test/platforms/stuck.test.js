// What is stuck to glass leaves with it in the picture too, however a level draws it.
import * as THREE from 'three'
import { GlassWorld, makeBreakable } from 'three-shatter/webgpu'
import { expect, test } from 'vitest'
import { setUp } from '../support/nodeStage.js'
import { packed, PACKINGS } from '../support/packings.js'
import { createStage, differing } from '../support/stage.js'
import { turned } from '../support/vessels.js'

const PLACES = [-0.7, 0, 0.7]
/** The glass, and what is on it. */
const SUBJECTS = {
  knob: () => [new THREE.PlaneGeometry(0.6, 0.6), new THREE.SphereGeometry(0.08).translate(0.1, 0, 0.078)],
  label: () => [turned([0, -300, 150, -300, 150, 100, 50, 200, 50, 300]), turned([152, -150, 152, 0])],
}
const STAGES = { WebGL: createStage, WebGPU: () => setUp('webgpu') }
const CASES = Object.keys(STAGES).flatMap((stage) =>
  Object.keys(SUBJECTS).flatMap((subject) => PACKINGS.map((packing) => [subject, packing, stage])),
)

/** The red pixels in each third of a picture. */
function redsOf({ data, width }) {
  const counts = [0, 0, 0]
  for (let i = 0; i < data.length; i += 4) {
    const x = ((i / 4) % width) / width - 0.5
    if (data[i] > 150 && data[i + 1] < 90) counts[1 + Math.sign(x) * Number(Math.abs(x) > 0.1)]++
  }
  return counts
}

const sum = (counts) => counts.reduce((total, count) => total + count)

test.for(CASES)('each %s flies with its own glass, when they are %s, on %s', async ([subject, packing, stage]) => {
  const { scene, shoot } = await STAGES[stage]()
  const [glass, thing] = SUBJECTS[subject]()
  const clear = new THREE.MeshBasicMaterial({ name: 'Glass', transparent: true, opacity: 0.1 })
  scene.add(packed('apart', glass, clear, PLACES))
  scene.add(packed(packing, thing, new THREE.MeshBasicMaterial({ color: 'red' }), PLACES.toReversed()))
  const before = await shoot()
  const panes = makeBreakable(scene, { filter: (_, material) => material === clear, floor: -9 })
  const world = GlassWorld.of(scene)
  const run = (seconds) => {
    for (let frame = 0; frame < 60 * seconds; frame++) world.update(1 / 60)
    return shoot()
  }
  expect(differing(await run(0.05), before, 2)).toBe(0)
  const whole = redsOf(before)
  panes[0].shatter()
  expect(redsOf(await run(0.1))[0] / whole[0]).toBeGreaterThan(0.3)
  panes[2].shatter()
  expect(redsOf(await run(3))).toEqual([0, whole[1], 0])
  panes[0].reset()
  expect(redsOf(await run(0.05))).toEqual([whole[0], whole[1], 0])
})

test.for([
  ['annealed', 1],
  ['annealed', -1],
  ['tempered', 1],
  ['tempered', -1],
])('a knob of %s glass, on side %i, comes to rest unsquashed (seeds 0 to 7)', ([glass, side]) => {
  const { scene, camera, shoot } = createStage()
  // Along the floor, what is pressed flat on it cannot be seen.
  camera.position.set(0, -0.3, 2)
  const clear = new THREE.MeshBasicMaterial({ name: 'Glass', transparent: true, opacity: 0.1 })
  const reds = Array.from({ length: 8 }, (_, seed) => {
    const knob = new THREE.SphereGeometry(0.08).translate(0.1, 0, side * 0.078)
    const door = new THREE.Group().add(
      new THREE.Mesh(new THREE.PlaneGeometry(0.6, 0.6), clear),
      new THREE.Mesh(knob, new THREE.MeshBasicMaterial({ color: 'red' })),
    )
    scene.add(door)
    const [pane] = makeBreakable(door, { glass, seed, floor: -0.3 })
    const whole = sum(redsOf(shoot()))
    pane.shatter()
    for (let frame = 0; frame < 120; frame++) GlassWorld.of(scene).update(1 / 60)
    const fallen = sum(redsOf(shoot()))
    scene.remove(door)
    GlassWorld.of(scene).reset()
    return fallen / whole
  })
  expect(Math.min(...reds), String(reds)).toBeGreaterThan(0.3)
})
