// What holds glass, and what a level's author says of it.
import * as THREE from 'three'
import { blast, GlassMaterial, GlassPane, GlassWindow, makeBreakable, sweep } from 'three-shatter'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { point, slab } from '../support/levels.js'
import { fireAt, FORMS, FRAME, integrityOf, paneOf, person, shopfront, stage } from '../support/play.js'
import { VESSELS } from '../support/vessels.js'

const ground = () => slab([20, 1, 20], [0, 0, 0])
const glassBox = (...size) => new THREE.Mesh(new THREE.BoxGeometry(...size), new GlassMaterial())
const framedOf = (pane) => (pane.hit(pane.toWorld(0.2, 0.2), { hold: true }), pane.network.fracture.options.framed)
const ALL = ['left', 'right', 'bottom', 'top']
const seeThrough = () => new THREE.MeshStandardMaterial({ transparent: true, opacity: 0.3 })

function displayCase(...others) {
  const mesh = glassBox(0.8, 0.6, 0.6).translateY(0.3)
  const staged = stage(mesh, ...others)
  const panes = makeBreakable(mesh)
  const at = (height) => panes.filter((pane) => Math.abs(pane.toWorld(0, 0).y - height) < 0.01)
  return { ...staged, sides: at(0.3), lid: at(0.6)[0] }
}

function table(options) {
  const top = new THREE.Mesh(new THREE.CylinderGeometry(0.5, 0.5, 0.008, 32), new GlassMaterial(options)).translateY(
    0.754,
  )
  const leg = slab([0.08, 0.75, 0.08], [0, 0.75, 0])
  const model = new THREE.Group().add(top, leg)
  return { ...stage(model, ground()), top: paneOf(top), leg, model }
}

test('a pane is framed where something touches it, and all round if nothing does, unless the game says', () => {
  const post = slab([0.1, 2.4, 0.1], [1.06, 2.4, 0])
  const wall = slab([9, 9, 0.2], [0, 6, -0.105])
  const leaning = slab([0.6, 1.8, 0.4], [0, 2, 0.202])
  const cases = [
    [[], ALL],
    [[ground()], ['bottom']],
    [
      [ground(), post],
      ['right', 'bottom'],
    ],
    [[wall], ALL],
    [[leaning], ALL],
  ]
  for (const [things, framed] of cases) {
    for (const form of ['flat', 'slab']) {
      const pane = paneOf(FORMS[form]())
      stage(pane.mesh, ...things)
      expect([framedOf(pane), pane.network.fracture.cracks.some(({ kind }) => kind === 'lead')], form).toEqual([
        framed,
        false,
      ])
    }
  }
  const [curved, told, window] = [
    paneOf(FORMS.curved()),
    shopfront({ framed: ALL }),
    new GlassWindow({ arch: 'pointed' }).translateX(5).translateY(1.08),
  ]
  stage(curved.mesh, told.translateX(-5), window, ground())
  expect([curved, told, window.pane].map(framedOf)).toEqual([['bottom'], ALL, ALL])
})

test.for([true, false])('a lid falls when the sides of its case have gone (on the ground: %s)', (isGrounded) => {
  const { sides, lid, run, events } = displayCase(...(isGrounded ? [ground()] : []))
  sides[0].shatter()
  run(0.1)
  expect(lid.isCracked).toBe(false)
  for (const side of sides) side.knockOut(new THREE.Sphere(side.toWorld(0, 0), 0.28))
  run(0.2)
  expect([
    integrityOf(lid),
    events.destroy.some(({ pane }) => pane === lid),
    events.hit.some(({ pane }) => pane === lid),
  ]).toEqual([0, true, false])
  for (const side of isGrounded ? sides : []) expect(side.hasGlassAt(side.toWorld(0, 0.29))).toBe(false)
})

test('players who each break half of a case agree that its lid falls', () => {
  const players = [displayCase(ground()), displayCase(ground())]
  players.forEach(({ sides }, i) => [sides[2 * i].shatter(), sides[2 * i + 1].shatter()])
  for (let round = 0; round < 3; round++) {
    const sent = players.map(({ events }) => events.change.splice(0).map(({ message }) => JSON.stringify(message)))
    players.forEach(({ world, run }, i) => (sent[1 - i].forEach((text) => world.apply(text)), run(0.1)))
  }
  const [a, b] = players.map(({ lid }) => JSON.stringify(lid.network))
  expect([a === b, integrityOf(players[0].lid), players[0].lid.network.fracture.impacts.length]).toEqual([true, 0, 1])
})

test('a player who has not streamed the frame in gets the shards of one who has', () => {
  const [near, far] = [shopfront(), shopfront()]
  const [host, guest] = [stage(near, ground(), slab([0.03, 2.4, 0.03], [0.3, 2.4, 0.015])), stage(far)]
  blast(point(0, 1, 1), 3, host.scene)
  guest.world.apply(JSON.stringify(host.events.change[0].message))
  expect([JSON.stringify(far.network) === JSON.stringify(near.network), far.pane.options.framed]).toEqual([
    true,
    ['bottom'],
  ])
})

test('a tempered table on a leg comes down at a shot, all but what is on the leg', () => {
  const { top } = table({ glass: 'tempered' })
  top.hit(point(0.3, 0.76, 0), { kind: 'bullet' })
  expect(integrityOf(top)).toBeLessThan(0.04)
})

test('a table falls when its leg is removed, with the bottle on it; but not when its level streams out', () => {
  const { scene, top, leg, model, run } = table()
  const bottle = paneOf(new THREE.Mesh(VESSELS.bottle(), new GlassMaterial()).translateX(0.3).translateY(0.758))
  const chunk = new THREE.Group()
  scene.add(bottle.mesh, chunk)
  for (const step of [() => chunk.attach(leg), () => scene.remove(chunk), () => model.attach(leg)]) (step(), run(0.1))
  expect(top.isCracked).toBe(false)
  leg.removeFromParent()
  run(0.1)
  expect([integrityOf(top), integrityOf(bottle)]).toEqual([0, 0])
})

test('a row of panes stands when its middle goes, and a stack falls when its foot does', () => {
  const row = [-1, 0, 1].map((x) => new GlassPane().translateX(x).translateY(5))
  const bridge = [-1, 0, 1].map((x) =>
    new GlassPane()
      .translateX(x)
      .translateY(9)
      .rotateX(-Math.PI / 2),
  )
  const stack = [0, 1, 2].map((y) => new GlassPane().translateY(y + 0.5))
  const { run } = stage(...row, ...bridge, ...stack, ground())
  for (const pane of [row[1], bridge[1], stack[0]]) pane.shatter()
  run(0.2)
  expect([row, bridge, stack].map((panes) => panes.map(integrityOf))).toEqual([
    [1, 0, 1],
    [1, 0, 1],
    [0, 0, 0],
  ])
})

test.for(['box', 'strip'])('cracks stop at glazing bars that are a %s (seeds 0 to 9)', (kind) => {
  const bar = (width, height) =>
    new THREE.Mesh(
      kind === 'box' ? new THREE.BoxGeometry(width, height, 0.03) : new THREE.PlaneGeometry(width, height),
      new THREE.MeshStandardMaterial(),
    ).translateZ(0.015)
  for (let seed = 0; seed < 10; seed++) {
    const window = new GlassWindow({ width: 1.2, height: 1.4, seed, glass: seed % 2 ? 'laminated' : 'annealed' })
    stage(window.add(bar(0.03, 1.4), bar(1.2, 0.03)).rotateY(seed))
    window.hit(window.toWorld(0.3, 0.3), { strength: 1.5 })
    const points = window.pane.network.fracture.cracks.flatMap(({ kind, points }) => (kind === 'lead' ? [] : points))
    expect(Math.min(...points), `seed ${seed}`).toBeGreaterThan(-0.02)
    expect(Math.min(...points), `seed ${seed}`).toBeLessThan(0.02)
  }
})

test('a slab is as thick as it is modelled, where glass is made so, unless it is told', () => {
  const thicknessOf = (mesh, options) => makeBreakable(mesh, options)[0].options.thickness
  const scaled = glassBox(1, 1, 1)
  scaled.scale.set(2, 1, 0.01)
  expect([0.012, 0.1, 0.0005].map((depth) => thicknessOf(glassBox(1, 1, depth)))).toEqual([0.012, 0.004, 0.004])
  expect([thicknessOf(scaled), thicknessOf(glassBox(1, 1, 0.012), { thickness: 0.006 })]).toEqual([0.01, 0.006])
})

describe('a level', () => {
  const sheet = (name, userData = {}, material = seeThrough()) =>
    Object.assign(new THREE.Mesh(new THREE.PlaneGeometry(), material), { name, userData })
  const factory = (count = 6) =>
    new THREE.Group().add(...Array.from({ length: count }, (_, i) => sheet('Window').translateX(2 * i)))
  const glassIn = (world) => world.panes.map(({ network }) => network.toJSON().checksum)

  test('says in its extras what is glass and how it breaks, as Blender writes them', () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
    onTestFinished(() => warn.mockRestore())
    const opaque = Object.assign(new THREE.MeshStandardMaterial(), { userData: { glass: 'tempered' } })
    const level = new THREE.Group().add(
      sheet('A', { framed: 'left, bottom', collapse: 1 }),
      sheet('B', {}, opaque),
      sheet('C', { breakable: 0 }),
      sheet('D', { hitPoints: 'many', thickness: 0.01 }),
    )
    level.userData.hitPoints = 5
    expect(makeBreakable(level).map(({ mesh, options }) => ({ name: mesh.name, ...options }))).toMatchObject([
      { name: 'A', framed: ['left', 'bottom'], collapse: true, hitPoints: 5 },
      { name: 'B', glass: 'tempered' },
      { name: 'D', hitPoints: 5, thickness: 0.01 },
    ])
    expect(warn.mock.calls).toEqual([[expect.stringMatching(/hitPoints must be.*"D"/)]])
    const vault = Object.assign(shopfront(), { userData: { breakable: false } })
    const { scene } = stage(vault)
    expect([
      fireAt(scene, 0, 1).stoppedBy.object,
      vault.shatter(),
      sweep(person(), point(0, 0, -9), scene, { mass: 80 }).stoppedBy.pane,
    ]).toEqual([vault, null, vault.pane])
  })

  test('starts broken, each pane in its own way and the same for all, with no event, debris or save', () => {
    const [own, other] = [factory(), factory()]
    other.children.reverse()
    const panes = makeBreakable(own, { damage: 0.5 })
    expect(panes.map(({ isCracked }) => isCracked)).not.toContain(false)
    other.userData.damage = 0.5
    makeBreakable(other)
    const [a, b] = [stage(own), stage(other)]
    a.run(1)
    expect(Math.min(...panes.map(({ damage }) => damage))).toBe(0.5)
    expect([new Set(glassIn(a.world)).size, glassIn(b.world).reverse()]).toEqual([6, glassIn(a.world)])
    expect([a.events.crack, a.events.detach, a.events.change, a.world.toJSON().panes]).toEqual([[], [], [], []])
  })

  test('that starts broken takes hits, mends and loads on top of that', () => {
    const [a, b, plain] = [0.3, 0.3, 0].map((damage) => stage(Object.assign(factory(2), { userData: { damage } })))
    for (const { scene } of [a, b, plain]) makeBreakable(scene)
    const [start, empty] = [glassIn(a.world), JSON.stringify(a.world)]
    a.world.panes[0].knockOut(new THREE.Sphere(point(), 0.2))
    a.world.panes[1].reset()
    for (const { message } of a.events.change) for (const { world } of [b, plain]) world.apply(JSON.stringify(message))
    expect([glassIn(b.world), glassIn(plain.world)[0], b.world.panes[1].damage]).toEqual([
      glassIn(a.world),
      glassIn(a.world)[0],
      0,
    ])
    b.world.load(empty)
    b.world.update(FRAME)
    expect(glassIn(b.world)).toEqual(start)
    a.world.panes[0].reset({ damage: 1 })
    expect([a.world.panes[0].damage, integrityOf(a.world.panes[0]) < 0.3]).toEqual([1, true])
  })
})

test('a case falls when its foot is knocked out all round, though its sides hold each other', () => {
  const { sides, lid, run } = displayCase(ground())
  const foot = new THREE.Box3(point(-1, -0.1, -1), point(1, 0.12, 1))
  for (const side of sides.slice(1)) side.knockOut(foot)
  run(0.3)
  expect(integrityOf(lid)).toBe(1)
  sides[0].knockOut(foot)
  run(0.3)
  expect([...sides, lid].map(integrityOf)).toEqual([0, 0, 0, 0, 0])
})

test('the middle of a bridge falls once both of its ends have', () => {
  const tiles = [0, 1, 2, 3].map((x) =>
    new GlassPane()
      .translateX(x)
      .translateY(3)
      .rotateX(-Math.PI / 2),
  )
  const { run } = stage(...tiles, slab([1, 3, 1], [-0.9, 2.998, 0]), slab([1, 3, 1], [3.9, 2.998, 0]))
  const after = (tile) => (tile.shatter(), run(0.2), tiles.map(integrityOf))
  expect([after(tiles[0]), after(tiles[3])]).toEqual([
    [0, 1, 1, 1],
    [0, 0, 0, 0],
  ])
})

test('no lid hovers over sides that start destroyed', () => {
  const { sides, lid, run } = displayCase(ground())
  for (const side of sides) side.reset({ damage: 1 })
  run(0.3)
  expect(integrityOf(lid)).toBe(0)
})

test.for([new THREE.CapsuleGeometry(0.3, 1.2), new THREE.BoxGeometry(0.6, 1.8, 0.6)])(
  'a player against a pane is no bar and no frame',
  (geometry) => {
    const pane = new GlassPane({ width: 0.55, height: 1 }).translateY(1)
    stage(
      pane,
      new THREE.Mesh(geometry, new THREE.MeshStandardMaterial()).translateY(0.9).translateZ(0.305),
      slab([9, 0.5, 9], [0, 0.5, 0]),
    )
    expect([framedOf(pane), pane.network.fracture.cracks.some(({ kind }) => kind === 'lead')]).toEqual([
      ['bottom'],
      false,
    ])
  },
)
