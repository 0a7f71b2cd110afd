// What the calls of gameplay cost, in small and large levels.
import * as THREE from 'three'
import { GlassMaterial, GlassWorld, makeBreakable, sweep } from 'three-shatter'
import { point, terrain } from '../support/levels.js'
import { circle, fireAt, FORMS, paneOf, person, shopfront, travel } from '../support/play.js'
import { pinataTime } from './hits.js'
import { interleave, summarise, timed } from './measure.js'

const MIDDLE = point(0, 1.2, 0)
const QUERIES = 1000

/** A shopfront, and so many more panes in rows behind it. */
function street(count, ...others) {
  const [geometry, material] = [new THREE.PlaneGeometry(2, 2.4), new GlassMaterial()]
  const scene = new THREE.Scene()
  for (let i = 0; i < count; i++)
    scene.add(
      new THREE.Mesh(geometry, material)
        .translateX(3 * (i % 100))
        .translateY(1.2)
        .translateZ(-5 * Math.floor(i / 100)),
    )
  for (const other of others) scene.add(other)
  GlassWorld.of(scene).update(0)
  return { scene, pane: paneOf(scene.children[0]) }
}

let littered
/** A street whose windows all lie on the ground, for ever. It is made once. */
function strewn(count) {
  if (littered) return littered
  const { scene, pane } = street(count)
  const world = GlassWorld.of(scene)
  pane.material.shardLifetime = Infinity
  for (const each of makeBreakable(scene)) each.shatter()
  for (let step = 0; step < 8; step++) world.update(1)
  return (littered = { world })
}

const QUERY = {
  '`sweep`': ({ scene }) => sweep(person(0, 0.31), point(1, 0, -1), scene, { seconds: 1 / 60, mass: 80 }),
  '`clarityAt`': ({ pane }) => pane.clarityAt(MIDDLE),
  '`debrisAt`': ({ scene }) => GlassWorld.of(scene).debrisAt(MIDDLE, 0.2),
}

const floor = () => new THREE.Mesh(new THREE.BoxGeometry(20, 1, 20), new THREE.MeshBasicMaterial()).translateY(-0.5)
const on = (create, call) => () => {
  const pane = paneOf(create())
  const scene = new THREE.Scene().add(pane.mesh, floor())
  GlassWorld.of(scene).update(0)
  return () => call(pane, scene)
}
const dive = (_, scene) => travel(person(0, 0.4), point(0, 0, -8), scene, { mass: 80, frames: 1 })
const hills = terrain.bind(null, 500_000, (x, z) => 0.2 * Math.sin(x) * Math.cos(z))

/** Each sets a scene up, and returns the call. */
export const CALLS = {
  'A dive through a shopfront': on(shopfront, dive),
  'Through curved glass': on(FORMS.curved, dive),
  'Twelve pellets': on(shopfront, (_, scene) => fireAt(scene, 0, 1.2, { pellets: 12 })),
  '`shatter`': on(shopfront, (pane) => pane.shatter().lostArea),
  '`knockOut`': on(shopfront, (pane) => pane.knockOut(new THREE.Sphere(MIDDLE, 0.2)).lostArea),
  '`cut`': on(shopfront, (pane) => pane.cut(circle(0.2))),
  'A first hit beside 500,000 triangles, a second after loading': () => {
    const { scene, pane } = street(1, hills())
    for (let frame = 0; frame < 60; frame++) GlassWorld.of(scene).update(1 / 60)
    return () => pane.hit(MIDDLE)
  },
  '1,000 frames with the shards of 100 windows at rest': () => {
    const { world } = strewn(100)
    return () => Array.from({ length: QUERIES }, () => world.update(1 / 60))
  },
  '1,000 × `debrisAt` on those shards': () => {
    const { world } = strewn(100)
    return () => Array.from({ length: QUERIES }, (_, i) => world.debrisAt(point(0.3 * i, 0, -0.5), 0.2))
  },
  '100 panes start broken': () => {
    const { scene } = street(100)
    return () => (makeBreakable(scene, { damage: 0.5 }), GlassWorld.of(scene).update(0))
  },
}

export async function play() {
  const rows = []
  const [small, large] = [street(10), street(10_000)]
  for (const [name, query] of Object.entries(QUERY)) {
    const among = (level) => () => timed(() => Array.from({ length: QUERIES }, () => query(level)))
    const { few, many } = await interleave({ few: among(small), many: among(large) }, 9, 2)
    rows.push({
      work: `1,000 × ${name} among 10,000 panes`,
      ours: summarise(many),
      peer: summarise(few),
      peerName: 'among 10',
      target: 0.5,
    })
  }
  const peer = summarise((await interleave({ peer: pinataTime(200) }, 5)).peer)
  for (const [work, setUp] of Object.entries(CALLS)) {
    const { ours } = await interleave({ ours: () => timed(setUp()) }, 5, 3)
    rows.push({ work, ours: summarise(ours), peer, peerName: 'three-pinata, 200', target: 10 })
  }
  return rows
}
