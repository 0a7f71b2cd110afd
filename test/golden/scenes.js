// The scenes of the golden images. Each takes a host and a camera, and draws one frame.
import * as THREE from 'three'
import { inRoom, sceneAt } from '../pictures/studio.js'
import { windowOf } from '../support/meshes.js'
import { VESSELS } from '../support/vessels.js'
import { HOSTS } from './hosts.js'

const SETTLED = 60
const at = (x, y) => new THREE.Vector2(x, y)
const point = (x, y, z) => new THREE.Vector3(x, y, z)

/** A thing in the dim room, and a function that draws it. */
async function indoors(host, camera, thing, from, to) {
  await inRoom({ camera }, thing, from, to)
  return host.compose(thing.parent, camera).draw
}

/** A 1.5 × 1.1 m pane after some hits, each at an offset from its middle, seen from another offset. */
const pane =
  (options, hits, { from = [0.35, 0.05, 1.25], time = SETTLED, place } = {}) =>
  async (host, camera) => {
    const glass = new host.glass.GlassPane({ width: 1.5, height: 1.1, seed: 3, autoUpdate: false, ...options })
    const draw = await indoors(
      host,
      camera,
      glass,
      [from[0], 1.1 + from[1], from[2]],
      [0, 1.1 - Math.max(from[1], 0) / 2, 0],
    )
    const scene = glass.parent
    if (place) scene.children.filter((child) => child.isMesh && child !== glass).forEach((wall) => scene.remove(wall))
    if (place) scene.background = scene.environment = (await sceneAt(place)).background
    // A frame between hits, as in a game.
    for (const { x = 0.01, y = 0.01, ...hit } of hits) {
      glass.hit(point(x, 1.1 + y, 0), hit)
      await draw()
    }
    glass.network.time = time
    await draw()
  }

const screen = (kind, optionsOf, play) => async (host, camera) => {
  const { effect, draw } = host.compose(await sceneAt('sunset'), camera, kind, optionsOf(host.glass))
  camera.rotation.set(0.08, 0, 0)
  effect.network.autoUpdate = false
  await draw()
  await play(effect, (seconds) => (effect.network.update(seconds), draw()))
}

/** A bottle with a label, shot, and seen after so many seconds. */
const bottle = (seconds) => async (host, camera) => {
  const label = new THREE.CylinderGeometry(0.039, 0.039, 0.07, 16, 1, true, -1.2, 2.4).translate(0, 0.07, 0)
  const stripes = new THREE.DataTexture(
    Uint8Array.from({ length: 32 }, (_, i) => (i % 4 === 3 || i & 4 ? 240 : 30 * (i % 4))),
    1,
    8,
  )
  stripes.needsUpdate = true
  const group = new THREE.Group().add(
    new THREE.Mesh(VESSELS.bottle(), new host.glass.GlassMaterial({ color: 0x70b070 })),
    new THREE.Mesh(label, new THREE.MeshStandardMaterial({ map: stripes })),
  )
  const draw = await indoors(host, camera, group, [0.1, 0.22, 0.45], [0, 0.13, 0])
  const [glass] = host.glass.makeBreakable(group.translateY(-1.1), { autoUpdate: false })
  glass.hit(point(0, 0.13, 0.038))
  glass.network.time = seconds
  await draw()
}

const struck = (effect, frame) => (effect.hit(at(0.55, 0.5)), frame(0.6))
const VOLLEY = Array.from({ length: 9 }, (_, i) => ({ kind: 'bullet', x: 0.1 * i - 0.4, y: 0.2 * Math.sin(2 * i) }))
const TOWARDS_EYE = point(-0.3, 0, 0.6)
const CLOSE = { from: [0.05, 0, 0.16] }
const FAR = { from: [1, 0, 4.5] }
const FALLING = { from: [1.2, 0.3, 2], time: 0.3 }
const [LAMINATED, TEMPERED] = [{ glass: 'laminated' }, { glass: 'tempered' }]

export const SCENES = {
  annealed: pane({}, [{ kind: 'blunt' }]),
  'annealed-close': pane({}, [{ kind: 'bullet' }], CLOSE),
  'annealed-slant-sky': pane({}, [{}], { from: [0.8, -0.4, 0.45], place: 'park' }),
  laminated: pane(LAMINATED, [{ kind: 'blunt' }]),
  'laminated-close': pane(LAMINATED, [{}], CLOSE),
  'laminated-far': pane(LAMINATED, [{ kind: 'blunt' }, { x: 0.4 }], FAR),
  'laminated-volley': pane(LAMINATED, VOLLEY, { from: [0, 0, 0.9] }),
  'laminated-growing': pane(LAMINATED, [{ kind: 'blunt' }], { time: 0.025 }),
  tempered: pane(TEMPERED, [{}], { from: [0.1, 0, 0.35] }),
  'tempered-far': pane(TEMPERED, [{ kind: 'blunt' }], FAR),
  'debris-shards': pane({}, [{ kind: 'blast', direction: TOWARDS_EYE }], FALLING),
  'debris-dice': pane({ ...TEMPERED, collapse: true }, [{ direction: TOWARDS_EYE }], { ...FALLING, time: 0.75 }),
  'frosted-bevel': pane({ roughness: 0.3, bevelWidth: 0.06, backdrop: true }, [{}], {
    from: [0.3, 0, 1.6],
    place: 'venice',
  }),
  'bottle-bursting': bottle(0.06),
  'bottle-stump': bottle(2),
  async windscreen(host, camera) {
    const material = new host.glass.GlassMaterial({ ...LAMINATED, growthSpeed: Infinity, seed: 3, spray: 0 })
    const mesh = windowOf('windscreen', material)
    const draw = await indoors(host, camera, mesh.parent, [0.5, 1.2, 1], [0, 1.1, 0])
    await draw()
    material.hit(new THREE.Raycaster(point(0.2, 1.2, 1), point(0, 0, -1)).intersectObject(mesh)[0], {
      kind: 'blunt',
      hold: true,
    })
    await draw()
  },
  async 'stained-window'(host, camera) {
    const window = new host.glass.GlassWindow({
      arch: 'pointed',
      height: 1.6,
      mosaic: { tiles: 12 },
      autoUpdate: false,
      seed: 3,
    })
    const { draw } = host.compose((await sceneAt('park')).add(window), camera)
    camera.position.set(0.5, 0, 2.1)
    camera.lookAt(0, 0, 0)
    window.pane.hit(point(0.1, -0.2, 0), { kind: 'blunt' })
    window.pane.network.time = 0.3
    await draw()
  },
  async shadows(host, camera) {
    const { GlassPane, StainedGlassLight } = host.glass
    const [clear, stained] = [{}, { mosaic: { tiles: 5 } }].map((look, i) =>
      new GlassPane({ autoUpdate: false, ...look }).translateX(1.3 * i - 0.65),
    )
    const wall = new THREE.Mesh(new THREE.PlaneGeometry(9, 9), new THREE.MeshLambertMaterial())
    const sun = new THREE.DirectionalLight(0xffffff, 0.7).translateZ(4).translateY(-1)
    const beam = new StainedGlassLight({ panes: [stained], angle: 0.2, intensity: 2 })
      .translateZ(4)
      .translateY(-1)
      .translateX(0.65)
    host.renderer.shadowMap.enabled = sun.castShadow = clear.castShadow = wall.receiveShadow = true
    beam.target = stained
    const { draw } = host.compose(new THREE.Scene().add(clear, stained, wall.translateZ(-3), sun, beam), camera)
    camera.position.z = -0.2
    for (const glass of [clear, stained]) {
      glass.hit(glass.position.clone().setY(0.2), { kind: 'blunt' })
      glass.network.time = SETTLED
    }
    await draw()
    await draw()
    host.renderer.shadowMap.enabled = false
  },
  screen: screen('shatter', () => ({}), struck),
  'screen-classic': screen('shatter', () => ({ preset: 'classic' }), struck),
  'screen-tempered': screen('shatter', () => TEMPERED, struck),
  'screen-transition': screen(
    'shatter',
    () => ({ motion: 'full' }),
    async (effect, frame) => {
      await struck(effect, frame)
      effect.shatter({ reveal: 0x101418 }).progress = 0.35
      await frame(0)
    },
  ),
  shockwave: screen(
    'glassShockwave',
    () => ({ radius: 130, width: 45, motion: 'full' }),
    (effect, frame) => (effect.emit(at(0.5, 0.45)), frame(0.5)),
  ),
  'stained-screen': screen('stainedGlass', () => ({ tiles: 12 }), struck),
  shapes: screen(
    'glassShape',
    ({ CrackNetwork }) => ({
      shapes: [
        { shape: { width: 130, height: 100, radius: 24 }, position: at(0.32, 0.5), network: new CrackNetwork() },
        { shape: { radius: 40 }, position: at(0.78, 0.45), preset: 'frosted' },
      ],
    }),
    (effect, frame) => (effect.hit(), frame(0.6)),
  ),
}

/** Every scene as a PNG data URL, by name; and the backend that really drew them. */
export async function drawAll({ on, only = Object.keys(SCENES) }) {
  const pictures = {}
  const host = await HOSTS[on]()
  for (const name of only) {
    await SCENES[name](host, new THREE.PerspectiveCamera(45, 4 / 3, 0.01, 500))
    pictures[name] = host.renderer.domElement.toDataURL()
  }
  return { pictures, backend: host.backend }
}
