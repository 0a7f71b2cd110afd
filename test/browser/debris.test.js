import * as THREE from 'three'
import { GlassMaterial, GlassPane, GlassWorld } from 'three-shatter'
import { expect, test } from 'vitest'
import {
  changes,
  createStage,
  differing,
  lightUp,
  pixelAt,
  pixelOf,
  point,
  textureOf,
  useFreshRenderers,
} from '../support/stage.js'

function setUp(options, parameters) {
  const stage = createStage(parameters)
  lightUp(stage.scene)
  stage.camera.position.set(0, 0.8, 2.4)
  const pane = new GlassPane({ autoUpdate: false, ...options }).translateY(1.2)
  stage.scene.add(pane)
  stage.shoot()
  const events = { crack: [], detach: [], land: [], reset: [] }
  for (const type in events) pane.material.events.addEventListener(type, (event) => events[type].push(event))
  const show = (time) => ((pane.network.time = time), stage.shoot())
  /** What the loose shards add to the picture at a time. */
  const debrisAt = (time) => {
    const frame = show(time)
    const { renderer } = stage
    const draw = renderer.renderBufferDirect
    renderer.renderBufferDirect = (...all) => all[4].name === 'three-shatter debris' || draw.apply(renderer, all)
    const without = stage.shoot()
    renderer.renderBufferDirect = draw
    return changes(frame, without, 2)
  }
  return { ...stage, pane, events, show, debrisAt, plain: stage.shoot() }
}

test('shards fly with the shot, land on the floor, lie flat and fade, all in one draw', () => {
  useFreshRenderers()
  const { pane, events, show, debrisAt, camera, plain, renderer } = setUp({ floor: 0.1, shardLifetime: 3 })
  renderer.getContext().compileShader = () => expect.unreachable('a compile')
  camera.position.set(3, 0.25, 0)
  camera.lookAt(0, 0.12, 0)
  camera.fov = 60
  camera.updateProjectionMatrix()
  const { fallen } = pane.hit(point(0, 1.2, 0), { kind: 'blunt', direction: point(0, 0, -1) })
  expect(show(0.3).draws).toBe(plain.draws + 1)
  expect(debrisAt(0.3).x).toBeGreaterThan(165)
  const lying = debrisAt(2.5)
  expect([lying.count > 0, lying.bottom > 86, lying.top < 92]).toEqual([true, true, true])
  expect([events.crack.length, events.detach.length, events.land.length]).toEqual([1, fallen.length, fallen.length])
  expect(events.land.every(({ position, size, speed }) => position.y === 0.1 && size > 0 && speed > 3)).toBe(true)
  expect(events.detach.every(({ position }) => Math.abs(position.z) < 1e-9 && position.y > 0.7)).toBe(true)
  expect([debrisAt(7).count, show(7).draws]).toEqual([0, plain.draws])
})

test('nothing pops on the frame that shards leave', () => {
  const { pane, show, plain } = setUp({
    growthSpeed: Infinity,
    material: new GlassMaterial({ body: 0.5, color: 0x3366cc }),
  })
  pane.network.time = 1
  const { fallen } = pane.hit(point(0, 1.2, 0), { kind: 'blast' })
  const late = Math.min(...fallen.map((id) => pane.network.fallTimeOf(id)).filter((time) => time > 1))
  const [first, gone] = [show(1), show(50)]
  // Apart from the cracks, the first frame is still the whole pane.
  expect(differing(first, plain, 40)).toBeLessThan(0.4 * differing(gone, plain, 40))
  expect(differing(show(late - 1e-4), show(late + 1e-4), 40)).toBeLessThan(60)
})

test('every hit sprays both sides, by its strength and the light, in the debris draw, and time can be set back', () => {
  const { pane, debrisAt, show, camera, plain, scene } = setUp({ glass: 'laminated' })
  camera.position.set(2, 1.2, 0)
  camera.lookAt(0, 1.2, 0)
  const sprayOf = (strength) => {
    pane.reset()
    pane.network.time = 0
    pane.hit(point(0, 1.2, 0), { strength, hold: true })
    return debrisAt(0.2)
  }
  const [weak, strong] = [0.3, 3].map(sprayOf)
  expect(strong.count).toBeGreaterThan(3 * weak.count)
  expect(strong.left).toBeLessThan(145)
  expect(strong.right).toBeGreaterThan(175)
  const early = show(0.2)
  expect([early.draws, show(2).draws]).toEqual([plain.draws + 1, plain.draws])
  expect(differing(show(0.2), early)).toBe(0)
  scene.background.set(0)
  scene.remove(...scene.children.filter(({ isLight }) => isLight))
  expect(debrisAt(0.2).count).toBe(0)
  lightUp(scene)
  pane.material.spray = 0
  expect(sprayOf(3).count).toBe(0)
})

test('shards stay behind when their pane moves, and keep its layers', () => {
  const { pane, debrisAt, camera, shoot } = setUp()
  pane.hit(point(0, 1.2, 0), { kind: 'blunt' })
  const before = debrisAt(2)
  pane.position.x = 30
  expect(debrisAt(2).points).toEqual(before.points)

  pane.reset()
  pane.position.x = 0
  pane.layers.set(3)
  const hidden = shoot()
  pane.hit(point(0, 1.2, 0), { kind: 'blunt' })
  pane.network.update(0.3)
  expect(differing(shoot(), hidden)).toBe(0)
  camera.layers.enable(3)
  expect(shoot().draws).toBe(2)
})

test('shards of clear glass and of six stained ones are one draw, each in its own colours', async () => {
  useFreshRenderers()
  const { scene, pane: clear, shoot, renderer, camera, loseContext } = setUp({ shardLifetime: 99 }, { width: 480 })
  const colors = [1, 2, 4, 3, 5, 6].map((bits) => [1, 2, 4].map((bit) => (bits & bit ? 255 : 0)))
  const panes = colors.map((color, i) => {
    const source = i > 0 ? { map: textureOf(4, () => color) } : { palette: ['red'] }
    const mosaic = { ...source, tiles: 5, randomColorBias: 0 }
    return new GlassPane({ width: 0.6, height: 0.6, autoUpdate: false, mosaic })
  })
  panes.forEach((pane, i) => scene.add(pane.translateX(0.9 * (i < 3 ? i - 3 : i - 2)).translateY(1.2)))
  const whole = (shoot(), shoot())
  renderer.getContext().compileShader = () => expect.unreachable('a compile')
  for (const pane of [clear, ...panes]) {
    pane.hit(pane.position, { kind: 'blast' })
    pane.network.time = 0.03
  }
  shoot()
  expect(shoot().draws).toBe(whole.draws + 1)

  for (const pane of [clear, ...panes]) pane.visible = false
  const frame = shoot()
  const strongest = ({ position }) => {
    const [x, y] = pixelOf(position, camera, frame)
    const sums = [0, 0, 0]
    for (let i = 0; i < 121; i++) {
      const pixel = pixelAt(frame, (x - 5 + (i % 11)) / frame.width, (y - 5 + i / 11) / frame.height)
      for (const channel of [0, 1, 2]) sums[channel] += pixel[channel]
    }
    return sums.map((sum) => (sum > 0.5 * Math.max(...sums) ? 255 : 0))
  }
  expect([clear, ...panes].map(strongest)).toEqual([[255, 255, 255], ...colors])
  delete renderer.getContext().compileShader
  await loseContext()
  expect(differing(shoot(), frame)).toBe(0)
})

test('shards of clear glass look the same beside stained and frosted glass', () => {
  const { scene, pane, show } = setUp()
  pane.hit(point(0, 1.2, 0), { kind: 'blunt' })
  const alone = show(0.3)
  for (const options of [{ mosaic: {} }, { roughness: 0.6 }]) {
    const other = new GlassPane({ material: new GlassMaterial(options) }).translateX(50)
    scene.add(Object.assign(other, { frustumCulled: false }))
  }
  show(0.3)
  expect(differing(show(0.3), alone, 1)).toBe(0)
})

test('a tempered pane comes down as a rain of dice, and a reset clears it all', () => {
  const { pane, debrisAt, events, plain, shoot, camera } = setUp({ glass: 'tempered', collapse: true })
  pane.hit(point(0, 1.2, 0))
  expect(debrisAt(0.8).count).toBeGreaterThan(1500)
  expect(debrisAt(3).top).toBeLessThan(pixelOf(point(0, 0.4, 0), camera, plain)[1])
  expect(events.detach.length).toBeGreaterThan(500)
  pane.reset()
  expect([differing(shoot(), plain), events.reset.length]).toEqual([0, 1])
})

test('20 panes take 6 hits each in one frame, and their shards are one draw', () => {
  const { scene, shoot, pane: first, debrisAt } = setUp({}, { width: 160, height: 90 })
  first.hit(point(0, 1.2, 0), { kind: 'blunt' })
  expect(debrisAt(2).count).toBeGreaterThan(0)
  const panes = Array.from({ length: 20 }, (_, i) =>
    new GlassPane({
      glass: ['annealed', 'laminated', 'tempered'][i % 3],
      collapse: true,
      autoUpdate: false,
      material: first.material,
    }).translateX(20 + i),
  )
  scene.add(...panes)
  for (const pane of panes) {
    pane.frustumCulled = false
    for (let i = 0; i < 6; i++)
      pane.hit(point(pane.position.x + 0.15 * i - 0.4, 0.3 - 0.1 * i, 0), { kind: i % 2 ? 'stone' : 'bullet' })
    pane.network.time = 3
  }
  expect([shoot().draws, debrisAt(2).count > 0]).toEqual([22, true])
})

test('a volley starts over a few frames and ends as the same picture, unless the caller owns the clock', () => {
  const play = (autoUpdate) => {
    const { scene, camera, shoot } = createStage({ width: 200, height: 160 })
    lightUp(scene)
    camera.position.z = 4.5
    const material = new GlassMaterial({ glass: 'laminated' })
    const panes = Array.from({ length: 20 }, (_, i) =>
      new GlassPane({ material, autoUpdate }).translateX((i % 5) - 2).translateY(Math.floor(i / 5) - 1.5),
    )
    const world = GlassWorld.of(scene.add(...panes))
    const step = () => {
      for (const { network } of autoUpdate ? [] : panes) network.update(0.05)
      world.update(0.05)
    }
    shoot()
    for (const pane of panes) for (const x of [-0.2, 0.2]) pane.hit(point(x).add(pane.position), { hold: true })
    step()
    const first = shoot()
    for (let frame = 0; frame < 45; frame++) step()
    return [first, shoot()]
  }
  const [[exact, exactLater], [first, last]] = [false, true].map(play)
  expect(differing(first, exact, 3)).toBeGreaterThan(500)
  expect(differing(last, exactLater)).toBe(0)
})

test('a save of many panes is drawn over a few frames, which a loop that draws on demand waits for', () => {
  const level = (autoUpdate) => {
    const stage = createStage({ width: 200, height: 160 })
    lightUp(stage.scene)
    stage.camera.position.z = 4.5
    const material = new GlassMaterial({ glass: 'laminated' })
    const panes = Array.from({ length: 20 }, (_, i) =>
      new GlassPane({ material, autoUpdate }).translateX((i % 5) - 2).translateY(Math.floor(i / 5) - 1.5),
    )
    return { ...stage, panes, world: GlassWorld.of(stage.scene.add(...panes)) }
  }
  const [played, exact, spread] = [false, false, true].map(level)
  for (const pane of played.panes) pane.hit(pane.position)
  for (const { world } of [exact, spread]) world.load(JSON.stringify(played.world))
  const whole = exact.shoot()
  const frames = [spread.shoot()]
  while (spread.world.isAnimating && frames.length < 50) frames.push(spread.shoot())
  expect(frames.length).toBeGreaterThan(2)
  expect(frames.length).toBeLessThan(20)
  expect(differing(frames.at(-1), whole)).toBe(0)
})

test('a far pane looks the same whichever density map it has, and after a lost context', async () => {
  useFreshRenderers()
  const { scene, camera, shoot, loseContext } = createStage({ width: 96, height: 96 })
  lightUp(scene)
  const holder = scene.add(new THREE.Group()).children.at(-1)
  const panes = [0, 1, 2, 3].map(() => new GlassPane({ glass: 'laminated', autoUpdate: false }))
  camera.position.z = 3
  const frames = panes.map((pane) => {
    pane.hit(point(0.1), { kind: 'blunt', hold: true })
    pane.network.time = 9
    holder.clear().add(pane)
    return shoot()
  })
  expect(differing(frames[0], (holder.clear(), shoot()), 8)).toBeGreaterThan(100)
  holder.add(panes[3])
  await loseContext()
  for (const frame of [...frames.slice(1), shoot()]) expect(differing(frame, frames[0])).toBe(0)
})

test('damage and shards survive a lost context', async () => {
  useFreshRenderers()
  const { pane, show, loseContext } = setUp()
  pane.hit(point(0, 1.2, 0), { kind: 'blunt' })
  const before = show(0.4)
  await loseContext()
  expect(differing(show(0.4), before)).toBe(0)
})

test('dispose frees what a pane owns and nothing that it was lent, and the pane still draws', () => {
  useFreshRenderers()
  const { scene, renderer, shoot } = createStage()
  lightUp(scene)
  const lent = new THREE.MeshPhysicalMaterial()
  scene.add(new THREE.Mesh(new THREE.PlaneGeometry(0.01, 0.01), lent))
  shoot()
  const empty = { ...renderer.info.memory }
  const material = new GlassMaterial()
  const [own, borrower] = [{}, { material }].map((options) => new GlassPane({ autoUpdate: false, ...options }))
  scene.add(own, borrower)
  for (const pane of [own, borrower]) pane.hit(point(0.1), { hold: pane === borrower })
  own.network.time = borrower.network.time = 50
  const before = shoot()
  let isDisposed = false
  material.addEventListener('dispose', () => (isDisposed = true))
  own.dispose()
  borrower.dispose()
  expect(isDisposed).toBe(false)
  material.dispose()
  expect(renderer.info.memory).toEqual(empty)
  expect(differing(shoot(), before)).toBe(0)
})
