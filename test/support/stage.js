// A small renderer for pixel tests, and the ways of comparing what it draws.
import { EffectComposer, EffectPass, RenderPass } from 'postprocessing'
import * as THREE from 'three'
import { expect, onTestFinished, vi } from 'vitest'

export const at = (x, y) => new THREE.Vector2(x, y)
export const point = (x = 0, y = 0, z = 0) => new THREE.Vector3(x, y, z)

/** A software driver takes seconds over each new context's shaders, so tests take turns with these. */
const idle = []
let wantsFresh = false

/** For a test that counts what a renderer compiles, holds or uploads, or that loses its context. */
export function useFreshRenderers() {
  wantsFresh = true
  onTestFinished(() => void (wantsFresh = false))
}

/** Undoes what a test may have set. */
function tidy(renderer) {
  const gl = renderer.getContext()
  for (const name of Object.keys(gl)) delete gl[name]
  Object.assign(renderer, { autoClear: true, localClippingEnabled: false, clippingPlanes: [] })
  Object.assign(renderer, { toneMapping: THREE.NoToneMapping, outputColorSpace: THREE.SRGBColorSpace })
  renderer.shadowMap.enabled = false
  renderer.setRenderTarget(null)
  renderer.setClearColor(0, 1)
  renderer.domElement.removeAttribute('style')
}

/** The test fails if anything is logged as an error, or if GL reports one. */
export function createStage({ width = 320, height = 180, pixelRatio = 1, ...parameters } = {}) {
  const isShared = !wantsFresh && Object.keys(parameters).length === 0
  const renderer = (isShared && idle.pop()) || new THREE.WebGLRenderer(parameters)
  renderer.setPixelRatio(pixelRatio)
  renderer.setSize(width, height)
  renderer.info.autoReset = false
  const gl = renderer.getContext()
  const errors = vi.spyOn(console, 'error')
  onTestFinished(() => {
    const [logged, glError] = [errors.mock.calls.map(String), gl.getError()]
    errors.mockRestore()
    renderer.domElement.remove()
    // Before r187, each network that has been drawn keeps one of a context's few binding points.
    if (isShared && Number(THREE.REVISION) >= 187) idle.push((tidy(renderer), renderer))
    else renderer.forceContextLoss()
    expect(logged).toEqual([])
    expect([gl.NO_ERROR, gl.CONTEXT_LOST_WEBGL]).toContain(glError)
  })
  const camera = new THREE.PerspectiveCamera(50, width / height, 0.02, 200)
  camera.position.z = 1.6
  const scene = new THREE.Scene()

  /** Draws, and returns the canvas's pixels with the number of draws it took. */
  function shoot(draw = () => renderer.render(scene, camera)) {
    renderer.info.reset()
    draw()
    const { width, height } = renderer.domElement
    const data = new Uint8Array(4 * width * height)
    renderer.setRenderTarget(null)
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, data)
    return { data, width, height, draws: renderer.info.render.calls }
  }

  /** A composer with one EffectPass for each list of effects. `frame` draws it after `delta` seconds. */
  function compose(passes, options = { frameBufferType: THREE.HalfFloatType }) {
    const composer = new EffectComposer(renderer, options)
    composer.addPass(new RenderPass(scene, camera))
    for (const effects of passes) composer.addPass(new EffectPass(camera, ...effects))
    return Object.assign(composer, { frame: (delta = 0) => shoot(() => composer.render(delta)) })
  }

  async function loseContext() {
    const event = (name) =>
      new Promise((resolve) => renderer.domElement.addEventListener(name, () => setTimeout(resolve), { once: true }))
    const extension = gl.getExtension('WEBGL_lose_context')
    await Promise.all([event('webglcontextlost'), extension.loseContext()])
    // After a restore, three still tries to delete the old context's objects when they are disposed.
    for (const kind of ['Texture', 'Buffer', 'Framebuffer', 'Renderbuffer', 'Program', 'VertexArray']) {
      gl[`delete${kind}`] = (object) =>
        gl[`is${kind}`](object) && WebGL2RenderingContext.prototype[`delete${kind}`].call(gl, object)
    }
    await Promise.all([event('webglcontextrestored'), extension.restoreContext()])
    renderer.info.autoReset = false
  }

  return { renderer, camera, scene, shoot, compose, loseContext }
}

export function textureOf(size, colorAt) {
  const data = Uint8Array.from(
    { length: 4 * size * size },
    (_, i) => [...colorAt((i >> 2) % size, Math.floor(i / 4 / size)), 255][i & 3],
  )
  const texture = new THREE.DataTexture(data, size, size)
  return Object.assign(texture, { colorSpace: THREE.SRGBColorSpace, magFilter: THREE.LinearFilter, needsUpdate: true })
}

/** Detail everywhere, so that any shift shows. */
export const busyPicture = () =>
  textureOf(64, (x, y) => [
    60 + ((x * 53 + y * y * 7) % 150),
    60 + ((y * 71 + x * x * 3) % 150),
    60 + ((x * y * 13) % 150),
  ])

/** Front light and a dark backdrop: cracks show bright. */
export function lightUp(scene) {
  const sun = new THREE.DirectionalLight(0xffffff, 2)
  sun.position.set(2, 3, 1)
  scene.background = new THREE.Color(0x101418)
  scene.add(new THREE.AmbientLight(0xffffff, 1.5), sun)
  return sun
}

export const pixelAt = ({ data, width, height }, u, v) => [
  ...data.subarray(4 * (Math.floor(v * height) * width + Math.floor(u * width))).subarray(0, 4),
]

/** The pixels at which two pictures differ by more than `tolerance`: their count, centre, and bounds, in pixels. */
export function changes(a, b, tolerance = 0) {
  const found = { count: 0, sum: 0, x: 0, y: 0, left: Infinity, right: -1, bottom: Infinity, top: -1, points: [] }
  for (let i = 0; i < a.data.length; i += 4) {
    const difference = Math.max(...[0, 1, 2, 3].map((channel) => Math.abs(a.data[i + channel] - b.data[i + channel])))
    if (difference <= tolerance) continue
    const [x, y] = [((i / 4) % a.width) + 0.5, Math.floor(i / 4 / a.width) + 0.5]
    found.points.push([x, y])
    found.count++
    found.sum += difference
    found.left = Math.min(found.left, x)
    found.right = Math.max(found.right, x)
    found.bottom = Math.min(found.bottom, y)
    found.top = Math.max(found.top, y)
  }
  return Object.assign(found, { x: (found.left + found.right) / 2, y: (found.bottom + found.top) / 2 })
}

export const differing = (a, b, tolerance) => changes(a, b, tolerance).count

/** Where a world point is drawn, in pixels. */
export function pixelOf(world, camera, { width, height }) {
  const { x, y } = world.clone().project(camera)
  return [((x + 1) / 2) * width, ((y + 1) / 2) * height]
}

export function rayTo(target, camera) {
  const origin = camera.getWorldPosition(point())
  return new THREE.Raycaster(origin, target.clone().sub(origin).normalize())
}

export const nextFrame = () => new Promise(requestAnimationFrame)
