import type { Options } from '../Example.js'
import { BLOOM, SAMPLES } from '../hosts/Host.js'

const SOURCES = import.meta.glob<string>('../examples/*.ts', { query: '?code', import: 'default' })

const IMPORTS = `// It takes a WebGLRenderer called renderer, a scene and a camera as given.
import * as post from 'postprocessing'
import * as THREE from 'three'
`

const runnerOf = (isLit: boolean) => `
const glass = await addGlass(scene, camera, options)
const composer = new post.EffectComposer(renderer, { frameBufferType: THREE.HalfFloatType, multisampling: ${SAMPLES} })
const finish = [${isLit ? `new post.BloomEffect({ intensity: ${BLOOM} }), new post.ToneMappingEffect({ mode: post.ToneMappingMode.NEUTRAL })` : ''}]
composer.addPass(new post.RenderPass(scene, camera))
composer.addPass(new post.EffectPass(camera, ...(glass.effects ?? []), ...finish))
scene.updateMatrixWorld()
glass.start()

renderer.domElement.addEventListener('click', ({ offsetX, offsetY, target }) => {
  const place = new THREE.Vector2(offsetX / target.clientWidth, 1 - offsetY / target.clientHeight)
  const raycaster = new THREE.Raycaster()
  raycaster.setFromCamera(place.clone().multiplyScalar(2).subScalar(1), camera)
  glass.click(raycaster, place)
})

let last
renderer.setAnimationLoop((now) => {
  const seconds = Math.min((now - (last ?? now)) / 1000, 0.1)
  last = now
  glass.update?.(seconds)
  composer.render(seconds)
})
`

function literalOf(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(literalOf).join(', ')}]`
  if (typeof value !== 'object' || !value) return typeof value === 'string' ? `'${value}'` : String(value)
  const entries = Object.entries(value).map(([name, value]) => `${name}: ${literalOf(value)}`)
  return entries.length > 0 ? `{ ${entries.join(', ')} }` : '{}'
}

/** An example's own source as JavaScript, with some options in place of its own, and a loop that runs it. */
export async function codeOf(example: string, options: Options, isLit: boolean): Promise<string> {
  const source = await SOURCES[`../examples/${example}.ts`]()
  const lines = Object.entries(options).map(([key, values]) => `  ${key}: ${literalOf(values)},\n`)
  const tuned = source.replace(/^export const options = {[^]*?^}/m, () => `const options = {\n${lines.join('')}}`)
  return IMPORTS + tuned.replace('export const addGlass', 'const addGlass') + runnerOf(isLit)
}
