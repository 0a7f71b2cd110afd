// Calls at their usual size and at ten times that. None should cost much more than ten times as much.
import * as THREE from 'three'
import { blast, GlassMaterial, GlassPane, GlassWorld, makeBreakable, shoot } from 'three-shatter'
import { point, slab } from '../support/levels.js'
import { circle, paneOf, shopfront, stage } from '../support/play.js'
import { interleave, summarise, timed } from './measure.js'

const many = (count, make) => Array.from({ length: count }, (_, i) => make(i))
const inRows = (object, i) => object.translateX(1.5 * (i % 20)).translateZ(-2 * Math.floor(i / 20))

function windows(count, options) {
  const material = new GlassMaterial(options)
  const panes = many(count, (i) => inRows(new GlassPane({ material }), i).translateY(0.5))
  panes.forEach((pane, i) => (pane.userData.glassId = i))
  return { panes, ...stage(...panes, slab([400, 1, 400], [0, 0, 0])) }
}

/** Furniture, with a window that has a sticker to every four pieces. */
function model(count) {
  const [wood, paper] = [new THREE.MeshStandardMaterial(), new THREE.MeshStandardMaterial({ name: 'sticker' })]
  const glass = new THREE.MeshStandardMaterial({ name: 'Glass', transparent: true, opacity: 0.3 })
  const parts = [
    () => new THREE.Mesh(new THREE.PlaneGeometry(), glass),
    () => new THREE.Mesh(new THREE.PlaneGeometry(0.2, 0.2), paper).translateZ(0.001),
    ...many(4, (i) => () => new THREE.Mesh(new THREE.BoxGeometry(0.2, 1, 0.2), wood).translateX(0.6).translateY(i)),
  ]
  return new THREE.Group().add(...many(count, (i) => inRows(new THREE.Group().add(...parts.map((part) => part())), i)))
}

/** Each sets up a job of so many times the usual size, and returns its call. */
export const JOBS = {
  'Finding the glass among 300 meshes': (times) => {
    const level = model(50 * times)
    return () => makeBreakable(level)
  },
  'A shot and its next frame among those': (times) => {
    const level = model(50 * times)
    const { scene, run } = stage(level)
    makeBreakable(level)
    run(0.5)
    return () => (shoot(new THREE.Raycaster(point(0.2, 0.2, 1)), scene), run(1 / 60))
  },
  'A cut through 100 points': (times) => {
    const pane = paneOf(shopfront())
    stage(pane.mesh).run(0.1)
    return () => pane.cut(circle(0.6, 100 * times))
  },
  '40 short cuts': (times) => {
    const pane = paneOf(shopfront())
    const points = circle(0.6, 40 * times)
    stage(pane.mesh).run(0.1)
    return () => points.slice(1).forEach((to, i) => pane.cut([points[i], to]))
  },
  'Five lids that lose their support, for a second': (times) => {
    const legs = many(5 * times, (i) => inRows(slab([0.5, 1, 0.5], [0, 1, 0]), i))
    const lids = legs.map((_, i) =>
      inRows(new GlassPane(), i)
        .translateY(1.002)
        .rotateX(-Math.PI / 2),
    )
    const { scene, run } = stage(...legs, ...lids, slab([400, 1, 400], [0, 0, 0]))
    run(0.1)
    return () => (scene.remove(...legs), run(1))
  },
  'A late message after 5 hits': (times) => {
    const [sender, receiver] = many(2, () => windows(1, { glass: 'laminated', hitPoints: 1000 }))
    for (let i = 0; i <= 5 * times; i++)
      sender.panes[0].hit(point(0.45 * Math.sin(1.7 * i), 0.5 + 0.45 * Math.cos(2.3 * i)), { kind: 'bullet' })
    const messages = sender.events.change.map(({ message }) => JSON.stringify(message))
    const [late] = messages.splice(-2, 1)
    for (const message of messages) receiver.world.apply(message)
    receiver.world.update(60)
    return () => receiver.world.apply(late)
  },
  '20 broken panes stream out and back in': (times) => {
    const { panes, scene, world } = windows(20 * times)
    for (const pane of panes) pane.hit(pane.position, { kind: 'bullet' })
    world.update(60)
    return () => (scene.remove(...panes), world.update(0), scene.add(...panes), world.update(0))
  },
  'A blast among the lasting shards of 5 windows': (times) => {
    const { panes, scene, world } = windows(5 * times, { shardLifetime: Infinity })
    for (const pane of panes) pane.shatter()
    for (let second = 0; second < 8; second++) world.update(1)
    return () => (blast(point(0, 0.5, 0), 100, scene), world.update(1 / 60))
  },
  'Saving 20 broken panes': (times) => {
    const { panes, scene, world } = windows(20 * times)
    for (const pane of panes) pane.hit(pane.position, { kind: 'bullet' })
    world.update(60)
    return () => JSON.stringify(GlassWorld.of(scene))
  },
}

/** Ten times the work, and a fifth for noise. */
const MOST_GROWTH = 12

export async function scaling() {
  const rows = []
  for (const [work, setUp] of Object.entries(JOBS)) {
    const { usual, large } = await interleave({ usual: () => timed(setUp(1)), large: () => timed(setUp(10)) }, 3, 1)
    rows.push({
      work: `${work}, × 10`,
      ours: summarise(large),
      peer: summarise(usual),
      peerName: '× 1',
      target: 1 / MOST_GROWTH,
    })
  }
  return rows
}
