// Seven scenes staged after photographs of broken glass, at default settings.
import * as THREE from 'three'
import { HDRLoader } from 'three/addons/loaders/HDRLoader.js'
import { GlassPane } from 'three-shatter'
import { studio } from './studio.js'

const SETTLED = 60
const loaded = {}

/** A scene in a panorama, and a rig that faces a place in it: from 0 to 1 across it, and radians up. */
async function facing(file, across, up) {
  const loader = file.endsWith('.hdr') ? new HDRLoader() : new THREE.TextureLoader()
  const panorama = (loaded[file] ??= await loader.loadAsync(`/output/backdrops/${file}`))
  panorama.mapping = THREE.EquirectangularReflectionMapping
  if (file.endsWith('.jpg')) panorama.colorSpace = THREE.SRGBColorSpace
  const rig = new THREE.Group().rotateY((0.25 - across) * 2 * Math.PI).rotateX(up)
  return { rig, scene: Object.assign(new THREE.Scene().add(rig), { background: panorama, environment: panorama }) }
}

/** Adds a pane to the rig, and strikes it at places on it. */
function glaze(rig, options, hits, place = (pane) => pane) {
  const pane = place(new GlassPane({ width: 1.3, height: 0.9, autoUpdate: false, ...options }))
  rig.add(pane).updateWorldMatrix(true, true)
  for (const hit of hits) pane.network.hit({ x: 0, y: 0, ...hit })
  pane.network.time = SETTLED
}

const sunAt = (intensity, ...place) => {
  const sun = new THREE.DirectionalLight(0xfff4e6, intensity)
  sun.position.set(...place)
  return sun
}

const darkRoom = (color) =>
  new THREE.Mesh(new THREE.PlaneGeometry(30, 30), new THREE.MeshBasicMaterial({ color })).translateZ(-2)

/** Each builds a scene, and gives the eye's place in the rig and its field of view. */
const SCENES = {
  async web() {
    const { scene, rig } = await facing('sky.hdr', 0.83, 0.42)
    glaze(rig, { glass: 'laminated', seed: 5 }, [{ kind: 'blunt', x: 0.02, y: -0.02 }], (pane) => pane.rotateX(0.5))
    return { scene, rig, eye: [0, 0, 0.5], fov: 44 }
  },
  async star() {
    const { scene, rig } = await facing('hills.hdr', 0.97, 0.36)
    glaze(rig, { glass: 'laminated', seed: 2 }, [{ strength: 0.3, y: -0.03 }], (pane) => pane.rotateX(0.75))
    return { scene, rig, eye: [0, 0, 0.22], fov: 44 }
  },
  async crater() {
    const { scene, rig } = await facing('hills.hdr', 0.55, -0.6)
    glaze(rig.add(darkRoom(0x10161e)), { glass: 'laminated', seed: 4 }, [{ kind: 'bullet', strength: 0.24, y: -0.006 }])
    return { scene, rig, eye: [0.01, -0.09, 0.17], fov: 24 }
  },
  async door() {
    const { scene, rig } = await facing('trees.hdr', 0.3, 0)
    const blows = [
      [0.08, 0.15],
      [-0.16, -0.08],
      [0.1, -0.04],
      [0.13, -0.02],
      [0.07, -0.06],
      [0.11, -0.08],
    ].map(([x, y]) => ({ x, y, kind: 'stone', strength: 1.1 }))
    scene.environmentIntensity = 0.3
    glaze(rig.add(darkRoom(0x040404), sunAt(5, -1, 2, 1.5)), { glass: 'laminated', seed: 7 }, blows)
    return { scene, rig, eye: [0.3, 0.2, 1.5], fov: 20 }
  },
  async tempered() {
    const { scene, rig } = await facing('sky.hdr', 0.6, 0.75)
    glaze(rig, { glass: 'tempered', seed: 3 }, [{ strength: 0.6, hold: true }], (pane) => pane.rotateY(0.2))
    return { scene, rig, eye: [0, 0, 0.13], fov: 42 }
  },
  async factory() {
    const { scene, rig } = await facing('hills.hdr', 0.1, 0)
    const iron = new THREE.MeshStandardMaterial({ color: 0x24160f, roughness: 0.9 })
    const bar = (width, height) => new THREE.Mesh(new THREE.BoxGeometry(width, height, 0.03), iron)
    const HITS = [[{ kind: 'blunt' }], [{ x: 0.05, y: -0.1 }], [{ kind: 'bullet', x: -0.06 }], [{ y: 0.1, strength: 2 }], []]
    for (let i = 0; i < 12; i++) {
      const [x, y] = [0.42 * ((i % 4) - 1.5), 0.55 * (Math.floor(i / 4) - 1)]
      glaze(rig, { width: 0.4, height: 0.53, seed: i }, HITS[i % 5], (pane) => pane.translateX(x).translateY(y))
      rig.add(bar(0.022, 3).translateX(x + 0.21), bar(3, 0.022).translateY(y + 0.275))
    }
    rig.add(darkRoom(0x030303))
    return { scene, rig, eye: [0.35, -1.1, 3], fov: 14 }
  },
  async diced() {
    const { scene, rig } = await facing('room.jpg', 0.68, -0.12)
    scene.backgroundIntensity = scene.environmentIntensity = 2.2
    glaze(rig, { glass: 'tempered', seed: 6 }, [
      { x: 0.5, y: 0.3 },
      { kind: 'blunt', strength: 0.75, x: -0.08, y: -0.04 },
    ])
    return { scene, rig, eye: [0.1, 0, 0.5], fov: 44 }
  },
}

export async function drawAll(only) {
  const { renderer, camera } = studio(640, 480, 1, 1)
  renderer.setPixelRatio(2)
  for (const name of only.length > 0 ? only : Object.keys(SCENES)) {
    const { scene, rig, eye, fov } = await SCENES[name]()
    rig.add(Object.assign(camera, { fov })).updateWorldMatrix(true, true)
    camera.position.set(...eye)
    camera.rotation.setFromRotationMatrix(new THREE.Matrix4().lookAt(camera.position, new THREE.Vector3(), camera.up))
    camera.updateProjectionMatrix()
    renderer.render(scene, camera)
    await window.save(name, renderer.domElement.toDataURL())
  }
}
