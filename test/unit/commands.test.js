import * as THREE from 'three'
import { Capsule } from 'three/addons/math/Capsule.js'
import { blast, GlassMaterial, GlassPane, GlassWindow, makeBreakable, sweep } from 'three-shatter'
import { Fracture } from 'three-shatter/fracture'
import { describe, expect, test } from 'vitest'
import { Random } from '#fracture'
import { point } from '../support/levels.js'
import { circle, fireAt, FORMS, FRAME, integrityOf, paneOf, shopfront, stage } from '../support/play.js'
import { VESSELS } from '../support/vessels.js'

const MIDDLE = point(0, 1.2, 0)
const KINDS = ['annealed', 'laminated', 'tempered']
/** Loaded glass whose cracks have not been drawn would only hand its save back. */
const savedAs = ({ network }) => (network.fracture.damage.catchUp(), JSON.stringify(network))
const passes = (shape, scene) => sweep(shape, point(0, 0, -1), scene).stoppedBy === null

const COMMANDS = {
  shatter: (pane) => pane.shatter(),
  knockOut: (pane) => pane.knockOut(new THREE.Sphere(MIDDLE, 0.3)),
  cut: (pane) => pane.cut(circle(0.3)),
  press: (pane) => pane.press(MIDDLE, 5000, 5),
}

describe.for(Object.keys(FORMS))('%s glass', (form) => {
  test.for(Object.keys(COMMANDS))('%s makes a hole, which another player and a save have too', (name) => {
    for (const glass of KINDS) {
      const [own, other, loaded] = [0, 1, 2].map(() => FORMS[form]({ glass }))
      const [played, heard, later] = [own, other, loaded].map((mesh) => stage(mesh))
      const result = COMMANDS[name](paneOf(own))
      expect([result.lostArea > 0.2, passes(new THREE.Sphere(point(0, 1.2, 0.5), 0.27), played.scene)], glass).toEqual([
        true,
        true,
      ])
      for (const { message } of played.events.change) heard.world.apply(JSON.stringify(message))
      later.world.load(JSON.stringify(played.world))
      for (const mesh of [other, loaded]) expect(savedAs(paneOf(mesh)) === savedAs(paneOf(own)), glass).toBe(true)
      expect(Fracture.fromJSON(savedAs(paneOf(own))).integrity).toBeCloseTo(integrityOf(paneOf(own)), 9)
    }
  })

  test.for(KINDS)('shatter brings all of %s down, once, whatever its hit points', (glass) => {
    const pane = paneOf(FORMS[form]({ glass, hitPoints: 50 }))
    const { events } = stage(pane.mesh)
    expect(pane.shatter().faces.length).toBeGreaterThan(20)
    expect([integrityOf(pane), pane.damage, events.destroy.length, pane.shatter()]).toEqual([0, 1, 1, null])
  })

  test('a cut frees its disc and no more, and a knock leaves teeth', () => {
    const [cut, knocked] = [0, 1].map(() => paneOf(FORMS[form]()))
    expect(cut.cut(circle(0.3)).lostArea).toBeCloseTo(Math.PI * 0.09, 1)
    expect(knocked.knockOut(new THREE.Box3(point(-0.3, 0.9, -0.2), point(0.3, 1.5, 0.2))).lostArea).toBeLessThan(2.2)
    expect(knocked.knockOut(new THREE.Sphere(point(0, 1.2, 3), 0.3))).toBeNull()
  })
})

test('knockOut clears all of its shape from glass in any state (seeds 0 to 59)', () => {
  for (let seed = 0; seed < 60; seed++) {
    const random = new Random(seed)
    const pane = shopfront({ seed, glass: KINDS[seed % 3] })
    const near = () => point(random.between(-0.9, 0.9), random.between(0.3, 2.1), random.between(-0.02, 0.02))
    for (let i = 0; i < seed % 4; i++) pane.hit(near(), { kind: i % 2 ? 'blunt' : 'bullet' })
    const capsule = new Capsule(near(), near(), random.between(0.03, 0.2))
    pane.knockOut(capsule)
    const inside = Array.from({ length: 200 }, () =>
      capsule.start
        .clone()
        .lerp(capsule.end, random.between(0, 1))
        .add(
          point()
            .setFromCylindricalCoords(0.7 * capsule.radius, random.between(0, 7), 0)
            .applyAxisAngle(point(1), Math.PI / 2),
        ),
    )
    expect(inside.filter(({ x, y }) => pane.network.fracture.hasGlassAt(x, y - 1.2)).length, `seed ${seed}`).toBe(0)
  }
})

test('a cutter that is dragged round frees its piece as it closes, and an open cut frees only what nothing holds', () => {
  const pane = shopfront()
  const ring = [...circle(0.2), circle(0.2)[0]]
  const losses = ring.slice(1).map((to, i) => pane.cut([ring[i], to]).lostArea)
  expect([Math.max(...losses.slice(0, -1)), losses.at(-1)]).toEqual([0, expect.closeTo(Math.PI * 0.04, 2)])
  for (const ends of [1, 3]) {
    const slash = [point(-ends, 1.2), point(ends, 1.2)]
    expect([shopfront().cut(slash).lostArea, shopfront({ framed: ['bottom'] }).cut(slash).lostArea]).toEqual([
      0,
      expect.closeTo(2.4, 3),
    ])
  }
  expect([pane.cut([point(5, 5), point(6, 6)]), pane.cut([point(0, 0, 9), point(1, 1, 9)])]).toEqual([null, null])
})

test('a sword takes the top off a bottle, from any side', () => {
  for (const angle of [0, 1, 2, 3, 4, 5]) {
    const bottle = paneOf(new THREE.Mesh(VESSELS.bottle(), new GlassMaterial()))
    const end = (sign) => point(0.4 * sign, 0.15, 0).applyAxisAngle(point(0, 1, 0), angle)
    bottle.cut([end(-1), end(1)])
    expect(
      [0.05, 0.25].map((y) => bottle.hasGlassAt(point(0.03, y, 0))),
      `at ${angle}`,
    ).toEqual([true, false])
  }
})

test('a load creaks, cracks step by step, and then drops what stands on it', () => {
  const pane = shopfront()
  const { events } = stage(pane)
  for (let frame = 0; frame < 600; frame++) pane.press(MIDDLE, 20, FRAME)
  expect([events.creak.length, events.crack.length]).toEqual([0, 0])
  const order = []
  for (const type of ['creak', 'crack', 'destroy']) pane.addEventListener(type, () => order.push(type))
  let frames = 0
  while (pane.hasGlassAt(MIDDLE) && frames++ < 600) pane.press(MIDDLE, 80, FRAME)
  expect([order[0], order.at(-1), events.crack.length, events.change.length]).toEqual(['creak', 'destroy', 5, 5])
  expect(frames * FRAME).toBeCloseTo(2.5, 0)
  expect(pane.press(MIDDLE, 80, 1)).toBeNull()
})

test('500 kg goes through diced glass at once, and thick glass bears a person', () => {
  const [diced, thick] = [shopfront({ glass: 'tempered' }), shopfront({ thickness: 0.012 })]
  diced.hit(point(0.8, 0.3), { kind: 'bullet' })
  for (let frame = 0; frame < 3; frame++) diced.press(MIDDLE, 500, FRAME)
  expect([diced.hasGlassAt(MIDDLE), thick.press(MIDDLE, 100, 1000)]).toEqual([false, null])
})

describe('damage adds up', () => {
  test.for([
    [1.2, 1.2],
    [2, 2.4],
  ])('a magazine brings down a window of %d × %d m (seeds 0 to 4)', ([width, height]) => {
    for (let seed = 0; seed < 5; seed++) {
      const pane = new GlassPane({ width, height, seed })
      const { scene, events, run } = stage(pane)
      const random = new Random(seed)
      const damages = Array.from(
        { length: 30 },
        () => (fireAt(scene, random.between(-0.5, 0.5) * width, random.between(-0.5, 0.5) * height), pane.damage),
      )
      run(FRAME)
      expect(damages).toEqual(damages.toSorted((a, b) => a - b))
      expect([damages[2] < 0.3, damages.at(-1), events.destroy.length], `seed ${seed}`).toEqual([true, 1, 1])
      expect(integrityOf(pane), `seed ${seed}`).toBeLessThan(0.35)
    }
  })

  test.for(['annealed', 'tempered'])('a shotgun blows a hole in %s glass, and leaves the rest', (glass) => {
    for (let seed = 0; seed < 5; seed++) {
      const pane = shopfront({ glass, seed })
      const { hits } = fireAt(stage(pane).scene, 0, 1.2, { pellets: 12, spread: 0.05 })
      const lost = pane.network.fracture.area * (1 - integrityOf(pane))
      expect(hits.length).toBeGreaterThan(4)
      expect(lost).toBeGreaterThan(0.05)
      expect(lost).toBeLessThan(1)
    }
  })

  test('feeble knocks never do, and hits that are told to hold drop nothing', () => {
    const [knocked, held] = [shopfront(), shopfront()]
    for (let i = 0; i < 60; i++) {
      knocked.hit(point(0.1 * Math.sin(i), 1.2), { strength: 0.1 })
      held.hit(point(Math.sin(i) / 2, 1.2 + Math.cos(3 * i)), { kind: 'bullet', hold: true })
    }
    expect([knocked.damage < 0.01, held.damage, integrityOf(held)]).toEqual([true, 0.99, 1])
  })

  test.for([...KINDS.map((glass) => ['flat', glass]), ['curved', 'laminated'], ['hollow', 'annealed']])(
    '%s %s glass of ten hit points fails at the tenth shot',
    ([form, glass]) => {
      const pane = paneOf(FORMS[form]({ glass, hitPoints: 10, thickness: 0.03 }))
      const { scene, events } = stage(pane.mesh)
      for (let shot = 1; shot < 10; shot++) {
        const { stoppedBy } = fireAt(scene, 0.01 * shot, 1.2)
        expect([stoppedBy.object, integrityOf(pane), pane.damage]).toEqual([pane.mesh, 1, expect.closeTo(shot / 10, 9)])
      }
      expect([fireAt(scene, 0, 1.2).stoppedBy, pane.damage, events.destroy.length]).toEqual([null, 1, 1])
    },
  )

  test('a blast that takes most of a window destroys it by the next frame, and a load of that tells nobody', () => {
    const { scene, world, events, run } = stage(shopfront({ framed: ['bottom'] }))
    blast(point(0, 1, 0.5), 3, scene)
    run(FRAME)
    const later = stage(shopfront())
    const [pane] = later.world.load(JSON.stringify(world)).loaded
    pane.shatter()
    later.run(FRAME)
    expect([events.destroy.length, pane.damage, later.events.destroy.length]).toEqual([1, 1, 0])
  })
})

describe('healOver', () => {
  test.for(['flat', 'hollow', 'stained'])(
    'mends %s glass at once for everyone, and shows its past running back',
    (form) => {
      const panes = [0, 1].map(() => paneOf(FORMS[form]()))
      const [own, other] = panes.map(({ mesh }) => stage(mesh))
      own.world.addEventListener('change', ({ message }) => other.world.apply(JSON.stringify(message)))
      panes[0].hit(MIDDLE, { kind: 'blunt' })
      for (const { run } of [own, other]) run(12)
      panes[0].healOver(1)
      for (const [pane, { world, events, run }] of [
        [panes[0], own],
        [panes[1], other],
      ]) {
        const left = events.detach.length
        const shown = () => [pane.networkShown.fracture.impacts.length, pane.bursts.size, pane.isAnimating]
        run(0.5)
        expect([pane.isCracked, pane.damage, ...shown()]).toEqual([false, 0, 1, 1, true])
        run(0.6)
        expect(shown()).toEqual([0, 0, false])
        world.time -= 0.5
        run(FRAME)
        expect([...shown(), events.detach.length]).toEqual([1, 1, true, left])
      }
      panes[0].hit(MIDDLE)
      expect(panes[0].networkShown).toBe(panes[0].network)
    },
  )
})

test('clarity is 1 in a hole, high in clear glass, and low through dice, frost, a bruise or a mirror', () => {
  const [holed, diced, bruised] = ['annealed', 'tempered', 'laminated'].map((glass) => shopfront({ glass }))
  for (const pane of [holed, diced, bruised]) pane.hit(MIDDLE, { kind: 'blunt' })
  const mirror = paneOf(new THREE.Mesh(new THREE.PlaneGeometry(), new THREE.MeshStandardMaterial()))
  const corner = point(0.9, 0.1)
  expect([holed.clarityAt(MIDDLE), diced.clarityAt(MIDDLE), mirror.clarityAt(point())]).toEqual([1, 1, 0])
  expect(Math.min(shopfront().clarityAt(MIDDLE), bruised.clarityAt(corner))).toBeGreaterThan(0.85)
  expect(
    Math.max(diced.clarityAt(corner), bruised.clarityAt(MIDDLE), shopfront({ roughness: 0.5 }).clarityAt(MIDDLE)),
  ).toBeLessThan(0.25)
})

test('a GlassWindow has every method of its pane, and a bad call changes nothing', () => {
  const window = new GlassWindow()
  const methods = [
    'hit',
    'shatter',
    'knockOut',
    'cut',
    'press',
    'healOver',
    'reset',
    'hasGlassAt',
    'clarityAt',
    'toPane',
    'toWorld',
    'frameAt',
  ]
  expect(methods.filter((name) => typeof window[name] !== 'function')).toEqual([])
  const bad = [
    [() => window.cut([point()]), /points must be a list of 2/],
    [() => window.cut([point(), point(NaN)]), /each of points/],
    [() => window.knockOut(point()), /shape must be/],
    [() => window.press(point(), -1, 1), /kilograms/],
    [() => window.press(point(), 80), /seconds/],
    [() => window.healOver(), /seconds/],
    [() => window.shatter({ kind: 'blast' }), /no option "kind"/],
    [() => makeBreakable(window, { hitPoints: 0 }), /hitPoints/],
    [() => makeBreakable(window, { damage: 2 }), /damage/],
  ]
  for (const [call, cause] of bad) expect(call).toThrow(cause)
  expect([window.damage, window.shatter().lostArea, window.damage]).toEqual([0, expect.closeTo(2), 1])
})
