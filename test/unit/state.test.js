// Saves meet panes and effects, and options meet mistakes.
import * as THREE from 'three'
import {
  blast,
  CrackNetwork,
  GlassMaterial,
  GlassPane,
  GlassWindow,
  makeBreakable,
  shoot,
  StainedGlassLight,
} from 'three-shatter'
import { GlassAudio } from 'three-shatter/audio'
import { Fracture } from 'three-shatter/fracture'
import { GlassShapeEffect, GlassShockwaveEffect, ShatterEffect, StainedGlassEffect } from 'three-shatter/postprocessing'
import { describe, expect, test } from 'vitest'
import { WINDOWS } from '../support/meshes.js'

const point = (x = 0, y = 0, z = 0) => new THREE.Vector3(x, y, z)

function saveOf(options) {
  const network = new CrackNetwork({ width: 1, height: 1, ...options })
  network.hit({ x: 0.02, y: 0.01, hold: true })
  return network.toJSON()
}

test.for(['plane', 'arch', 'thin box', 'windscreen'])(
  'the axes of a shared %s do not depend on which mesh is fitted first',
  (name) => {
    const fitted = (order) => {
      const geometry = WINDOWS[name]()
      const meshes = [0, 1, 2].map(() => new THREE.Mesh(geometry, new GlassMaterial()))
      meshes[1].rotation.z = Math.PI / 2
      meshes[2].scale.set(3, 0.5, 1)
      for (const i of order) makeBreakable(meshes[i])
      return meshes
        .map((mesh) => makeBreakable(mesh)[0])
        .map((pane) => [pane.network.fracture.options, pane.toWorld(0, 0.2).sub(pane.toWorld(0, 0))])
    }
    expect(fitted([2, 1, 0])).toEqual(fitted([0, 1, 2]))
    for (const [, up] of fitted([1, 0, 2])) expect(up.angleTo(THREE.Object3D.DEFAULT_UP)).toBeLessThan(0.7)
  },
)

describe('loaded damage', () => {
  const SHAPE = { width: 300, height: 200, radius: 20 }
  const REGION = { x: 0.1, y: 0.3, width: 0.5, height: 0.4 }
  const struck = (effect) => (effect.hit(new THREE.Vector2(0.5, 0.5)), effect.network.toJSON())
  const OWNERS = {
    shape: (network) => new GlassShapeEffect({ shape: SHAPE, network }),
    region: (network) => new ShatterEffect({ region: REGION, network }),
    'stained screen': (network) => new StainedGlassEffect({ tiles: 6, network }),
    'stained pane': (network) => new GlassPane({ mosaic: { tiles: 6 }, network }),
  }

  describe.for(Object.keys(OWNERS))('in a %s', (name) => {
    test.for([
      [
        'its own',
        () => (name === 'stained pane' ? saveOf({ mosaic: { tiles: 6 } }) : struck(OWNERS[name](new CrackNetwork()))),
      ],
      ['clear glass', () => saveOf()],
      ['other lead', () => saveOf({ mosaic: { tiles: 3 } })],
    ])('is kept through the next hit, from a save of %s', ([, make]) => {
      const save = make()
      const owner = OWNERS[name](CrackNetwork.fromJSON(save))
      expect(owner.network.toJSON()).toEqual(save)
      owner.hit(owner.isGlassPane ? point(0.2) : new THREE.Vector2(0.55, 0.55))
      expect(owner.network.fracture.impacts).toHaveLength(2)
    })
  })

  test('lies where it did in its region, and a region still bounds a save of the whole screen', () => {
    const first = OWNERS.region(new CrackNetwork())
    const [own, whole] = [struck(first), struck(new ShatterEffect())].map((save) =>
      OWNERS.region(CrackNetwork.fromJSON(save)),
    )
    const place = new THREE.Vector2(0.2, 0.6)
    const [expected, found] = [first, own].map((effect) => effect.hit(place).impact)
    expect([found.x, found.y]).toEqual([expect.closeTo(expected.x, 5), expect.closeTo(expected.y, 5)])
    expect(whole.hit(new THREE.Vector2(0.9, 0.9))).toBeNull()
  })

  test('is refused by an effect that asks for other glass', () => {
    const network = CrackNetwork.fromJSON(saveOf())
    expect(() => new ShatterEffect({ network, glass: 'tempered' })).toThrow(/glass must be that of the network's save/)
    expect(network.fracture.impacts).toHaveLength(1)
  })

  test('of another size or shape is refused by a pane, which names both and stays as it was', () => {
    const pane = new GlassPane({ width: 2, height: 1.5 })
    pane.hit(point())
    const before = pane.network.toJSON()
    expect(() => pane.network.load(saveOf())).toThrow(/1 × 1 m .* 2 × 1.5 m/)
    expect(() => pane.network.load(saveOf({ outline: [-1, -0.75, 1, -0.75, 0, 0.75] }))).toThrow(/1.5 m².*3 m²/)
    expect(() => pane.network.reset({ width: 5, growthSpeed: 1 })).toThrow(/5 × 1.5 m/)
    expect([pane.network.toJSON(), pane.network.growthSpeed]).toEqual([before, 7])
  })

  test('opens on a scaled pane, at the size it has or the size it was made', () => {
    const pane = new GlassPane()
    pane.scale.set(6, 2, 1)
    pane.network.load(saveOf({ width: 6, height: 2 }))
    expect(pane.pane.toWorld(3, 1).toArray()).toEqual([3, 1, 0])
    pane.network.load(saveOf())
    expect(pane.pane.toWorld(0.5, 0.5).toArray()).toEqual([3, 1, 0])
  })
})

test('reset applies every option, and they outlast the next hit', () => {
  const pane = new GlassPane()
  pane.reset({ floor: 2, shardLifetime: 1, growthSpeed: 3, autoUpdate: false, glass: 'laminated' })
  pane.hit(point())
  const { growthSpeed, autoUpdate, fracture } = pane.network
  expect([pane.pane.debrisSettings, growthSpeed, autoUpdate, fracture.settings.glass]).toEqual([
    { floor: 2, shardLifetime: 1 },
    3,
    false,
    'laminated',
  ])
  expect(() => pane.reset({ floor: NaN })).toThrow(/floor/)
  expect(pane.pane.isCracked).toBe(true)
})

test('an option that is undefined is as good as none', () => {
  for (const Effect of [ShatterEffect, StainedGlassEffect]) {
    const [given, none] = [{ hold: undefined, radius: undefined, kind: undefined }, {}].map((options) =>
      new Effect({ seed: undefined }).hit(undefined, { strength: 3, ...options }),
    )
    expect(given.lostArea).toBe(none.lostArea)
  }
  const material = new GlassMaterial({ glass: 'laminated' })
  expect(new GlassPane({ material, glass: undefined }).network.fracture.settings.glass).toBe('laminated')
})

test('a pane gives the rest of its options to its own material, and refuses them with one that it is lent', () => {
  const { material } = new GlassWindow({ color: 'red', roughness: 0.4, twist: 0.5, edgeColor: 'blue' }).pane
  expect(material).toMatchObject({
    color: new THREE.Color('red'),
    roughness: 0.4,
    twist: 0.5,
    edgeColor: new THREE.Color('blue'),
  })
  expect(() => new GlassPane({ material, color: 'green' })).toThrow(/no option "color"/)
})

const MISTAKE = { glas: 'tempered' }
const mesh = () => new THREE.Mesh(new THREE.PlaneGeometry())

test.for([
  ...[
    Fracture,
    CrackNetwork,
    GlassPane,
    GlassWindow,
    StainedGlassLight,
    GlassAudio,
    ShatterEffect,
    GlassShockwaveEffect,
    GlassShapeEffect,
    StainedGlassEffect,
  ].map((Class) => [Class.name, (options) => new Class(options)]),
  ['a mosaic', (mosaic) => new GlassMaterial({ mosaic })],
  ['makeBreakable', (options) => makeBreakable(mesh(), options)],
  ['Fracture.hit', (options) => new Fracture().hit({ x: 0, y: 0, ...options })],
  ['GlassPane.hit', (options) => new GlassPane().hit(point(), options)],
  ['GlassPane.reset', (options) => new GlassPane().reset(options)],
  ['shoot', (options) => shoot(new THREE.Raycaster(), [], options)],
  ['blast', (options) => blast(point(), 1, [], options)],
  ['ShatterEffect.hit', (options) => new ShatterEffect().hit(undefined, options)],
  ['cascade', (options) => new ShatterEffect().cascade(2, options)],
  ['shatter', (options) => new ShatterEffect().shatter(options)],
  ['usePreset', (options) => new ShatterEffect().usePreset(options)],
  ['emit', (options) => new GlassShockwaveEffect().emit(undefined, options)],
])('%s names an option that it does not have', ([, call]) => {
  expect(() => call(MISTAKE)).toThrow(/three-shatter: there is no option "glas"/)
})

test.for([
  [/hit must be an object/, () => new Fracture().hit(null)],
  [/hit must be an object/, () => new CrackNetwork().hit()],
  [/intersection must be one result of a raycast, but is a list/, () => new GlassMaterial().hit([{}])],
  [/objects must be an Object3D/, () => blast(point(), 1)],
  [/objects must be an Object3D/, () => shoot(new THREE.Raycaster(), { scene: mesh() })],
  [/raycaster must be/, () => shoot(point(), [])],
  [/centre must be/, () => blast(null, 1, [])],
  [/point must be/, () => new GlassPane().hit()],
  [/options must be/, () => new GlassPane().hit(point(), 'bullet')],
  [/options must be/, () => new GlassPane(null)],
  [/options must be/, () => new ShatterEffect(null)],
  [/places must be/, () => new ShatterEffect().cascade()],
  [/network must be/, () => new GlassPane({ network: saveOf() })],
  [/material must be/, () => new GlassPane({ material: mesh().material })],
  [/source must be/, () => new GlassAudio().listen(undefined)],
])('the wrong kind of argument is named: %s', ([cause, call]) => {
  expect(call).toThrow(cause)
})

test.for([
  ['disposed', (hud) => hud.dispose()],
  ['removed', (hud) => hud.remove(hud.shapes[0])],
  ['given another network', (hud) => (hud.network = new CrackNetwork())],
])('a fall and a healing settle when their shape is %s', async ([, end]) => {
  for (const start of [(hud) => hud.shatter(), (hud) => hud.cracks.healOver(9)]) {
    const hud = new GlassShapeEffect({ network: new CrackNetwork() })
    hud.hit()
    const waits = [start(hud)]
    waits.push(waits[0].then(() => {}))
    end(hud)
    const outcome = await Promise.race([
      Promise.all(waits).then(() => 'settled'),
      new Promise((resolve) => setTimeout(resolve, 0, 'pending')),
    ])
    expect(outcome).toBe('settled')
  }
})
