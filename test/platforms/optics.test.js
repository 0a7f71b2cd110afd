// The shading of cracks, held to rays traced through a slab and to photographs.
import * as THREE from 'three'
import { GlassMaterial, GlassPane } from 'three-shatter'
import { expect, test } from 'vitest'
import { opticsChunk, recordsChunk } from '../../packages/glass/src/shading/index.ts'
import { mean, spread } from '../support/measures.js'
import { trace } from '../support/slab.js'
import { changes, createStage, differing, lightUp, pixelAt, point } from '../support/stage.js'

const THICKNESS = 0.004
const STILL = { growthSpeed: Infinity, autoUpdate: false }
const radians = THREE.MathUtils.degToRad

/** An environment of one linear colour for each direction. */
function skyOf(colorAt) {
  const data = new Uint16Array(4 * 256 * 128)
  for (let i = 0; i < 256 * 128; i++) {
    const [around, up] = [((i % 256) / 256 - 0.498) * 2 * Math.PI, (Math.floor(i / 256) / 128 - 0.496) * Math.PI]
    const direction = point(Math.cos(around) * Math.cos(up), Math.sin(up), Math.sin(around) * Math.cos(up))
    data.set([...colorAt(direction), 1].map(THREE.DataUtils.toHalfFloat), 4 * i)
  }
  const texture = new THREE.DataTexture(data, 256, 128, THREE.RGBAFormat, THREE.HalfFloatType)
  const filters = { magFilter: THREE.LinearFilter, minFilter: THREE.LinearFilter }
  return Object.assign(texture, filters, { mapping: THREE.EquirectangularReflectionMapping, needsUpdate: true })
}

test('a leaning face sends the view where a traced ray goes, and traps it where that is trapped', () => {
  const { scene, shoot } = createStage({ width: 48, height: 48 })
  // Across the picture the view slants from 5° to 70°, and up it the face leans from -0.4 to 0.4.
  const fragmentShader = `uvec4 crackTexel(uint address) { return uvec4(0u); } ${recordsChunk()} ${opticsChunk}
    void main() {
      vec2 place = gl_FragCoord.xy / 48.0;
      float slant = radians(mix(5.0, 70.0, place.x));
      vec3 view = vec3(0.8 * sin(slant), 0.6 * sin(slant), -cos(slant));
      CrackShade shade = crackShade(CrackFace(normalize(vec3(1.0, 0.0, 0.8 * place.y - 0.4)), crackDrift(view, 1.52), 1.52, 0.0, 0.0, vec4(0.0), 0.0));
      gl_FragColor = vec4(0.5 + 0.5 * shade.direction.xy, shade.tint.g, 1.0);
    }`
  const vertexShader = 'void main() { gl_Position = vec4(2.0 * position.xy, 0.0, 1.0); }'
  scene.add(new THREE.Mesh(new THREE.PlaneGeometry(), new THREE.ShaderMaterial({ vertexShader, fragmentShader })))
  const frame = shoot()
  const [turns, lights] = [[], []]
  for (let i = 0; i < 48 * 48; i++) {
    const [u, v] = [((i % 48) + 0.5) / 48, (Math.floor(i / 48) + 0.5) / 48]
    const slant = radians(5 + 65 * u)
    const view = point(0.8 * Math.sin(slant), 0.6 * Math.sin(slant), -Math.cos(slant))
    const inside = point(view.x / 1.52, view.y / 1.52, -Math.sqrt(1 - (Math.sin(slant) / 1.52) ** 2))
    const crack = { point: inside.multiplyScalar(THICKNESS / 2), normal: point(1, 0, 0.8 * v - 0.4).normalize() }
    const [, ...leaving] = trace(point(), view, THICKNESS, [crack])
    const onward = leaving.filter(({ direction }) => direction.z < 0).sort((a, b) => b.share - a.share)
    const [x, y, light] = pixelAt(frame, u, v).map((value) => value / 255)
    lights.push(Math.abs(light - onward.reduce((sum, { share }) => sum + share, 0)))
    if (onward[0]?.share > 0.5)
      turns.push(Math.hypot(2 * x - 1 - onward[0].direction.x, 2 * y - 1 - onward[0].direction.y))
  }
  expect(turns.length).toBeGreaterThan(1000)
  expect(mean(turns)).toBeLessThan(0.02)
  expect(mean(lights)).toBeLessThan(0.1)
})

test.for([30, 45, 60])('seen at %i°, an unexaggerated crack has the pixels of a traced one', (degrees) => {
  const { scene, renderer, shoot } = createStage({ width: 200, height: 4 })
  const colorAt = ({ x, z }) => [0.45 + 0.4 * x, 0.4 - 0.3 * z, 0.45 - 0.4 * x]
  renderer.outputColorSpace = THREE.LinearSRGBColorSpace
  scene.environment = skyOf(colorAt)
  scene.background = new THREE.Color(...colorAt(point(0, 0, -1)))
  const material = new GlassMaterial({ exaggeration: 0, twist: 0, dirt: 0, spray: 0 })
  const pane = new GlassPane({ ...STILL, radialCount: 1, wander: 0, branching: 0, taper: 0, material })
  pane.hit(point(), { kind: 'blunt', hold: true })
  const [x, y] = pane.network.fracture.cracks[0].points.slice(-2)
  pane.rotation.set(0, radians(degrees), Math.PI / 2 - Math.atan2(y, x))
  const camera = new THREE.OrthographicCamera(-0.004, 0.004, 1e-4, -1e-4, -1, 1).translateY(0.35)
  const frame = shoot(() => renderer.render(scene.add(pane), camera))

  const toWorld = new THREE.Quaternion().setFromAxisAngle(point(0, 1, 0), radians(degrees))
  const view = point(0, 0, -1).applyQuaternion(toWorld.clone().invert())
  const errors = Array.from({ length: 200 }, (_, column) => {
    const entry = point((((column + 0.5) / 200 - 0.5) * 0.008) / Math.cos(radians(degrees)))
    const rays = trace(entry, view, THICKNESS, [{ point: point(), normal: point(1) }])
    const traced = (channel) =>
      rays.reduce(
        (sum, { direction, share }) => sum + share * colorAt(direction.clone().applyQuaternion(toWorld))[channel],
        0,
      )
    const drawn = pixelAt(frame, (column + 0.5) / 200, 0.5)
    return Math.max(...[0, 1, 2].map((channel) => Math.abs(drawn[channel] / 255 - traced(channel))))
  })
  // A crack that was not drawn at all would be 0.06 to 0.12 off.
  expect(mean(errors)).toBeLessThan(0.03)
})

/** A laminated web against a blue sky over dark ground. */
function webAgainstSky(distance) {
  const stage = createStage({ width: 320, height: 320 })
  const { scene, camera, shoot } = stage
  scene.environment = scene.background = skyOf(({ y }) =>
    y > 0 ? [0.3 - 0.2 * y, 0.5 - 0.25 * y, 0.9] : [0.06, 0.08, 0.03],
  )
  const pane = new GlassPane({ glass: 'laminated', width: 1.5, height: 1.5, ...STILL })
  camera.position.set(0, -0.45 * distance, 0.9 * distance)
  camera.lookAt(0, 0, 0)
  camera.setViewOffset(720, 720, 200, 200, 320, 320)
  scene.add(pane)
  const whole = shoot()
  pane.hit(point(), { kind: 'blunt' })
  const cracked = shoot()
  const gains = changes(cracked, whole, 6).points.map(([x, y]) =>
    [cracked, whole].map((frame) => pixelAt(frame, x / 320, y / 320)[1]).reduce((a, b) => a - b),
  )
  return { ...stage, cracked, gains }
}

test('against a blue sky most of a web is darker than the sky, as in photographs', () => {
  const dark = mean(webAgainstSky(1).gains.map((gain) => Number(gain < 0)))
  expect(dark).toBeGreaterThan(0.55)
  expect(dark).toBeLessThan(0.85)
})

test('from 5 m a web is neither one colour nor restless', () => {
  const { gains, cracked, shoot } = webAgainstSky(5)
  expect(gains.length).toBeGreaterThan(400)
  expect(spread(gains.map(Math.abs))).toBeGreaterThan(0.5)
  expect(differing(shoot(), cracked)).toBe(0)
})

test('sparkles outshine white on a half-float buffer, and move with the eye', () => {
  const { scene, camera, renderer } = createStage()
  const sun = new THREE.DirectionalLight(0xffffff, 3)
  const pane = new GlassPane({ glass: 'laminated', ...STILL })
  scene.add(pane, sun.translateZ(-2))
  pane.hit(point(), { kind: 'blunt' })
  const target = new THREE.WebGLRenderTarget(320, 180, { type: THREE.FloatType })
  const sparklesFrom = (x) => {
    const data = new Float32Array(4 * 320 * 180)
    // The pane stays where it is in the picture.
    camera.position.set(x, 0, 0.8)
    camera.projectionMatrix.makePerspective(-0.04 - x / 8, 0.04 - x / 8, 0.0225, -0.0225, 0.1, 9)
    renderer.setRenderTarget(target)
    renderer.render(scene, camera)
    renderer.readRenderTargetPixels(target, 0, 0, 320, 180, data)
    return new Set([...data.keys()].filter((i) => i % 4 === 1 && data[i] > 2))
  }
  const [here, there] = [0, 0.25].map(sparklesFrom)
  expect(here.size).toBeGreaterThan(10)
  expect(here.intersection(there).size / here.size).toBeLessThan(0.5)
})

test('dirt shows a whole pane, moves with it, and stops at a hole', () => {
  const { scene, camera, shoot } = createStage()
  lightUp(scene)
  const empty = shoot()
  const pane = new GlassPane({ width: 3, height: 2, dirt: 0, ...STILL })
  scene.add(pane)
  const clean = shoot()
  pane.material.dirt = undefined
  const dirty = shoot()
  expect(differing(dirty, clean, 3)).toBeGreaterThan(20_000)
  for (const thing of [pane, camera]) thing.position.x = 4
  expect(differing(shoot(), dirty, 3)).toBeLessThan(50)
  pane.hit(pane.position, { kind: 'blunt' })
  pane.network.time = 60
  expect(pixelAt(shoot(), 0.5, 0.5)).toEqual(pixelAt(empty, 0.5, 0.5))
})

test.for(['bullet', 'stone', 'blunt'])('a %s leaves most of a 5 cm lens clear', (kind) => {
  const { scene, renderer, shoot } = createStage({ width: 160, height: 160 })
  lightUp(scene)
  const pane = new GlassPane({ glass: 'laminated', width: 0.05, height: 0.05, ...STILL })
  const camera = new THREE.OrthographicCamera(-0.025, 0.025, 0.025, -0.025, -1, 1)
  const draw = () => shoot(() => renderer.render(scene.add(pane), camera))
  const whole = draw()
  pane.hit(point(), { kind, hold: true })
  const marked = differing(draw(), whole, 40) / 160 ** 2
  expect(marked).toBeGreaterThan(0.02)
  expect(marked).toBeLessThan(0.25)
})
