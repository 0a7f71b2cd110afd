// Strips of frames of what docs/gameplay.md does to glass.
import * as THREE from 'three'
import { Capsule } from 'three/addons/math/Capsule.js'
import { GlassMaterial, GlassPane, GlassWindow, GlassWorld, makeBreakable, shoot, sweep } from 'three-shatter'
import { VESSELS } from '../support/vessels.js'
import { sceneAt, studio } from './studio.js'

const FRAME = 1 / 60
const point = (x = 0, y = 0, z = 0) => new THREE.Vector3(x, y, z)
const paint = (color) => new THREE.MeshStandardMaterial({ color, roughness: 0.8 })
const box = (size, at, color = 0x3b4048) => {
  const mesh = new THREE.Mesh(new THREE.BoxGeometry(...size), paint(color))
  mesh.position.set(...at)
  return mesh
}
const rayAt = (from, to) => new THREE.Raycaster(from, to.clone().sub(from).normalize())

function shopfront(scene, options) {
  const window = new GlassWindow({ width: 2, height: 2.4, frameMaterial: paint(0x15171a), ...options })
  scene.add(window.translateY(0.08 + (options?.height ?? 2.4) / 2))
  return window
}

/** Returns a function that moves a body on by a frame, and what the sweep said. */
function thrown(scene, shape, mesh, velocity, mass, gravity) {
  scene.add(mesh)
  return () => {
    velocity.y -= gravity * FRAME
    const moved = sweep(shape, velocity, scene, { seconds: FRAME, mass })
    shape.translate(moved.offset)
    mesh.position.add(moved.offset)
    velocity.copy(moved.velocity)
    return moved
  }
}

function player(scene, feet, velocity, gravity = 0) {
  const capsule = new Capsule(point(0, 0.3).add(feet), point(0, 1.45).add(feet), 0.3)
  const mesh = new THREE.Mesh(new THREE.CapsuleGeometry(0.3, 1.15), paint(0xb5502e))
  capsule.getCenter(mesh.position)
  return thrown(scene, capsule, mesh, velocity, 80, gravity)
}

function displayCase(scene) {
  const glass = new THREE.Mesh(new THREE.BoxGeometry(0.8, 0.6, 0.6), new GlassMaterial()).translateY(1.2)
  scene.add(glass, box([0.9, 0.9, 0.7], [0, 0.45, 0], 0x4a1820), box([0.1, 0.1, 0.1], [0, 0.95, 0], 0xd9a520))
  return makeBreakable(glass)
}

/** Each sets its scene up, and returns where it is seen from, when, and what happens in each frame. */
export const RECIPES = {
  dive(scene) {
    shopfront(scene)
    return {
      view: [2.6, 1.5, -3, 0, 1.1, -0.4],
      at: [7, 11, 15, 24, 110],
      each: player(scene, point(0, 0.25, 1.2), point(0, 0, -8)),
    }
  },
  brick(scene) {
    shopfront(scene, { width: 1.2, height: 1.4 })
    const brick = box([0.2, 0.07, 0.1], [0, 0.9, 1], 0xa04428)
    const each = thrown(scene, new THREE.Box3().setFromObject(brick), brick, point(0, 0.5, -9), 2.5, 9.81)
    return { view: [0.9, 1, -1.8, 0, 0.75, 0], at: [6, 9, 14, 28, 110], each }
  },
  shotgun(scene) {
    shopfront(scene, { width: 1.2, height: 1.4 })
    const each = (frame) =>
      frame % 90 === 1 &&
      shoot(rayAt(point(0, 0.9, 4), point(frame / 400 - 0.1, 0.9 - frame / 400)), scene, { pellets: 12, spread: 0.05 })
    return { view: [0.4, 0.9, 1.9, 0, 0.75, 0], at: [3, 12, 88, 115, 180], each }
  },
  disc(scene) {
    const front = displayCase(scene).find((pane) => pane.toWorld(0, 0).z > 0.29)
    const circle = Array.from({ length: 32 }, (_, i) =>
      point(0.13 * Math.cos((i * Math.PI) / 16), 1.2 + 0.13 * Math.sin((i * Math.PI) / 16), 0.3),
    )
    return {
      view: [0.45, 1.4, 1.2, 0, 1.15, 0.2],
      at: [3, 6, 14, 22, 100],
      each: (frame) => frame === 1 && front.cut(circle),
    }
  },
  crowbar(scene) {
    const window = shopfront(scene, { width: 1.2, height: 1.4 })
    const sill = new Capsule(point(-0.5, 0.15), point(0.5, 0.15), 0.12)
    const deeds = {
      1: () => window.hit(point(0, 0.8), { kind: 'blunt', strength: 2 }),
      120: () => window.knockOut(sill),
      200: () => window.knockOut(new THREE.Sphere(point(0.5, 0.8), 0.15)),
    }
    return { view: [0.3, 0.9, 1.9, 0, 0.75, 0], at: [118, 132, 198, 216, 300], each: (frame) => deeds[frame]?.() }
  },
  bulletproof(scene) {
    shopfront(scene, { width: 1.2, height: 1.4, glass: 'laminated', hitPoints: 10 })
    const each = (frame) =>
      frame % 10 === 1 &&
      frame < 100 &&
      shoot(rayAt(point(0, 0.8, 4), point(0.3 * Math.sin(frame), 0.8 + 0.35 * Math.cos(1.3 * frame))), scene)
    return { view: [0.4, 0.9, 1.9, 0, 0.75, 0], at: [28, 90, 102, 122, 220], each }
  },
  bridge(scene) {
    const deck = new GlassPane({ width: 1.2, height: 3 }).translateY(2.2).rotateX(-Math.PI / 2)
    scene.add(deck, ...[-0.62, 0.62].map((x) => box([0.1, 0.1, 3], [x, 2.15, 0], 0x15171a)))
    const velocity = point()
    const move = player(scene, point(0, 2.21, 1.2), velocity, 9.81)
    const each = () => {
      const { stoppedBy } = move()
      stoppedBy?.pane.press(stoppedBy.point, 80, FRAME)
      velocity.z = -0.8
    }
    return { view: [1.7, 4.4, 2.2, 0, 2.3, 0], at: [52, 95, 140, 175, 195], each }
  },
  factory(scene) {
    const level = new THREE.Group()
    const glass = new THREE.MeshStandardMaterial({
      name: 'Glass',
      color: 0xaabbbb,
      transparent: true,
      opacity: 0.3,
      roughness: 0.1,
      side: THREE.DoubleSide,
    })
    for (let i = 0; i < 15; i++)
      level.add(
        new THREE.Mesh(new THREE.PlaneGeometry(0.8, 0.8), glass)
          .translateX(0.85 * (i % 5) - 1.7)
          .translateY(0.5 + 0.85 * Math.floor(i / 5)),
      )
    for (let i = 0; i < 6; i++)
      level.add(
        box([0.06, 2.6, 0.06], [0.85 * i - 2.125, 1.35, 0]),
        box([4.3, 0.06, 0.06], [0, 0.075 + 0.85 * Math.min(i, 3), 0]),
      )
    scene.add(level)
    return {
      view: [0.3, 1.4, 3.6, 0, 1.35, 0],
      at: [20, 40, 60, 80, 100],
      each: (frame) => frame % 20 === 1 && makeBreakable(level, { damage: Math.ceil(frame / 20) / 5 }),
    }
  },
  mend(scene) {
    const window = shopfront(scene, { width: 1.2, height: 1.4 })
    const deeds = { 1: () => window.hit(point(0, 0.8), { kind: 'blunt' }), 200: () => window.healOver(2) }
    return { view: [0.9, 1.1, -2.3, 0, 0.6, 0], at: [199, 250, 272, 295, 322], each: (frame) => deeds[frame]?.() }
  },
  magazine(scene) {
    shopfront(scene, { width: 1.2, height: 1.2 })
    const each = (frame) =>
      frame % 6 === 1 &&
      shoot(rayAt(point(0, 0.7, 4), point(0.5 * Math.sin(frame), 0.68 + 0.5 * Math.cos(1.3 * frame))), scene)
    return { view: [0.4, 0.9, 1.9, 0, 0.65, 0], at: [36, 72, 102, 140, 240], each }
  },
  lid(scene) {
    const sides = displayCase(scene).filter((pane) => Math.abs(pane.toWorld(0, 0).y - 1.2) < 0.1)
    return {
      view: [1.2, 1.7, 1.6, 0, 1.1, 0],
      at: [12, 58, 78, 88, 200],
      each: (frame) => frame % 20 === 1 && sides[(frame - 1) / 20]?.shatter(),
    }
  },
  table(scene) {
    const top = new THREE.Mesh(
      new THREE.CylinderGeometry(0.5, 0.5, 0.008, 48),
      new GlassMaterial({ glass: 'tempered' }),
    ).translateY(0.754)
    scene.add(top, new THREE.Mesh(new THREE.CylinderGeometry(0.05, 0.15, 0.75), paint(0x15171a)).translateY(0.375))
    const each = (frame) => frame === 2 && shoot(rayAt(point(0.2, 2), point(0.2, 0)), scene)
    return { view: [0.9, 1.4, 1.3, 0, 0.5, 0], at: [1, 10, 25, 40, 150], each }
  },
  bars(scene) {
    const window = shopfront(scene, { width: 1.2, height: 1.4 })
    scene.add(box([0.03, 1.4, 0.03], [0, 0.78, 0.016], 0xdddddd), box([1.2, 0.03, 0.03], [0, 0.9, 0.016], 0xdddddd))
    const deeds = {
      1: () => window.hit(point(0.3, 0.5)),
      80: () => window.hit(point(-0.3, 1.2), { kind: 'blunt' }),
      160: () => window.shatter(),
    }
    return { view: [0.3, 0.9, 1.9, 0, 0.75, 0], at: [10, 78, 158, 175, 280], each: (frame) => deeds[frame]?.() }
  },
  sabre(scene) {
    const bottles = [-0.2, 0, 0.2].map((x) =>
      new THREE.Mesh(VESSELS.bottle(), new GlassMaterial({ color: 0x60a060, body: 0.3 })).translateX(x).translateY(0.9),
    )
    scene.add(box([0.9, 0.9, 0.7], [0, 0.45, 0], 0x9a8870), ...bottles)
    const [a, b, c] = bottles.flatMap((bottle) => makeBreakable(bottle))
    const each = (frame) =>
      frame === 1 && [
        a.cut([point(-0.35, 0.95), point(-0.05, 1.1)]),
        b.knockOut(new THREE.Sphere(point(0, 1.15), 0.03)),
        c.shatter(),
      ]
    return { view: [0.1, 1.15, 0.75, 0, 1.02, 0], at: [2, 6, 12, 22, 100], each }
  },
}

/** One row of five frames for each recipe named. */
export async function drawRecipes(names, size = 380) {
  const sheet = studio(size, (size * 3) / 4, 5, 5 * names.length)
  const { renderer, camera, keep } = sheet
  for (const name of names) {
    const scene = await sceneAt('sunset')
    const sun = new THREE.DirectionalLight(0xfff0dc, 1.5).translateX(-2).translateY(3).translateZ(2)
    scene.add(sun, box([30, 1, 30], [0, -0.5, 0], 0x4a4e55))
    const { view, at, each } = RECIPES[name](scene)
    scene.add(box([30, 30, 1], [0, 0, -4 * Math.sign(view[2])], 0x2a3038))
    camera.position.fromArray(view)
    camera.lookAt(...view.slice(3))
    for (let frame = 1; frame <= at.at(-1); frame++) {
      each(frame)
      GlassWorld.of(scene).update(FRAME)
      if (!at.includes(frame)) continue
      await GlassWorld.of(scene).prepare(renderer, camera)
      renderer.render(scene, camera)
      keep(frame === at[0] ? name : '')
    }
  }
  return sheet
}

export const recipesAsPng = async (names) => (await drawRecipes(names)).finish('image/png')
