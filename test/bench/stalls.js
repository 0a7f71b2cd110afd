// The longest that a game waits in play: for one call, or for any frame after it.
import RAPIER from '@dimforge/rapier3d-compat'
import * as THREE from 'three'
import { blast, GlassMaterial, GlassPane, GlassWorld, makeBreakable, shoot } from 'three-shatter'
import { RapierGlass } from 'three-shatter/rapier'
import { VESSELS } from '../support/vessels.js'
import { pinataTime } from './hits.js'
import { interleave, summarise, timed } from './measure.js'

const FRAMES = 120
const ORIGIN = new THREE.Vector3()

function collapse(seed, hasEngine) {
  const pane = new GlassPane({ width: 2, height: 1.5, glass: 'tempered', collapse: true, seed }).translateY(1)
  const world = hasEngine && new RAPIER.World({ x: 0, y: -9.81, z: 0 })
  const physics = world && new RapierGlass({ world })
  const scene = new THREE.Scene().add(pane)
  if (physics) physics.add(pane)
  return {
    scene,
    call: () => pane.hit(pane.position),
    step: () => physics && physics.update(),
    untimed: () => world && world.step(),
  }
}

function shelf(seed, strike) {
  const bottles = new THREE.InstancedMesh(VESSELS.bottle(), new GlassMaterial({ seed }), 100)
  for (let i = 0; i < 100; i++)
    bottles.setMatrixAt(i, new THREE.Matrix4().setPosition(0.1 * (i % 20), 1 + 0.4 * Math.floor(i / 20), 0))
  const scene = new THREE.Scene().add(bottles)
  makeBreakable(bottles)
  return { scene, call: () => strike(scene) }
}

function facade(seed) {
  const material = new GlassMaterial({ seed })
  const windows = Array.from({ length: 60 }, (_, i) =>
    new GlassPane({ material }).translateX((i % 10) - 4.5).translateY(Math.floor(i / 10)),
  )
  const scene = new THREE.Scene().add(...windows)
  return { scene, call: () => blast(new THREE.Vector3(0, 2.5, 2), 30, scene) }
}

const withId = (glassId, object) => Object.assign(object, { userData: { glassId } })

/** A level of so many panes, each with three bullet holes, and its save. */
export function saved(count) {
  const material = new GlassMaterial()
  const [played, scene] = [0, 1].map(() =>
    new THREE.Scene().add(...Array.from({ length: count }, (_, i) => withId(i, new GlassPane({ material })))),
  )
  for (const pane of played.children)
    for (const x of [-0.3, 0, 0.3]) pane.hit(ORIGIN.clone().setX(x), { kind: 'bullet' })
  const save = JSON.stringify(GlassWorld.of(played))
  return { scene, call: () => GlassWorld.of(scene).load(save) }
}

/** A message for a laminated window, whose hit belongs last or before the last of so many others. */
function message(hits, isLate) {
  const [sender, receiver] = [0, 1].map(() => new GlassPane({ width: 2, height: 1.5, glass: 'laminated' }))
  const [world, other] = [sender, receiver].map((pane) => GlassWorld.of(new THREE.Scene().add(pane)))
  const sent = []
  world.addEventListener('change', ({ message }) => sent.push(JSON.stringify(message)))
  for (let i = 0; i <= hits; i++)
    sender.hit(new THREE.Vector3(0.9 * Math.sin(1.7 * i), 0.7 * Math.cos(2.3 * i)), { kind: 'bullet' })
  const [last] = sent.splice(isLate ? -2 : -1, 1)
  for (const text of sent) other.apply(text)
  other.update(60)
  return { scene: receiver.parent, call: () => other.apply(last) }
}

export const PLAYS = {
  'A tempered pane collapses': (seed) => collapse(seed, false),
  'The same, with Rapier': (seed) => collapse(seed, true),
  'One of 100 bottles is shot': (seed) =>
    shelf(seed, (scene) => shoot(new THREE.Raycaster(new THREE.Vector3(1, 1.1, 2)), scene)),
  'A blast among 100 bottles': (seed) => shelf(seed, (scene) => blast(new THREE.Vector3(1, 1.5, 0.5), 1.2, scene)),
  'A blast among 60 windows': facade,
  'A message, after 20 hits': () => message(20, false),
  'The same, out of order': () => message(20, true),
  'A save of 30 panes is loaded': () => saved(30),
  'A save of 300': () => saved(300),
}

export async function stalls() {
  await RAPIER.init()
  const peer = summarise((await interleave({ peer: pinataTime(200) }, 5)).peer)
  const rows = []
  for (const [name, setUp] of Object.entries(PLAYS)) {
    const calls = []
    const longestFrame = (round) => {
      const { scene, call, step, untimed } = setUp(round + 9)
      const world = GlassWorld.of(scene)
      world.update(0)
      calls.push(timed(call))
      return Math.max(
        ...Array.from({ length: FRAMES }, () => (untimed?.(), timed(() => (step?.(), world.update(1 / 60))))),
      )
    }
    const { frames } = await interleave({ frames: longestFrame }, 5, 2)
    const against = { peer, peerName: 'three-pinata, 200', target: 10 }
    rows.push(
      { work: `${name}: the call`, ours: summarise(calls.slice(2)), ...against },
      { work: 'Its longest frame', ours: summarise(frames), ...against },
    )
  }
  return rows
}
