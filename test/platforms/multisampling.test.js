// A multisampled pixel is shaded at its centre, which may lie outside the triangle. Bloom shows any value that runs away there.
import { Effect } from 'postprocessing'
import * as THREE from 'three'
import { GlassPane } from 'three-shatter'
import { GlassShapeEffect, GlassShockwaveEffect, ShatterEffect, StainedGlassEffect } from 'three-shatter/postprocessing'
import { expect, test } from 'vitest'
import { at, busyPicture, createStage, lightUp, point } from '../support/stage.js'

/** Shows light of up to 255 times white as a byte, and NaN as 255. */
const meter = () =>
  new Effect(
    'Meter',
    `void mainImage(const in vec4 color, const in vec2 uv, out vec4 result) {
      result = vec4(vec3(0.0), color.g < 255.0 ? color.g / 255.0 : 1.0);
    }`,
  )

const screen = (effect, act) => () => [[effect()], act]
const GLASS = {
  cracks: screen(
    () => new ShatterEffect(),
    (effect) => effect.hit(at(0.4, 0.5)),
  ),
  dice: screen(
    () => new ShatterEffect({ glass: 'tempered' }),
    (effect) => effect.hit(at(0.4, 0.5)),
  ),
  'the transition': screen(
    () => new ShatterEffect(),
    (effect) => (effect.hit(at(0.4, 0.5)), effect.shatter()),
  ),
  waves: screen(
    () => new GlassShockwaveEffect(),
    (effect) => (effect.emit(at(0.4, 0.5)), effect.emit()),
  ),
  'a shape': screen(
    () => new GlassShapeEffect({ shape: { radius: 60 } }),
    () => {},
  ),
  'a mosaic': screen(
    () => new StainedGlassEffect(),
    (effect) => effect.hit(at(0.4, 0.5)),
  ),
  'falling shards'(scene) {
    const pane = new GlassPane({ autoUpdate: false })
    scene.add(pane)
    return [[], () => (pane.hit(point(), { kind: 'blunt' }), (pane.network.time = 0.2))]
  },
}

test.for(Object.keys(GLASS))('multisampling adds no flare to %s', (name) => {
  const { scene, compose } = createStage({ alpha: true })
  lightUp(scene)
  scene.background = busyPicture()
  const [plain, sampled] = [0, 4].map((multisampling) => {
    const [effects, act] = GLASS[name](scene)
    const { frame } = compose([[...effects, meter()]], { frameBufferType: THREE.HalfFloatType, multisampling })
    frame()
    act(...effects)
    const brightest = ({ data }) => data.reduce((most, value, i) => (i % 4 === 3 ? Math.max(most, value) : most), 0)
    const most = Math.max(...[0.1, 0.15, 0.2].map((delta) => brightest(frame(delta))))
    scene.getObjectByProperty('isGlassPane', true)?.removeFromParent()
    return most
  })
  expect(plain).toBeLessThan(255)
  expect(sampled).toBeLessThanOrEqual(2 * plain + 2)
})
