import * as THREE from 'three'
import { blast, GlassMaterial, GlassWorld, makeBreakable, shoot as fire } from 'three-shatter'
import { expect, test } from 'vitest'
import {
  changes,
  createStage,
  differing,
  lightUp,
  pixelAt,
  pixelOf,
  point,
  rayTo,
  useFreshRenderers,
} from '../support/stage.js'
import { VESSELS } from '../support/vessels.js'

function setUp(...things) {
  const stage = createStage({ width: 200, height: 200 })
  lightUp(stage.scene)
  stage.camera.position.set(0, 0.2, 0.42)
  stage.camera.lookAt(0, 0.15, 0)
  const empty = stage.shoot()
  const world = GlassWorld.of(stage.scene.add(...things))
  world.update(0)
  return { ...stage, world, empty, before: stage.shoot() }
}

test('an opaque bottle is unchanged until it is hit, and then only its stump is drawn, where rays meet it', () => {
  const paint = (color) => new THREE.MeshLambertMaterial({ color })
  const cork = new THREE.Mesh(new THREE.CylinderGeometry(0.012, 0.012, 0.04).translate(0, 0.3, 0), paint('red'))
  const bottle = new THREE.Group().add(new THREE.Mesh(VESSELS['six-sided bottle'](), paint('lime')), cork)
  const { scene, camera, world, shoot, empty, before } = setUp(bottle)
  expect(makeBreakable(bottle, { filter: () => true }).length).toBe(1)
  expect(differing(shoot(), before)).toBe(0)

  fire(rayTo(point(0.005, 0.14), camera), scene)
  world.update(0.1)
  const { data } = shoot()
  expect(data.filter((red, i) => i % 4 === 0 && red > 100 && data[i + 1] < 30).length).toBeGreaterThan(20)
  world.update(1)
  world.update(30)
  const after = shoot()
  const raycaster = new THREE.Raycaster()
  let wrong = 0
  for (let i = 0; i < 50 * 100; i++) {
    const [u, v] = [0.3775 + (i % 50) / 200, 0.0025 + Math.floor(i / 50) / 100]
    raycaster.setFromCamera(new THREE.Vector2(2 * u - 1, 2 * v - 1), camera)
    const isDrawn = pixelAt(after, u, v).join() !== pixelAt(empty, u, v).join()
    if (isDrawn !== raycaster.intersectObject(bottle).length > 0) wrong++
  }
  expect(differing(after, empty)).toBeGreaterThan(400)
  expect(wrong).toBeLessThan(30)
})

test('a weak hit on a ball is drawn where it landed, as wide as it is tall', () => {
  const ball = new THREE.Mesh(
    VESSELS.ball(),
    new GlassMaterial({ reach: 0.02, radialCount: 30, side: THREE.FrontSide }),
  )
  const { scene, camera, world, shoot, before } = setUp(ball.translateY(0.07).rotateX(1))
  const ray = rayTo(ball.localToWorld(point(0, 0.08)), camera)
  const [met] = ray.intersectObject(ball)
  fire(ray, scene, { strength: 0.3 })
  world.update(2)
  const { x, y, left, right, top, bottom } = changes(shoot(), before, 10)
  const [hitX, hitY] = pixelOf(met.point, camera, before)
  expect(Math.hypot(x - hitX, y - hitY)).toBeLessThan(4)
  expect(Math.abs((right - left) / (top - bottom) - 1)).toBeLessThan(0.3)
})

test('a shelf of 100 bottles is one draw, and one more for the shards of any number', () => {
  useFreshRenderers()
  const shelf = new THREE.InstancedMesh(VESSELS['six-sided bottle'](), new GlassMaterial(), 100)
  for (let i = 0; i < 100; i++) shelf.setMatrixAt(i, new THREE.Matrix4().setPosition(0.1 * (i - 50), 0, 0))
  const { scene, camera, world, shoot, before, renderer } = setUp(shelf)
  renderer.getContext().compileShader = () => expect.unreachable('a compile')
  for (const x of [-0.1, 0.1]) fire(rayTo(point(x, 0.14), camera), scene)
  world.update(0.1)
  expect([before.draws, shoot().draws]).toEqual([1, 2])
})

test('smashed bottles leave no line in the air where their sides were', () => {
  const { scene, camera, shoot } = createStage({ width: 320, height: 200, antialias: true })
  lightUp(scene)
  camera.position.set(0, 0.15, 0.9)
  const empty = shoot()
  const bottles = new THREE.InstancedMesh(VESSELS.bottle(), new GlassMaterial({ shardLifetime: 0 }), 10)
  for (let i = 0; i < 10; i++) bottles.setMatrixAt(i, new THREE.Matrix4().setPosition(0.12 * (i - 4.5), 0, 0))
  const world = GlassWorld.of(scene.add(bottles))
  blast(point(0.3, 0.1, 0.4), 2, scene)
  for (const seconds of [1, 30]) world.update(seconds)
  const highest = Math.max(...changes(shoot(), empty, 2).points.map(([, y]) => y))
  // The stumps are up to 0.09 m tall, and the middle of the picture is at 0.15.
  expect(highest).toBeGreaterThan(70)
  expect(highest).toBeLessThan(90)
})
