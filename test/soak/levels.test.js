import * as THREE from 'three'
import { blast, GlassMaterial, GlassPane, GlassWorld } from 'three-shatter'
import { GlassAudio } from 'three-shatter/audio'
import { expect, test } from 'vitest'
import { survivors } from '../support/collect.js'
import { createStage, point, useFreshRenderers } from '../support/stage.js'

test.for(['disposed', 'only dropped'])('200 levels that are %s leave the heap and the GPU flat', async (ending) => {
  useFreshRenderers()
  const { renderer } = createStage({ width: 16, height: 16 })
  const gl = renderer.getContext()
  const [material, stained] = [new GlassMaterial({ backdrop: true }), new GlassMaterial({ mosaic: { tiles: 3 } })]
  const geometry = new THREE.PlaneGeometry()
  const audio = new GlassAudio()
  let allocations = 0
  for (const name of ['texStorage2D', 'texStorage3D'])
    gl[name] = (...all) => (allocations++, WebGL2RenderingContext.prototype[name].apply(gl, all))
  const play = () => {
    const panes = [material, stained].map((material) =>
      ending === 'disposed' ? new GlassPane({ material }) : new THREE.Mesh(geometry, material),
    )
    panes[1].position.z = -0.1
    const camera = new THREE.PerspectiveCamera().translateZ(2)
    const scene = new THREE.Scene().add(camera, ...panes)
    audio.listen(GlassWorld.of(scene))
    blast(point(0, 0, 1), 3, scene)
    GlassWorld.of(scene).update(0.2)
    renderer.render(scene, camera)
    if (ending === 'disposed') for (const pane of panes) pane.dispose()
    return new WeakRef(scene)
  }
  const usageAfter = async (levels) => {
    const alive = await survivors(Array.from({ length: levels }, play))
    const counts = { allocations, ...renderer.info.memory, programs: renderer.info.programs.length }
    return { alive, counts, megabytes: performance.memory.usedJSHeapSize / 2 ** 20 }
  }
  // As many as later, so that the engine's tables and compiled code have reached their size.
  const early = await usageAfter(200)
  const late = await usageAfter(200)
  expect(late.counts).toEqual(early.counts)
  // three itself remembers the last camera that it drew with.
  expect(late.alive).toBeLessThanOrEqual(1)
  expect(late.megabytes - early.megabytes).toBeLessThan(1.5)
})
