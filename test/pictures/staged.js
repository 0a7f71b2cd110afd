// Seven scenes staged after photographs of broken glass, at default settings.
import { BloomEffect, EffectComposer, EffectPass, RenderPass, ToneMappingEffect, ToneMappingMode } from 'postprocessing'
import * as THREE from 'three'
import { GlassPane } from 'three-shatter'

const SETTLED = 60
/** Of each panorama: its exposure, and the strength and the place of its sun or its window, from 0 to 1 across and radians up. */
const PLACES = {
  field: { exposure: 1.2, sun: [5, 0.6, 0.1] },
  square: { exposure: 1.4, sun: [3, 0.39, 0.2] },
  room: { exposure: 3, sun: [2, 0.19, 0.1] },
}
const loaded = {}

async function load(name) {
  const background = await new THREE.TextureLoader().loadAsync(`/output/backdrops/${name}.jpg`)
  Object.assign(background, { mapping: THREE.EquirectangularReflectionMapping, colorSpace: THREE.SRGBColorSpace })
  // Filtering the whole panorama for its light would take most of the run.
  const small = await createImageBitmap(background.image, { resizeWidth: 1024, imageOrientation: 'flipY' })
  return { background, environment: Object.assign(background.clone(), { source: new THREE.Source(small) }) }
}

const turnedTo = (across, up) => new THREE.Group().rotateY((0.25 - across) * 2 * Math.PI).rotateX(up)

/** A scene in a panorama, and a rig that faces a place in it. */
async function facing(name, across, up) {
  const {
    exposure,
    sun: [strength, ...place],
  } = PLACES[name]
  const sun = new THREE.DirectionalLight(0xfff4e6, strength)
  sun.position.set(0, 0, -1).applyQuaternion(turnedTo(...place).quaternion)
  const rig = turnedTo(across, up)
  const scene = Object.assign(new THREE.Scene().add(rig, sun), await (loaded[name] ??= load(name)))
  scene.backgroundIntensity = scene.environmentIntensity = exposure
  return { rig, scene }
}

/** Adds a pane to the rig, and strikes it at places on it. */
function glaze(rig, options, hits, place = (pane) => pane) {
  const pane = place(new GlassPane({ width: 1.3, height: 0.9, autoUpdate: false, ...options }))
  rig.add(pane).updateWorldMatrix(true, true)
  for (const hit of hits) pane.network.hit({ x: 0, y: 0, ...hit })
  pane.network.time = SETTLED
}

/** The inside of a building, behind the glass. */
async function indoors(brightness) {
  const map = Object.assign((await (loaded.room ??= load('room'))).background.clone(), { mapping: THREE.UVMapping })
  const material = new THREE.MeshBasicMaterial({ map, color: new THREE.Color().setScalar(brightness) })
  return new THREE.Mesh(new THREE.PlaneGeometry(12, 6), material).translateZ(-2).translateX(-3.6)
}

/** Each builds a scene, and gives the eye's place in the rig and its field of view. */
const SCENES = {
  async web() {
    const { scene, rig } = await facing('field', 0.83, 0.27)
    glaze(rig, { glass: 'laminated', seed: 9 }, [{ kind: 'blunt', strength: 1.4, x: 0.03 }], (pane) =>
      pane.rotateX(0.75),
    )
    return { scene, rig, eye: [0, 0, 0.27], fov: 26 }
  },
  async star() {
    const { scene, rig } = await facing('field', 0.33, 0.02)
    glaze(rig, { glass: 'laminated', seed: 3 }, [{ strength: 0.3, x: -0.01, y: -0.02 }], (pane) => pane.rotateX(0.85))
    return { scene, rig, eye: [0, 0, 0.2], fov: 20 }
  },
  async crater() {
    const { scene, rig } = await facing('square', 0.55, 0.5)
    glaze(rig.add(await indoors(0.4)), { glass: 'laminated', seed: 8 }, [{ kind: 'bullet', strength: 0.24, y: -0.01 }])
    return { scene, rig, eye: [0.05, -0.07, 0.2], fov: 14 }
  },
  async door() {
    const { scene, rig } = await facing('square', 0.82, 0)
    const blows = [
      [0.08, 0.17],
      [-0.18, -0.1],
      [0.1, -0.04],
      [0.14, -0.01],
      [0.04, -0.07],
      [0.11, -0.09],
      [-0.1, -0.03],
    ]
    const hits = blows.map(([x, y], i) => ({ x, y, kind: i % 3 ? 'stone' : 'blunt', strength: 0.7 + 0.12 * i }))
    glaze(rig.add(await indoors(0.25)), { glass: 'laminated', seed: 7 }, hits)
    return { scene, rig, eye: [0.6, 0.3, 0.8], fov: 28 }
  },
  async tempered() {
    const { scene, rig } = await facing('field', 0.62, 0.75)
    glaze(rig, { glass: 'tempered', seed: 3 }, [{ strength: 0.6, hold: true, x: -0.008 }], (pane) => pane.rotateY(0.55))
    return { scene, rig, eye: [0, -0.05, 0.1], fov: 40 }
  },
  async factory() {
    const { scene, rig } = await facing('square', 0.05, 0)
    const inside = await indoors(0.3)
    const HITS = [
      [{ kind: 'blunt' }],
      [{ x: 0.05, y: -0.1 }],
      [{ kind: 'bullet', x: -0.06 }],
      [{ y: 0.1, strength: 2 }],
      [],
    ]
    for (let i = 0; i < 12; i++) {
      const [x, y] = [0.42 * ((i % 4) - 1.5), 0.55 * (Math.floor(i / 4) - 1)]
      glaze(rig, { width: 0.4, height: 0.53, seed: i }, HITS[i % 5], (pane) =>
        pane
          .translateX(x)
          .translateY(y)
          .rotateX(0.03 * Math.sin(i)),
      )
      // Each bar is painted with a strip of the room's boards.
      for (const [aside, turn] of [
        [[0.21, 0], 0],
        [[0, 0.275], Math.PI / 2],
      ]) {
        const map = inside.material.map.clone()
        map.repeat.set(0.008, 0.16)
        map.offset.set(0.68 + 0.008 * i + 0.01 * turn, 0.4)
        const bar = new THREE.Mesh(new THREE.BoxGeometry(0.028, 0.55, 0.03), new THREE.MeshBasicMaterial({ map }))
        rig.add(
          bar
            .translateX(x + aside[0])
            .translateY(y + aside[1])
            .rotateZ(turn),
        )
      }
    }
    return { scene, rig: rig.add(inside), eye: [1.5, -0.4, 2.6], fov: 19 }
  },
  async diced() {
    const { scene, rig } = await facing('room', 0.7, -0.15)
    const hits = [
      { x: 0.5, y: 0.3 },
      { kind: 'blunt', x: -0.12, y: -0.14 },
      { x: 0.05, y: -0.05 },
    ]
    glaze(rig, { glass: 'tempered', seed: 6 }, hits, (pane) => pane.rotateY(-0.5))
    return { scene, rig, eye: [0.05, 0, 1], fov: 30 }
  },
}

export async function drawAll(only) {
  const renderer = new THREE.WebGLRenderer()
  const camera = new THREE.PerspectiveCamera(45, 4 / 3, 0.01, 500)
  renderer.setDrawingBufferSize(640, 480, 2)
  for (const name of only.length > 0 ? only : Object.keys(SCENES)) {
    const { scene, rig, eye, fov } = await SCENES[name]()
    rig.add(Object.assign(camera, { fov })).updateWorldMatrix(true, true)
    camera.position.set(...eye)
    camera.rotation.setFromRotationMatrix(new THREE.Matrix4().lookAt(camera.position, new THREE.Vector3(), camera.up))
    camera.updateProjectionMatrix()
    // As a game has it: only what is brighter than white blooms.
    const bloom = new BloomEffect({ luminanceThreshold: 1, intensity: 0.35, radius: 0.5 })
    const composer = new EffectComposer(renderer, { frameBufferType: THREE.HalfFloatType })
    composer.addPass(new RenderPass(scene, camera))
    composer.addPass(new EffectPass(camera, bloom, new ToneMappingEffect({ mode: ToneMappingMode.ACES_FILMIC })))
    composer.render(0)
    await window.save(name, renderer.domElement.toDataURL())
  }
}
