// Panes of every form, and bodies to move against them.
import * as THREE from 'three'
import { Capsule } from 'three/addons/math/Capsule.js'
import { GlassMaterial, GlassPane, GlassWorld, makeBreakable, shoot, sweep } from 'three-shatter'
import { point } from './levels.js'

export const FRAME = 1 / 60

/** A scene of some objects, a way to step it, and the events that its world has sent. */
export function stage(...objects) {
  const scene = new THREE.Scene()
  const world = GlassWorld.of(scene)
  const events = { change: [], hit: [], crack: [], destroy: [], creak: [], detach: [], reset: [] }
  for (const type in events) world.addEventListener(type, (event) => events[type].push(event))
  for (const object of objects) scene.add(object)
  const run = (seconds) => {
    for (let frame = 0; frame < seconds / FRAME; frame++) world.update(FRAME)
  }
  return { scene, world, events, run }
}

export const shopfront = (options) => new GlassPane({ width: 2, height: 2.4, ...options }).translateY(1.2)

const meshOf = (geometry, options) => new THREE.Mesh(geometry, new GlassMaterial(options)).translateY(1.2)

/** Each is at least 2 × 2.4 m, and has glass that faces +z at (0, 1.2, 0). */
export const FORMS = {
  flat: shopfront,
  slab: (options) => meshOf(new THREE.BoxGeometry(2, 2.4, 0.006).translate(0, 0, -0.003), options),
  curved: (options) =>
    meshOf(new THREE.CylinderGeometry(2, 2, 2.4, 24, 1, true, -0.6, 1.2).translate(0, 0, -2), options),
  hollow: (options) => meshOf(new THREE.CylinderGeometry(1, 1, 2.4, 32, 1, true).translate(0, 0, -1), options),
  stained: (options) => shopfront({ ...options, glass: 'annealed', mosaic: { tiles: 12 } }),
}

export const paneOf = (mesh) => makeBreakable(mesh)[0]

export const person = (x = 0, z = 1, feet = 0.3) => new Capsule(point(x, feet + 0.3, z), point(x, feet + 1.4, z), 0.3)

/** Sweeps a shape frame by frame. Returns its last velocity, all its hits, and the first thing that stopped it. */
export function travel(shape, start, scene, { frames = 60, mass = 0, keepsPushing = false } = {}) {
  const all = { velocity: start, hits: [], stoppedBy: null }
  for (let frame = 0; frame < frames; frame++) {
    const { offset, velocity, hits, stoppedBy } = sweep(shape, keepsPushing ? start : all.velocity, scene, {
      seconds: FRAME,
      mass,
    })
    shape.translate(offset)
    Object.assign(all, { velocity, hits: [...all.hits, ...hits], stoppedBy: all.stoppedBy ?? stoppedBy })
  }
  return all
}

export const fireAt = (scene, x, y, options) =>
  shoot(new THREE.Raycaster(point(x, y, 4), point(0, 0, -1)), scene, options)

export const circle = (radius, count = 24, [x, y, z] = [0, 1.2, 0]) =>
  Array.from({ length: count }, (_, i) =>
    point(x + radius * Math.cos((2 * Math.PI * i) / count), y + radius * Math.sin((2 * Math.PI * i) / count), z),
  )

export const integrityOf = ({ network }) => network.fracture.integrity

/** What a renderer does to a scene, in a pass that draws no shards. */
export function drawNoPixels(scene) {
  const renderer = { renderBufferDirect() {}, compile() {} }
  scene.overrideMaterial ??= new THREE.MeshDepthMaterial()
  scene.onBeforeRender(renderer)
  scene.onAfterRender(renderer)
}
