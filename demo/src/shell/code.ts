import type { Options } from '../Example.js'
import { BLOOM, SAMPLES } from '../hosts/Host.js'
import type { Staging } from '../Staging.js'

const SOURCES = import.meta.glob<string>('../examples/*.ts', { query: '?code', import: 'default' })

const IMPORTS = `// It takes a WebGLRenderer called renderer, a scene and a camera as given.
import * as post from 'postprocessing'
import * as THREE from 'three'
import * as shatter from 'three-shatter'
import { GlassAudio } from 'three-shatter/audio'
`

const runnerOf = (isLit: boolean) => `
const audio = new GlassAudio()
camera.add(audio.listener)
const glass = await addGlass(scene, camera, options, audio)
const composer = new post.EffectComposer(renderer, { frameBufferType: THREE.HalfFloatType, multisampling: ${SAMPLES} })
const finish = [${isLit ? `new post.BloomEffect({ intensity: ${BLOOM} }), new post.ToneMappingEffect({ mode: post.ToneMappingMode.NEUTRAL })` : ''}]
composer.addPass(new post.RenderPass(scene, camera))
composer.addPass(new post.EffectPass(camera, ...(glass.effects ?? []), ...finish))
scene.updateMatrixWorld()
glass.start?.()

const canvas = renderer.domElement
const placeOf = ({ offsetX, offsetY }) => new THREE.Vector2(offsetX / canvas.clientWidth, 1 - offsetY / canvas.clientHeight)
let pressed, drag
canvas.addEventListener('pointerdown', (event) => (drag = glass.grab?.((pressed = placeOf(event)))))
canvas.addEventListener('pointermove', (event) => event.buttons && drag?.(placeOf(event)))
canvas.addEventListener('click', (event) => {
  const place = placeOf(event)
  const raycaster = new THREE.Raycaster()
  raycaster.setFromCamera(place.clone().multiplyScalar(2).subScalar(1), camera)
  if (place.distanceTo(pressed) < 0.01) glass.click(raycaster, place)
})

let last
renderer.setAnimationLoop((now) => {
  const seconds = Math.min((now - (last ?? now)) / 1000, 0.1)
  last = now
  glass.update?.(seconds)
  shatter.GlassWorld.of(scene).update(seconds)
  composer.render(seconds)
})
`

const keysOf = (keys: Readonly<Record<string, string>>) => `
const keys = ${literalOf(Object.fromEntries(Object.entries(keys).map(([name, code]) => [code, name])))}
const held = { KeyW: 0, KeyA: 0, KeyS: 0, KeyD: 0 }
onkeydown = onkeyup = ({ code, type }) => {
  held[code] = Number(type === 'keydown')
  glass.walk.set(held.KeyD - held.KeyA, held.KeyW - held.KeyS)
  if (held[code]) glass.actions[keys[code]]?.()
}
`

/** Names from a visitor's model may hold any text. */
function literalOf(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(literalOf).join(', ')}]`
  if (typeof value !== 'object' || !value) return typeof value === 'string' ? JSON.stringify(value) : String(value)
  const entries = Object.entries(value).map(([name, value]) => `${name}: ${literalOf(value)}`)
  return entries.length > 0 ? `{ ${entries.join(', ')} }` : '{}'
}

/** An example's own source as JavaScript, with some options in place of its own, and a loop that runs it. */
export async function codeOf({ example, isLit, entry }: Staging, options: Options): Promise<string> {
  const source = await SOURCES[`../examples/${example}.ts`]()
  const lines = Object.entries(options).map(([key, values]) => `  ${key}: ${literalOf(values)},\n`)
  const tuned = source
    .replace(/^export (?=const|function)/gm, '')
    .replace(/^const options = {[^]*?^}/m, () => `const options = {\n${lines.join('')}}`)
  return IMPORTS + tuned + runnerOf(isLit) + (entry.keys ? keysOf(entry.keys) : '')
}
