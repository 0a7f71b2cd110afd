// What the cases share: composers that differ only in the feature, and the places that are hit.
import { BlendFunction, EffectComposer, EffectPass, RenderPass } from 'postprocessing'
import * as THREE from 'three'
import { addedTimes } from './measure.js'
import { passThrough } from './peers.js'

export const PLACES = [
  [0.55, 0.55],
  [0.25, 0.3],
  [0.8, 0.7],
  [0.3, 0.75],
  [0.7, 0.25],
  [0.12, 0.55],
  [0.9, 0.4],
  [0.5, 0.15],
].map((xy) => new THREE.Vector2(...xy))

/** Every effect gets the same blend function, as that alone is worth over a millisecond in software. */
export function passOf(camera, effects = []) {
  if (effects.length === 0) effects.push(passThrough())
  for (const { blendMode } of effects) blendMode.blendFunction = BlendFunction.SRC
  return new EffectPass(camera, ...effects)
}

export function composerOf({ renderer, camera }, scene, ...effects) {
  const composer = new EffectComposer(renderer, { frameBufferType: THREE.HalfFloatType })
  composer.addPass(new RenderPass(scene, camera))
  composer.addPass(passOf(camera, effects))
  return composer
}

export async function compare(rig, composers, rounds, draws = {}) {
  const plain = Object.entries(composers).map(([name, composer]) => [name, () => composer.render(0)])
  const added = await addedTimes(rig.renderer, { ...Object.fromEntries(plain), ...draws }, rounds, rig.gpuTimer)
  for (const composer of Object.values(composers)) composer.dispose()
  return added
}

/**
 * The effects do not care what the picture is, and a plain one keeps the noise down. But something must be drawn, or
 * the driver skips clearing the depth buffer, and the first effect to draw is charged for it.
 */
export function backdrop() {
  const scene = new THREE.Scene().add(new THREE.Mesh(new THREE.BoxGeometry()).translateZ(-10))
  return Object.assign(scene, { background: new THREE.Color(0x6688aa) })
}
