import * as THREE from 'three'
import { CSM } from 'three/addons/csm/CSM.js'
import { GlassPane, makeBreakable } from 'three-shatter'
import { describe, expect, onTestFinished, test } from 'vitest'
import {
  busyPicture,
  changes,
  createStage,
  differing,
  pixelAt,
  point,
  rayTo,
  textureOf,
  useFreshRenderers,
} from '../support/stage.js'
import { crackedPane, glassOf, INSTANT, roomLight, setUp } from '../support/panes.js'

describe('as a good citizen', () => {
  test('it shows smoke and other panes through it, and the scene is drawn once', () => {
    const stage = setUp()
    const smoke = new THREE.Mesh(
      new THREE.PlaneGeometry(),
      new THREE.MeshBasicMaterial({ color: 'red', transparent: true, opacity: 0.5 }),
    )
    stage.scene.add(smoke.translateZ(-1), new GlassPane().translateZ(0.3))
    const { plain } = crackedPane(stage)
    const frame = stage.shoot()
    expect([frame.draws, pixelAt(plain, 0.5, 0.5)[0] > 100, differing(frame, plain, 10) > 500]).toEqual([3, true, true])
  })

  test('ten meshes share one material, one geometry and one program, and only the one hit cracks', () => {
    useFreshRenderers()
    const { scene, camera, shoot, renderer } = setUp()
    const [material, geometry] = [glassOf(), new THREE.PlaneGeometry(0.22, 0.8)]
    const meshes = Array.from({ length: 10 }, (_, i) => new THREE.Mesh(geometry, material).translateX((i - 4.5) * 0.25))
    scene.add(...meshes)
    const plain = shoot()
    renderer.getContext().compileShader = () => expect.unreachable('a compile')
    for (const i of [2, 7]) material.hit(rayTo(meshes[i].position, camera).intersectObjects(meshes)[0])
    const columnsOf = (a, b) =>
      [...new Set(changes(a, b, 4).points.map(([x]) => Math.round((x - 160) / 30.16 + 4.5)))].sort()
    const cracked = shoot()
    expect(columnsOf(cracked, plain)).toEqual([2, 7])
    material.color.set('orange')
    expect(columnsOf(shoot(), cracked)).toHaveLength(10)
  })

  test.for(['InstancedMesh', 'BatchedMesh'])('1,000 windows of an %s are one draw, and each breaks alone', (kind) => {
    const { scene, camera, shoot } = setUp({ width: 800, height: 500 })
    const [material, geometry] = [glassOf({ spray: 0 }), new THREE.PlaneGeometry(0.9, 0.9)]
    const windows =
      kind === 'InstancedMesh'
        ? new THREE.InstancedMesh(geometry, material, 1000)
        : new THREE.BatchedMesh(1000, 100, 100, material)
    const shapes =
      kind === 'BatchedMesh' &&
      [geometry, new THREE.CircleGeometry(0.45, 16)].map((shape) => windows.addGeometry(shape))
    const placeOf = (i) => point((i % 40) - 19.5, Math.floor(i / 40) - 12)
    for (let i = 0; i < 1000; i++)
      windows.setMatrixAt(shapes ? windows.addInstance(shapes[i % 2]) : i, new THREE.Matrix4().setPosition(placeOf(i)))
    scene.add(windows)
    camera.position.z = 12.5 / Math.tan((25 * Math.PI) / 180)
    shoot()
    const plain = shoot()
    for (const i of [3, 500, 997])
      material.hit(rayTo(placeOf(i), camera).intersectObject(windows)[0], { kind: 'blunt' })
    const frame = shoot()
    const struck = new Set(
      changes(frame, plain, 4).points.map(([x, y]) => Math.floor(x / 20) + 40 * Math.floor(y / 20)),
    )
    expect([[...struck], frame.draws, makeBreakable(windows).length]).toEqual([[3, 500, 997], 1, 1000])
  })

  const FEATURES = {
    tint: ({ material }) => material.color.set(0x88ffaa),
    map: ({ material }) => (material.map = busyPicture()),
    'normal map': ({ material }) => (material.normalMap = busyPicture()),
    frost: ({ material }) => (material.roughness = 0.35),
    clearcoat: ({ material }) => (material.clearcoat = 1),
    transmission: ({ material }) => Object.assign(material, { transmission: 1, roughness: 0.3 }),
    fog: ({ scene }) => (scene.fog = new THREE.Fog(0xff0000, 1, 3)),
    clipping: ({ renderer, material }) => (
      (renderer.localClippingEnabled = true),
      (material.clippingPlanes = [new THREE.Plane(point(1), 0)])
    ),
    'the far side': ({ pane }) => pane.rotateY(Math.PI),
    'another hook': ({ material }) => {
      const inner = material.onBeforeCompile
      material.onBeforeCompile = (shader, renderer) => {
        inner(shader, renderer)
        shader.fragmentShader = shader.fragmentShader.replace('#include <dithering_fragment>', 'gl_FragColor.r += 0.2;')
      }
    },
    CSM: ({ material, scene, camera, renderer }) => {
      renderer.shadowMap.enabled = true
      // CSM swaps three's lighting chunks for its own, for good.
      const chunks = { ...THREE.ShaderChunk }
      onTestFinished(() => void Object.assign(THREE.ShaderChunk, chunks))
      const csm = new CSM({
        camera,
        parent: scene,
        cascades: 2,
        shadowMapSize: 64,
        lightDirection: point(-0.1, -0.1, -1).normalize(),
      })
      csm.setupMaterial(material)
      csm.update()
    },
  }

  test.for(Object.keys(FEATURES))('it cracks with %s', (name) => {
    const stage = setUp()
    stage.scene.environment = roomLight(stage.renderer)
    stage.scene.environmentIntensity = 0.5
    const { pane } = crackedPane(stage)
    const usual = stage.shoot()
    FEATURES[name]({ ...stage, pane, material: pane.material })
    pane.material.needsUpdate = true
    const cracked = stage.shoot()
    pane.reset()
    expect([differing(cracked, usual, 3) > 200, differing(cracked, stage.shoot(), 8) > 200]).toEqual([true, true])
  })

  const canReverse = Number(THREE.REVISION) >= 180
  test.for([{ logarithmicDepthBuffer: true }, ...(canReverse ? [{ reversedDepthBuffer: true }] : [])])(
    'it and its shards hide behind a wall with %j',
    (parameters) => {
      const stage = setUp(parameters)
      stage.scene.add(new THREE.Mesh(new THREE.PlaneGeometry(2, 2)).translateX(-1).translateZ(0.3))
      const { pane, plain } = crackedPane(stage, { glass: 'annealed' }, { kind: 'blunt' })
      pane.network.time = 0.08
      const { left, count } = changes(stage.shoot(), plain, 4)
      expect([left > 159, count > 200]).toEqual([true, true])
    },
  )

  test('both eyes of a two-eye camera see the cracks', () => {
    const stage = setUp()
    const eyes = [0, 1].map((i) =>
      Object.assign(new THREE.PerspectiveCamera(50, 160 / 180), { viewport: new THREE.Vector4(160 * i, 0, 160, 180) })
        .translateZ(1.6)
        .translateX(0.06 * i),
    )
    for (const eye of eyes) eye.updateMatrixWorld()
    const camera = new THREE.ArrayCamera(eyes).translateZ(1.6)
    const { pane } = crackedPane(stage)
    const [plain, cracked] = [-1, 1].map(
      (time) => ((pane.network.time = time), stage.shoot(() => stage.renderer.render(stage.scene, camera))),
    )
    const { points } = changes(cracked, plain, 10)
    expect(points.filter(([x]) => x < 160).length / points.length).toBeCloseTo(0.5, 1)
  })

  test.for(['DirectionalLight', 'PointLight'])('the shadow from a %s shows the hole', (kind) => {
    const { scene, camera, renderer, shoot } = createStage()
    const light = Object.assign(new THREE[kind](0xffffff, kind === 'PointLight' ? 40 : 3), { castShadow: true })
    light.shadow.mapSize.setScalar(1024)
    const wall = Object.assign(new THREE.Mesh(new THREE.PlaneGeometry(9, 9), new THREE.MeshLambertMaterial()), {
      receiveShadow: true,
    })
    const pane = Object.assign(new GlassPane(INSTANT), { castShadow: true })
    renderer.shadowMap.enabled = true
    scene.add(light.translateY(-light.position.y).translateZ(3), wall.translateZ(-1), pane)
    camera.position.z = -0.1
    expect(pixelAt(shoot(), 0.5, 0.5)[0]).toBe(0)
    pane.hit(point(), { strength: 2 })
    pane.network.time = 100
    const frame = shoot()
    expect([pixelAt(frame, 0.5, 0.5)[0] > 100, pixelAt(frame, 0.8, 0.9)[0]]).toEqual([true, 0])
  })

  test('a stand-in keeps the look of the material it replaces', () => {
    const { scene, shoot } = setUp()
    const map = textureOf(4, (x) => [60 * x, 200, 100])
    for (const look of [{ transparent: true, opacity: 0.5 }, {}, { transmission: 1 }]) {
      const mesh = new THREE.Mesh(
        new THREE.PlaneGeometry(),
        new THREE.MeshPhysicalMaterial({ map, roughness: 0.1, ...look }),
      )
      scene.add(mesh)
      const before = shoot()
      makeBreakable(mesh)
      expect(differing(shoot(), before, 45), JSON.stringify(look)).toBe(0)
      scene.remove(mesh)
    }
  })
})
