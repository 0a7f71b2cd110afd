// Fallen glass as a part of the level.
import * as THREE from 'three'
import { blast, GlassPane, sweep } from 'three-shatter'
import { expect, test } from 'vitest'
import { MOST_QUADS, PiecePool } from '../../packages/glass/src/debris/PiecePool.ts'
import { point, slab, watch } from '../support/levels.js'

function shop(options = { shardLifetime: Infinity }, ...others) {
  const pane = Object.assign(new GlassPane({ seed: 1, ...options }).translateY(1.5), { name: 'front' })
  const scene = new THREE.Scene().add(pane, slab([40, 1, 40], [0, 0, 0]), ...others)
  const seen = watch(scene)
  const near = (radius = 1.5) => seen.world.debrisAt(point(), radius)
  return { ...seen, scene, pane, near }
}

function strewn(...given) {
  const level = shop(...given)
  level.pane.shatter()
  level.run(4)
  return level
}

test.for([Infinity, 1e9])('shards with a lifetime of %f stay, and rest', (shardLifetime) => {
  const { world, near } = strewn({ shardLifetime })
  const before = near()
  world.update(1e4)
  expect([before > 0, near(), world.isAnimating]).toEqual([true, before, false])
})

test('debrisAt finds glass only where and while it lies', () => {
  const { world, near, run } = strewn({})
  expect([near() > 0, world.debrisAt(point(15, 0, 0), 1), world.debrisAt(point(0, 3, 0), 1)]).toEqual([true, 0, 0])
  const { time } = world
  world.time = 0.1
  expect(near()).toBe(0)
  world.time = time
  run(15)
  expect(near()).toBe(0)
  expect(() => world.debrisAt({ x: NaN, y: 0, z: 0 }, 1)).toThrow(/point/)
})

test.for(['load', 'apply'])('lasting shards are there again after `%s`, with no fall to be heard', (call) => {
  const first = strewn()
  const { world, run, near, landings, pieces } = shop()
  world[call](JSON.stringify(first.world))
  run(0.5)
  expect([near(9) / first.near(9), landings.length, pieces.length]).toEqual([expect.closeTo(1, 1), 0, 0])
})

test('a mend clears them away', () => {
  const { pane, run, near } = strewn()
  pane.reset()
  run(0.1)
  expect(near(9)).toBe(0)
})

test('a blast throws what lies near it, but not through a wall', () => {
  const left = (...walls) => {
    const { scene, run, near } = strewn(undefined, ...walls)
    const before = near(0.8)
    blast(point(2, 0.3, 0), 6, scene)
    run(4)
    return near(0.8) / before
  }
  expect([left() < 0.5, left(slab([0.1, 3, 9], [1.8, 3, 0]))]).toEqual([true, 1])
})

test('feet kick it, and a query does not', () => {
  const moved = (mass) => {
    const { scene, world, run } = strewn()
    const places = () => {
      const all = []
      world.litter.forEachNear(point(), 9, (_, place) => all.push(place.x))
      return all
    }
    const before = new Set(places())
    const foot = new THREE.Sphere(point(-1.5, 0.3, 0), 0.3)
    run(1, (seconds) => foot.translate(sweep(foot, point(3, 0, 0), scene, { seconds, mass }).offset))
    run(2)
    return places().filter((x) => !before.has(x)).length
  }
  expect([moved(80) > 3, moved(undefined)]).toEqual([true, 0])
})

test('large shards burst on the floor, and keep their area', () => {
  const { world, pieces } = strewn()
  let [count, area] = [0, 0]
  world.litter.forEachNear(point(), 20, (piece) => (count++, (area += piece.area)))
  expect([count > 1.5 * pieces.length, area]).toEqual([true, expect.closeTo(1, 2)])
})

test('in a full pool, beads give way before the older shards of a shade', () => {
  const pool = new PiecePool()
  const add = (size, quadCount) =>
    pool.add(
      { points: [0, 0, 0], quads: [], quadCount },
      { normal: point(), burst: 0, stain: 0, leftAt: 0, size },
      null,
    )
  const shards = Array.from({ length: 50 }, () => add(0.1, 30))
  const beads = Array.from({ length: MOST_QUADS / 90 }, () => add(0.01, 100))
  expect([shards.some(({ isGone }) => isGone), beads[0].isGone, beads.at(-1).isGone]).toEqual([false, true, false])
})

test('all that a tear frees has left its pane within a second', () => {
  const { pane } = shop({ glass: 'laminated' })
  const results = [0, 1, 2].map((i) => pane.hit(point(0.02 * i, 1.5, 0), { kind: 'blunt', strength: 2 }))
  const times = results.flatMap(({ fallen }) => fallen.map((id) => pane.network.fallTimeOf(id)))
  expect(times.length).toBeGreaterThan(50)
  expect(Math.max(...times)).toBeLessThan(1)
})

test('shards fall when their table is removed', () => {
  const table = slab([6, 0.1, 6], [0, 0.8, 0])
  const { world, run } = strewn(undefined, table)
  const heights = new Set()
  table.removeFromParent()
  run(3)
  world.litter.forEachNear(point(), 20, (_, { y }) => heights.add(Math.abs(y).toFixed(2)))
  expect([...heights]).toEqual(['0.00'])
})

test('debrisAt counts all the dice of a large pane, though fewer are drawn', () => {
  const { near } = strewn({ glass: 'tempered', width: 2, height: 2, shardLifetime: Infinity })
  expect(near(20) / 4).toBeCloseTo(1, 1)
})
