// Shots pass a material exactly where a GPU draws none of it.
import * as THREE from 'three'
import * as tsl from 'three/tsl'
import { MeshLambertNodeMaterial } from 'three/webgpu'
import { blast, GlassPane, GlassWorld, shoot } from 'three-shatter/webgpu'
import { expect, test } from 'vitest'
import { setUp } from '../support/nodeStage.js'
import { createStage, pixelAt, point, rayTo, textureOf } from '../support/stage.js'

const { checker, float, Fn, positionLocal, positionWorld, select, texture, uniform, uv, vec2, vec4 } = tsl

/** Dark and clear in its lower left quarter. */
function quartered() {
  const map = textureOf(2, () => [0, 0, 0])
  map.image.data.set([100, 100, 100, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255])
  return Object.assign(map, { magFilter: THREE.NearestFilter, wrapS: THREE.RepeatWrapping })
}

const disc = Fn(({ at, radius }) => at.sub(0.5).toVar().length().greaterThan(radius))
const FENCES = {
  stripes: () => ({ maskNode: uv().x.mul(4).fract().greaterThan(uniform(0.4)) }),
  'a checker': () => ({ maskNode: checker(uv().mul(2)) }),
  'a hole in the world': () => ({ maskNode: positionWorld.xy.distance(vec2(0.3, 0.1)).lessThan(0.35).not() }),
  'a wave': () => ({
    maskNode: positionLocal.x.mul(9).sin().mul(0.3).lessThan(positionLocal.y).or(uv().x.lessThan(0.2)),
  }),
  'a function with named inputs': () => ({ maskNode: disc({ at: uv(), radius: 0.35 }) }),
  "a texture's red": () => ({ maskNode: texture(quartered(), uv().mul(vec2(2, 1))).r.greaterThan(0.3) }),
  "a colour's alpha": () => ({ colorNode: texture(quartered()), alphaTest: 0.5 }),
  'a map that is moved': () => ({
    colorNode: texture(Object.assign(quartered(), { offset: new THREE.Vector2(0.25, 0) })),
    alphaTest: 0.5,
  }),
  opacity: () => ({ opacityNode: uv().y.smoothstep(0.2, 0.9).oneMinus(), alphaTestNode: float(0.3) }),
  'whole numbers': () => ({ maskNode: tsl.int(uv().x.mul(4)).div(2).equal(1) }),
  'a reference': () => ({ maskNode: uv().y.lessThan(tsl.reference('height', 'float', { height: 0.4 })) }),
  'a choice': () => ({
    colorNode: vec4(tsl.mx_noise_vec3(positionWorld), select(uv().x.mul(5).toInt().toFloat().mod(2).equal(0), 1, 0)),
    alphaTest: 0.5,
  }),
}

/**
 * Over a grid of a picture's pixels: the share that show the green behind, and the share where a shot disagrees.
 * @param up 1 if its rows run upwards, or -1.
 */
function compare({ data, width, height }, up, scene, camera, fence) {
  const [raycaster, seen, wrong] = [new THREE.Raycaster(), [], []]
  for (let y = 1; y < height; y += 3) {
    for (let x = 1; x < width; x += 3) {
      raycaster.setFromCamera(new THREE.Vector2((2 * x + 1) / width - 1, up * ((2 * y + 1) / height - 1)), camera)
      if (raycaster.intersectObject(fence).length === 0) continue
      const isGap = data[4 * (y * width + x) + 1] > 200 && data[4 * (y * width + x)] < 50
      seen.push(Number(isGap))
      wrong.push(Number(isGap !== (shoot(raycaster, scene).stoppedBy === null)))
    }
  }
  return [seen, wrong].map((list) => list.reduce((sum, one) => sum + one) / list.length)
}

function fenceIn(scene, material) {
  const fence = new THREE.Mesh(new THREE.PlaneGeometry(), material).translateX(0.2)
  scene.add(fence).background = new THREE.Color(0x00ff00)
  return fence
}

test.for(Object.keys(FENCES))('shots pass the gaps that nodes cut by %s', async (name) => {
  const { scene, camera, shoot: draw } = await setUp('webgpu')
  const fence = fenceIn(scene, new MeshLambertNodeMaterial(FENCES[name]()))
  const [gaps, wrong] = compare(await draw(), -1, scene, camera, fence)
  expect(gaps).toBeGreaterThan(0.15)
  expect(gaps).toBeLessThan(0.85)
  expect(wrong).toBeLessThan(0.01)
})

test('a blast passes a mask too, and one that cannot be worked out is solid', () => {
  const reaches = (maskNode, x) => {
    const pane = new GlassPane().translateX(x)
    const fence = new THREE.Mesh(new THREE.PlaneGeometry(4, 4), new MeshLambertNodeMaterial({ maskNode })).translateZ(1)
    blast(point(x, 0, 2), 4, new THREE.Scene().add(pane, fence))
    return pane.pane.isCracked
  }
  const assigned = Fn(() => {
    const isKept = tsl.bool(false).toVar()
    isKept.assign(true)
    return isKept
  })
  expect([-1, 1].map((x) => reaches(positionWorld.x.greaterThan(0), x))).toEqual([true, false])
  for (const mask of [assigned(), tsl.mx_noise_float(positionWorld).lessThan(9), tsl.normalView.z.greaterThan(0)])
    expect(reaches(mask, 0)).toBe(false)
})

test('shots pass the gaps that each instance has by an attribute', () => {
  const geometry = new THREE.PlaneGeometry().setAttribute(
    'fade',
    new THREE.InstancedBufferAttribute(Float32Array.of(0, 1), 1),
  )
  const fences = new THREE.InstancedMesh(
    geometry,
    new MeshLambertNodeMaterial({ transparent: true, opacityNode: tsl.attribute('fade') }),
    2,
  )
  fences.setMatrixAt(1, new THREE.Matrix4().makeTranslation(2, 0, 0))
  const stops = (x) => shoot(new THREE.Raycaster(point(x, 0.1, 1), point(0, 0, -1)), fences).stoppedBy !== null
  expect([0, 2].map(stops)).toEqual([false, true])
})

test('shots pass the gaps in a compressed texture', () => {
  const { scene, camera, shoot: draw } = createStage()
  // In a block whose first colour is not the greater, the index 3 is clear.
  const block = (index) => [0, 0, 255, 255, ...Array(4).fill(0x55 * index)]
  const data = Uint8Array.from([3, 0, 0, 0].flatMap(block))
  const map = new THREE.CompressedTexture([{ data, width: 8, height: 8 }], 8, 8, THREE.RGBA_S3TC_DXT1_Format)
  Object.assign(map, { minFilter: THREE.NearestFilter, magFilter: THREE.NearestFilter, needsUpdate: true })
  const fence = fenceIn(scene, new THREE.MeshBasicMaterial({ map, alphaTest: 0.5 }))
  const [gaps, wrong] = compare(draw(), 1, scene, camera, fence)
  expect(gaps).toBeCloseTo(0.25, 1)
  expect(wrong).toBeLessThan(0.01)
})

test.for(['WebGL', 'WebGPU'])(
  'shots pass the gap in an ImageBitmap where %s draws it, though both could',
  async (name) => {
    const { scene, camera, shoot: draw } = await (name === 'WebGL' ? createStage() : setUp('webgpu'))
    const context = new OffscreenCanvas(2, 2).getContext('2d')
    context.fillRect(0, 0, 2, 1)
    const map = new THREE.CanvasTexture(await createImageBitmap(context.canvas))
    const fence = new THREE.Mesh(new THREE.PlaneGeometry(), new THREE.MeshBasicMaterial({ map, alphaTest: 0.5 }))
    scene.background = new THREE.Color('red')
    GlassWorld.of(scene.add(fence))
    const picture = await draw()
    // The two stages read their rows in opposite orders.
    const isDrawn = (name === 'WebGL' ? [0.7, 0.3] : [0.3, 0.7]).map((v) => pixelAt(picture, 0.5, v)[0] < 128)
    expect(isDrawn).toEqual([name === 'WebGPU', name === 'WebGL'])
    expect([0.3, -0.3].map((y) => shoot(rayTo(point(0, y), camera), scene).stoppedBy !== null)).toEqual(isDrawn)
  },
)
