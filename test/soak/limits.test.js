// Many hits, and what they leave on the GPU.
import { GlassMaterial, GlassPane } from 'three-shatter'
import { Random } from '#fracture'
import { expect, test } from 'vitest'
import { mean } from '../support/measures.js'
import { createStage, lightUp, point, useFreshRenderers } from '../support/stage.js'
import { countUploads } from '../support/uploads.js'

function setUp(parameters) {
  const stage = createStage(parameters)
  lightUp(stage.scene)
  return stage
}

test.for(['annealed', 'laminated', 'tempered'])(
  'the 60th bullet in %s glass uploads at most 1.5 times the 2nd (seeds 0 to 4)',
  (glass) => {
    useFreshRenderers()
    const { scene, renderer, camera } = setUp({ width: 4, height: 4 })
    const takeBytes = countUploads(renderer.getContext())
    const material = new GlassMaterial({ glass })
    const runs = [0, 1, 2, 3, 4].map((seed) => {
      const pane = new GlassPane({ width: 2, height: 1.5, seed, material, autoUpdate: false })
      const random = new Random(seed)
      const bytes = []
      scene.add(pane)
      while (bytes.length < 60) {
        // Dice would come down by the 14th full bullet, and the rest would only chip teeth.
        const strength = glass === 'tempered' && bytes.length > 0 ? 0.3 : 1
        if (!pane.hit(point(random.between(-1, 1), random.between(-0.75, 0.75)), { kind: 'bullet', strength })) continue
        renderer.render(scene, camera)
        bytes.push(takeBytes())
      }
      pane.reset()
      renderer.render(scene, camera)
      scene.remove(pane)
      return bytes
    })
    const [second, sixtieth] = [1, 59].map((hit) => mean(runs.map((bytes) => bytes[hit])))
    expect(sixtieth / second).toBeLessThanOrEqual(1.5)
  },
)

test('1,000 cycles of breaking and mending leave the GPU and the scene as they were', () => {
  useFreshRenderers()
  const { renderer, scene, camera } = setUp({ width: 16, height: 16 })
  const pane = new GlassPane({ autoUpdate: false }).translateY(1.2)
  camera.position.set(0, 0.8, 2.4)
  scene.add(pane)
  const gl = renderer.getContext()
  const allocate = gl.texStorage2D.bind(gl)
  let largest = 0
  gl.texStorage2D = (...args) => ((largest = Math.max(largest, args[3] * args[4])), allocate(...args))
  const usage = () => ({
    ...renderer.info.memory,
    programs: renderer.info.programs.length,
    children: scene.children.length,
  })
  let early
  for (let cycle = 0; cycle < 1000; cycle++) {
    pane.hit(point(((cycle * 0.618) % 1) * 0.6 - 0.3, 1.2, 0), { kind: cycle % 4 ? 'bullet' : 'stone' })
    pane.network.update(0.3)
    renderer.render(scene, camera)
    pane.reset()
    if (cycle === 20) early = usage()
  }
  expect(usage()).toEqual(early)
  expect(largest).toBeLessThanOrEqual(4 * 65_536)
})
