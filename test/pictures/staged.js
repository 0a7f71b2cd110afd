// Ten scenes staged after photographs of broken glass, at default settings, each over its photograph's own backdrop.
import * as THREE from 'three'
import { GlassMaterial, GlassPane, GlassWorld, makeBreakable } from 'three-shatter'
import { VESSELS } from '../support/vessels.js'
import { cropOf, medianOf, SIDE } from './backdrops.js'
import { sceneAt } from './studio.js'

const FOV = 25
const point = (x = 0, y = 0, z = 0) => new THREE.Vector3(x, y, z)

/** Adds a pane, and strikes it at places on it. */
function glaze(scene, options, hits, place = (pane) => pane) {
  const pane = place(new GlassPane({ width: 1.3, height: 0.9, floor: -Infinity, ...options }))
  scene.add(pane)
  for (const hit of hits) pane.network.hit({ x: 0, y: 0, ...hit })
}

/** A pane over a rectangle of the crop, in a view that is so many metres wide, with a dark room painted behind it. */
function lightOf({ scene, paint }, metres, [left, top, right, bottom], room, options, hits) {
  const scale = metres / SIDE
  paint(room, left, top, right - left, bottom - top)
  const size = { width: (right - left) * scale, height: (bottom - top) * scale }
  glaze(scene, { ...size, ...options }, hits, (pane) =>
    pane.translateX(((left + right) / 2 - SIDE / 2) * scale).translateY((SIDE / 2 - (top + bottom) / 2) * scale),
  )
}

/** A vessel as finely modelled as one that is seen this close would be. */
const smoothed = ({ parameters }) => new THREE.LatheGeometry(parameters.points, 96)

function smash(scene, geometry, options, at, hit, turn = 0) {
  const mesh = new THREE.Mesh(geometry, new GlassMaterial({ floor: -Infinity, ...options })).rotateZ(turn)
  scene.add(mesh)
  makeBreakable(mesh)[0].hit(mesh.localToWorld(at), hit)
}

/**
 * Each has its photograph and the crop of it, the radius of the median, its light, the metres that the view spans, and
 * the seconds for which it runs. The eye looks at `middle` along −z, unless it has a `way`. A `tilt` brings the sky
 * down, as for a window that is seen from below.
 */
const SCENES = {
  ground: {
    photograph: ['ground.jpg', 130, 20, 400],
    median: 14,
    light: ['city', 0.6, [-2, 3, -1], 2.2],
    span: 0.5,
    middle: [0, 0, -0.3],
    way: [0, -1, -0.5],
    seconds: 4,
    build({ scene }) {
      glaze(scene, { width: 0.7, height: 0.4, floor: 0, seed: 7 }, [], (pane) => pane.translateY(0.3))
      scene.children.at(-1).shatter()
    },
  },
  bottle: {
    photograph: ['bottle.jpg', 50, 0, 340],
    median: 0,
    light: ['studio', 0.7],
    span: 0.33,
    middle: [-0.075, 0.115, 0],
    seconds: 0.1,
    build({ scene, paint }) {
      paint('#fff', 0, 0, SIDE, SIDE)
      smash(
        scene,
        smoothed(VESSELS.bottle()),
        { color: 0x8fc020, framed: [], seed: 3 },
        point(0, 0.09, 0.04),
        { strength: 0.6 },
        0.65,
      )
    },
  },
  wine: {
    photograph: ['wine.jpg', 70, 10, 470],
    median: 0,
    light: ['studio', 0.8, [1, 2, -2], 2],
    span: 0.27,
    middle: [0, 0.125, 0],
    seconds: 0.05,
    build({ scene, paint }) {
      paint('#000', 0, 0, SIDE, SIDE)
      smash(scene, smoothed(VESSELS.goblet()), { thickness: 0.0015 }, point(0, 0.15, 0.04), {
        kind: 'bullet',
        strength: 2.5,
        direction: point(0.2, 0.2, -1),
      })
    },
  },
  street: {
    photograph: ['street.jpg', 20, 20, 260],
    median: 1,
    light: ['city', 1.6, [1, 3, 2], 0.5],
    span: 2.3,
    tilt: 0.85,
    build: (stage) =>
      lightOf(stage, 2.3, [44, 101, 173, 305], '#15130f', { seed: 5 }, [
        { kind: 'blunt', strength: 1.5, y: 0.1 },
        { y: -0.35, strength: 2 },
      ]),
  },
  factory: {
    photograph: ['teeth.jpg', 360, 120, 320],
    median: 1,
    light: ['city', 1.6, [1, 3, 2], 0.5],
    span: 1.9,
    tilt: 0.72,
    build(stage) {
      const HITS = [
        [{ kind: 'blunt', strength: 1.5 }],
        [{ x: 0.05, y: -0.1 }],
        [],
        [{ y: 0.1, strength: 2.5 }],
        [{ kind: 'bullet', x: -0.06 }],
      ]
      stage.paint('#4b4a48', 0, 0, SIDE, SIDE)
      for (let i = 0; i < 20; i++) {
        const [left, top] = [2 + 65 * (i % 5), 2 + 82 * Math.floor(i / 5)]
        lightOf(stage, 1.9, [left, top, left + 60, top + 77], '#0b0d0e', { seed: i }, HITS[(3 * i + (i >> 2)) % 5])
        stage.scene.children
          .at(-1)
          .rotateX(0.04 * Math.sin(5 * i) - 0.04)
          .rotateY(0.04 * Math.cos(3 * i))
      }
    },
  },
  diced: {
    photograph: ['diced.jpg', 0, 130, 470],
    median: 7,
    light: ['apartment', 0.55, [1, 2, -2], 1],
    span: 0.7,
    build: ({ scene }) =>
      glaze(
        scene,
        { glass: 'tempered', width: 1.6, height: 1.6, seed: 6 },
        [
          { x: 0.2, y: 0.27 },
          { kind: 'blunt', x: -0.22, y: -0.2, strength: 0.8 },
        ],
        (pane) => pane.rotateY(-0.4),
      ),
  },
  web: {
    photograph: ['web.png', 1150, 60, 760],
    median: 9,
    light: ['park', 1, [-1, 2, -3], 3],
    span: 0.45,
    build: ({ scene }) =>
      glaze(scene, { glass: 'laminated', seed: 9 }, [{ kind: 'blunt', y: -0.07, x: -0.02 }], (pane) =>
        pane.rotateX(0.6),
      ),
  },
  star: {
    photograph: ['star.jpg', 1000, 100, 680],
    median: 9,
    light: ['park', 1.3, [-1, 2, -3], 3],
    span: 0.2,
    build: ({ scene }) =>
      glaze(scene, { glass: 'laminated', seed: 3 }, [{ strength: 0.3, x: 0.01, y: -0.055 }], (pane) =>
        pane.rotateX(0.85),
      ),
  },
  crater: {
    photograph: ['crater.jpg', 700, 330, 640],
    median: 40,
    light: ['city', 0.8, [-1, 2, 3], 1],
    span: 0.05,
    build({ scene, paint }) {
      paint('#3b5872', 0, 0, SIDE, SIDE)
      glaze(scene, { glass: 'laminated', seed: 8 }, [{ kind: 'bullet', strength: 0.24, x: 0.003, y: -0.007 }], (pane) =>
        pane.rotateY(0.3),
      )
    },
  },
  door: {
    photograph: ['door.jpg', 900, 170, 630],
    median: 45,
    light: ['city', 2.5, [-1, 2, 3], 8],
    span: 0.6,
    build({ scene, paint }) {
      const blows = [
        [0.08, 0.14],
        [-0.15, -0.12],
        [0.08, -0.07],
        [0.11, -0.04],
        [0.04, -0.09],
        [0.1, -0.1],
      ]
      paint('#090908', 0, 0, SIDE, SIDE)
      glaze(
        scene,
        { glass: 'laminated', seed: 7 },
        blows.map(([x, y], i) => ({ x, y, strength: 0.6 + 0.12 * i })),
        (pane) => pane.rotateY(0.3),
      )
    },
  },
}

export async function drawAll(only) {
  const renderer = new THREE.WebGLRenderer({ antialias: true })
  renderer.setSize(2 * SIDE, 2 * SIDE)
  for (const name of only.length > 0 ? only : Object.keys(SCENES)) {
    const {
      photograph: [file, ...crop],
      median,
      light,
      span,
      middle = [0, 0, 0],
      way = [0, 0, -1],
      tilt = 0,
      seconds = 12,
      build,
    } = SCENES[name]
    const photograph = cropOf(await new THREE.ImageLoader().loadAsync(`/output/photographs/${file}`), crop)
    const backdrop = medianOf(photograph, median)
    const [place, environmentIntensity, sunAt = [0, 1, 0], sunshine = 0] = light
    const background = Object.assign(new THREE.CanvasTexture(backdrop), { colorSpace: THREE.SRGBColorSpace })
    const scene = Object.assign(await sceneAt(place), { background, environmentIntensity })
    const sun = new THREE.DirectionalLight(0xfff4e6, sunshine)
    sun.position.set(...sunAt)
    const paint = (fillStyle, ...rectangle) =>
      Object.assign(backdrop.getContext('2d'), { fillStyle }).fillRect(...rectangle)
    build({ scene: scene.add(sun), paint })
    for (let step = 0; step < 200; step++) GlassWorld.of(scene).update(seconds / 200)

    scene.environmentRotation.x = tilt
    const camera = new THREE.PerspectiveCamera(FOV, 1, 0.01, 100)
    camera.position
      .set(...way)
      .setLength(-span / 2 / Math.tan(THREE.MathUtils.degToRad(FOV / 2)))
      .add(point(...middle))
    camera.lookAt(...middle)
    await GlassWorld.of(scene).prepare(renderer, camera)
    renderer.render(scene, camera)
    await window.save(name, cropOf(renderer.domElement, [0, 0, 2 * SIDE]).toDataURL())
    await window.save(`${name}-photograph`, photograph.toDataURL())
  }
}
