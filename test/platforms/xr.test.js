// A WebXR session, in an emulated headset.
import { metaQuest3, XRDevice } from 'iwer'
import * as THREE from 'three'
import { GlassPane, StainedGlassLight } from 'three-shatter'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { busyPicture, changes, createStage, differing, lightUp, point } from '../support/stage.js'

const INSTANT = { growthSpeed: Infinity, autoUpdate: false, floor: -9 }
let device

beforeAll(() => {
  device = new XRDevice(metaQuest3, { stereoEnabled: true, ipd: 0 })
  device.installRuntime({ forceInstall: true })
  device.position.set(0, 0, 1.2)
})
afterAll(() => device.uninstallRuntime())

/** The eyes are at one place, so each half of a frame should be the same. `frame` resolves to the two. */
async function enter(antialias) {
  const { renderer, scene, camera } = createStage({ antialias })
  const gl = renderer.getContext()
  const session = await navigator.xr.requestSession('immersive-vr', { requiredFeatures: ['local-floor'] })
  renderer.xr.enabled = true
  await renderer.xr.setSession(session)
  let onFrame = null
  renderer.setAnimationLoop(() => onFrame?.())
  onTestFinished(() => session.end())
  const read = ({ viewport: { x, y, z: width, w: height } }) => {
    const data = new Uint8Array(4 * width * height)
    gl.readPixels(x, y, width, height, gl.RGBA, gl.UNSIGNED_BYTE, data)
    return { data, width, height }
  }
  const frame = () =>
    new Promise((resolve) => {
      onFrame = () => {
        onFrame = null
        renderer.render(scene, camera)
        resolve({ error: gl.getError(), eyes: renderer.xr.getCamera().cameras.map(read) })
      }
    })
  async function shoot() {
    const { error, eyes } = await frame()
    expect([error, eyes.length]).toEqual([gl.NO_ERROR, 2])
    // Frost has a grain of its own at each pixel.
    expect(differing(...eyes, 40)).toBeLessThan(30)
    return eyes[0]
  }
  const wall = new THREE.Mesh(new THREE.PlaneGeometry(9, 9), new THREE.MeshLambertMaterial({ map: busyPicture() }))
  wall.receiveShadow = true
  lightUp(scene.add(wall.translateZ(-1)))
  return { renderer, scene, shoot }
}

describe.for([false, true])('with antialias %s', (antialias) => {
  test.for([
    ['clear glass', {}],
    ['stained glass', { mosaic: {} }],
    ['frost over the backdrop', { backdrop: true, roughness: 0.4 }],
  ])('both eyes see %s, and its shards', async ([, options]) => {
    const { scene, shoot } = await enter(antialias)
    const empty = await shoot()
    const pane = new GlassPane({ ...INSTANT, ...options })
    scene.add(pane)
    const whole = await shoot()
    if (options.backdrop) expect(changes(whole, empty, 20).count).toBeGreaterThan(2000)
    pane.hit(point(), { strength: 3 })
    pane.network.time = 0.2
    expect(differing(await shoot(), whole, 20)).toBeGreaterThan(300)
  })
})

test('both eyes see what two stained glass lights throw', async () => {
  const { renderer, scene, shoot } = await enter(true)
  const pane = new GlassPane({ mosaic: {}, width: 0.4, height: 0.4 })
  renderer.shadowMap.enabled = true
  scene.add(pane)
  const unlit = await shoot()
  for (const x of [-2, 2]) scene.add(new StainedGlassLight({ panes: [pane], angle: 0.1 }).translateX(x).translateZ(3))
  await shoot()
  expect(differing(await shoot(), unlit, 20)).toBeGreaterThan(300)
})
