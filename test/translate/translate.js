// Translates every program's GLSL to WGSL, with naga.
import { translate } from 'naga-wasm'
import { stainsSource } from '#glass'
import { ShapeOverlay, ShatterOverlay, ShockwaveOverlay, StainedOverlay } from '#overlays'
import { wordOf } from '../../packages/webgpu/src/flatten.ts'
import { prune } from '../../packages/webgpu/src/prune.ts'
import { holeStages, layerStages, paneStages, shardStages } from '../../packages/webgpu/src/programs.ts'
import { declarationsOf } from './compact.js'

/** WebGPU keeps the rows of what it has drawn from the top down, so each read of a picture may have to be flipped. */
const readersOf = (name) => `bool ${name}IsFlipped;
  vec2 ${name}Place(vec2 uv) { return ${name}IsFlipped ? vec2(uv.x, 1.0 - uv.y) : uv; }
  vec4 texture_${name}(vec2 uv) { return texture(sampler2D(${name}, ${name}_sampler), ${name}Place(uv)); }
  vec4 textureLod_${name}(vec2 uv, float level) { return textureLod(sampler2D(${name}, ${name}_sampler), ${name}Place(uv), level); }
  vec4 texelFetch_${name}(ivec2 at, int level) {
    return texelFetch(${name}, ivec2(at.x, ${name}IsFlipped ? textureSize(${name}, 0).y - 1 - at.y : at.y), level);
  }\n`

/** naga reads Vulkan's GLSL, in which a texture and its sampler are apart. */
function vulkanOf({ glsl, textures, flags }) {
  const bindings = Object.entries(textures).map(
    ([name, type], i) => `layout(binding = ${2 * i}) uniform ${type.replace('sampler', 'texture')} ${name};
      layout(binding = ${2 * i + 1}) uniform sampler ${name}_sampler;\n${type === 'sampler2D' ? readersOf(name) : ''}`,
  )
  const body = glsl.replace(/\b(texelFetch|texture|textureLod|textureGrad)\((\w+),/g, (all, call, name) => {
    if (textures[name] === 'sampler2D') return `${call}_${name}(`
    return call === 'texelFetch' ? all : `${call}(${textures[name]}(${name}, ${name}_sampler),`
  })
  return `#version 450\n${bindings.join('')}${flags.map((flag) => `bool ${flag};\n`).join('')}${body}\nvoid main() {}`
}

/** Keeps what the entries reach, and gives each global the name that it has in GLSL. */
function pruned(wgsl, flags) {
  let result = prune(wgsl).text
  for (const flag of flags) result = result.replace(`var<private> ${flag}: bool;\n`, '')
  // naga numbers a global whose name a parameter also has, or that ends in a digit.
  for (const [, name, plain] of result.matchAll(/^var<private> ((\w+?)_\d*):/gm))
    result = result.replace(wordOf(plain), `${plain}_local`).replace(wordOf(name), plain)
  return result
}

function wgslOf(stage) {
  // Always as a fragment shader: only its functions are kept.
  const wgsl = translate({ from: 'glsl', to: 'wgsl', source: vulkanOf(stage), parse: { stage: 'fragment' } })
  return (
    pruned(wgsl, stage.flags)
      // WebGPU's y runs down the screen.
      .replace(/\bdpdy\(/g, '-dpdy(')
      // A depth texture gives a float, and a multisampled one has no levels.
      .replace(/= (textureLoad\(\w*Depth,.*);/g, '= vec4($1);')
      .replace(/textureDimensions\((\w+), 0i\)/g, 'textureDimensions($1)')
  )
}

/** The text of translations.json: each declaration once, and by a stage's key, the numbers of those that it has. */
export function translations() {
  const overlays = [ShatterOverlay, ShockwaveOverlay, ShapeOverlay, StainedOverlay].map((Kind) => new Kind())
  const layers = [...overlays, new ShockwaveOverlay({ depthAware: true })].flatMap(({ painter }) => painter.sources)
  const programs = [paneStages(), shardStages(), holeStages(), ...[stainsSource(), ...layers].map(layerStages)]
  const stages = new Map(programs.flatMap(Object.values).map((stage) => [stage.key, stage]))
  const texts = [...stages].map(([key, stage]) => [key, declarationsOf(wgslOf(stage))])
  const declarations = [...new Set(texts.flatMap(([, own]) => own))]
  const numbers = texts.map(([key, own]) => [key, own.map((text) => declarations.indexOf(text))])
  return `${JSON.stringify({ declarations, stages: Object.fromEntries(numbers) })}\n`
}
