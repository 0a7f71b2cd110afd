// A small WebGPURenderer for pixel tests, on 'webgpu', in its 'compatibility' mode, or on its WebGL 'fallback'.
import * as THREE from 'three'
import { RenderPipeline, WebGPURenderer } from 'three/webgpu'
import { expect, onTestFinished, vi } from 'vitest'
import { nextFrame } from './stage.js'

export const [WIDTH, HEIGHT] = [256, 144]

/** The test fails if anything is logged as an error or a warning. */
export async function setUp(backend, parameters) {
  if (backend === 'compatibility') withholdCoreFeatures()
  const renderer = await new WebGPURenderer({ forceWebGL: backend === 'fallback', alpha: false, ...parameters }).init()
  expect(Boolean(renderer.backend.isWebGPUBackend)).toBe(backend !== 'fallback')
  expect(Boolean(renderer.backend.compatibilityMode)).toBe(backend === 'compatibility')
  renderer.setSize(WIDTH, HEIGHT)
  renderer.info.autoReset = false
  const logs = [vi.spyOn(console, 'error'), vi.spyOn(console, 'warn')]
  onTestFinished(() => {
    const logged = logs.flatMap(({ mock }) => mock.calls.map(String)).filter((line) => !/\(MRT\) blending/.test(line))
    for (const log of logs) log.mockRestore()
    renderer.dispose()
    expect(logged.length, logged.slice(0, 2).join('\n')).toBe(0)
  })
  const scene = new THREE.Scene()
  const camera = new THREE.PerspectiveCamera(50, WIDTH / HEIGHT, 0.1, 50).translateZ(1.6)
  const reader = new OffscreenCanvas(WIDTH, HEIGHT).getContext('2d', { willReadFrequently: true })
  async function shoot(draw = () => renderer.render(scene, camera)) {
    await nextFrame()
    renderer.info.reset()
    draw()
    reader.drawImage(renderer.domElement, 0, 0)
    return {
      data: reader.getImageData(0, 0, WIDTH, HEIGHT).data,
      width: WIDTH,
      height: HEIGHT,
      draws: renderer.info.render.drawCalls,
    }
  }
  const pipe = (node) => {
    const pipeline = new RenderPipeline(renderer, node)
    return () => shoot(() => pipeline.render())
  }
  return { renderer, scene, camera, shoot, pipe }
}

/** As on many Android phones. */
function withholdCoreFeatures() {
  const { requestDevice } = GPUAdapter.prototype
  vi.spyOn(GPUAdapter.prototype, 'requestDevice').mockImplementation(function ({ requiredFeatures, ...rest }) {
    GPUAdapter.prototype.requestDevice.mockRestore()
    return requestDevice.call(this, {
      ...rest,
      requiredFeatures: requiredFeatures.filter((name) => !name.startsWith('core')),
    })
  })
}
