// The scenes of the golden images. Each takes a studio and draws one frame.
import * as THREE from 'three'
import { CrackNetwork, GlassMaterial, GlassPane, GlassWindow } from 'three-shatter'
import { GlassShapeEffect, GlassShockwaveEffect, ShatterEffect, StainedGlassEffect } from 'three-shatter/postprocessing'
import { windowOf } from '../support/meshes.js'
import { inRoom, over, sceneAt, studio } from '../pictures/studio.js'

const WIDTH = 256
const HEIGHT = 192
const SETTLED = 60
const at = (x, y) => new THREE.Vector2(x, y)

/** A 1.5 × 1.1 m pane after some hits, each at an offset from its middle, seen from another offset. */
const pane =
  (options, hits, { from = [0.35, 0.05, 1.25], time = SETTLED, place } = {}) =>
  async (sheet) => {
    const glass = new GlassPane({ width: 1.5, height: 1.1, seed: 3, autoUpdate: false, ...options() })
    const draw = await inRoom(sheet, glass, [from[0], 1.1 + from[1], from[2]], [0, 1.1 - Math.max(from[1], 0) / 2, 0])
    const scene = glass.parent
    if (place) scene.children.filter((child) => child.isMesh && child !== glass).forEach((wall) => scene.remove(wall))
    if (place) scene.background = scene.environment = (await sceneAt(place)).background
    // A frame between hits, as in a game.
    for (const { x = 0.01, y = 0.01, ...hit } of hits) {
      glass.hit(new THREE.Vector3(x, 1.1 + y, 0), hit)
      draw()
    }
    glass.network.time = time
    draw()
  }

const screen = (effectOf, play) => async (sheet) => {
  const effect = effectOf()
  await play(effect, await over(sheet, effect))
}

const struck = (effect, frame) => (effect.hit(at(0.55, 0.5)), frame(0.6))
const glass = (kind, more) => () => ({ glass: kind, ...more })
const VOLLEY = Array.from({ length: 9 }, (_, i) => ({ kind: 'bullet', x: 0.1 * i - 0.4, y: 0.2 * Math.sin(2 * i) }))
const TOWARDS_EYE = new THREE.Vector3(-0.3, 0, 0.6)
const CLOSE = { from: [0.05, 0, 0.16] }
const FAR = { from: [1, 0, 4.5] }
const FALLING = { from: [1.2, 0.3, 2], time: 0.3 }

export const SCENES = {
  annealed: pane(glass('annealed'), [{ kind: 'blunt' }]),
  'annealed-close': pane(glass('annealed'), [{ kind: 'bullet' }], CLOSE),
  'annealed-slant-sky': pane(glass('annealed'), [{}], { from: [0.8, -0.4, 0.45], place: 'park' }),
  laminated: pane(glass('laminated'), [{ kind: 'blunt' }]),
  'laminated-close': pane(glass('laminated'), [{}], CLOSE),
  'laminated-far': pane(glass('laminated'), [{ kind: 'blunt' }, { x: 0.4 }], FAR),
  'laminated-volley': pane(glass('laminated'), VOLLEY, { from: [0, 0, 0.9] }),
  'laminated-growing': pane(glass('laminated'), [{ kind: 'blunt' }], { time: 0.025 }),
  tempered: pane(glass('tempered'), [{}], { from: [0.1, 0, 0.35] }),
  'tempered-far': pane(glass('tempered'), [{ kind: 'blunt' }], FAR),
  'debris-shards': pane(glass('annealed'), [{ kind: 'blast', direction: TOWARDS_EYE }], FALLING),
  'debris-dice': pane(glass('tempered', { collapse: true }), [{ direction: TOWARDS_EYE }], { ...FALLING, time: 0.75 }),
  'frosted-bevel': pane(
    () => ({ material: new GlassMaterial({ roughness: 0.3, bevelWidth: 0.06, backdrop: true }) }),
    [{}],
    { from: [0.3, 0, 1.6], place: 'venice' },
  ),
  async windscreen(sheet) {
    const mesh = windowOf('windscreen', new GlassMaterial({ glass: 'laminated', growthSpeed: Infinity, seed: 3 }))
    const draw = await inRoom(sheet, mesh.parent, [0.5, 1.2, 1], [0, 1.1, 0])
    draw()
    const ray = new THREE.Raycaster(new THREE.Vector3(0.2, 1.2, 1), new THREE.Vector3(0, 0, -1))
    mesh.material.hit(ray.intersectObject(mesh)[0], { kind: 'blunt', hold: true })
    draw()
  },
  async 'stained-window'({ renderer, camera }) {
    const window = new GlassWindow({ arch: 'pointed', height: 1.6, mosaic: { tiles: 12 }, autoUpdate: false, seed: 3 })
    const scene = (await sceneAt('park')).add(window)
    camera.position.set(0.5, 0, 2.1)
    camera.lookAt(0, 0, 0)
    window.pane.hit(new THREE.Vector3(0.1, -0.2, 0), { kind: 'blunt' })
    window.pane.network.time = 0.3
    renderer.render(scene, camera)
  },
  screen: screen(() => new ShatterEffect(), struck),
  'screen-classic': screen(() => new ShatterEffect({ preset: 'classic' }), struck),
  'screen-tempered': screen(() => new ShatterEffect({ glass: 'tempered' }), struck),
  'screen-transition': screen(
    () => new ShatterEffect({ motion: 'full' }),
    (effect, frame) => {
      struck(effect, frame)
      effect.shatter({ reveal: 0x101418 }).progress = 0.35
      frame(0)
    },
  ),
  shockwave: screen(
    () => new GlassShockwaveEffect({ radius: 130, width: 45, motion: 'full' }),
    (effect, frame) => (effect.emit(at(0.5, 0.45)), frame(0.5)),
  ),
  'stained-screen': screen(() => new StainedGlassEffect({ tiles: 12 }), struck),
  shapes: screen(
    () =>
      new GlassShapeEffect({
        shapes: [
          { shape: { width: 130, height: 100, radius: 24 }, position: at(0.32, 0.5), network: new CrackNetwork() },
          { shape: { radius: 40 }, position: at(0.78, 0.45), preset: 'frosted' },
        ],
      }),
    (effect, frame) => (effect.hit(), frame(0.6)),
  ),
}

/** Every scene as a PNG data URL, by name. */
export async function drawAll() {
  const pictures = {}
  const sheet = studio(WIDTH, HEIGHT, 1, 1)
  for (const [name, draw] of Object.entries(SCENES)) {
    sheet.renderer.autoClear = true
    await draw(sheet)
    pictures[name] = sheet.renderer.domElement.toDataURL()
  }
  return pictures
}
