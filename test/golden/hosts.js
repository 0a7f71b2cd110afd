// The renderers that the goldens are drawn on. Each draws to a half-float buffer and then maps its tones, so that they agree.
import { EffectComposer, EffectPass, RenderPass, ToneMappingEffect, ToneMappingMode } from 'postprocessing'
import * as THREE from 'three'
import * as glass from 'three-shatter'
import * as effects from 'three-shatter/postprocessing'

const WIDTH = 256
const HEIGHT = 192

function webgl() {
  const renderer = new THREE.WebGLRenderer()
  renderer.setSize(WIDTH, HEIGHT)
  const kinds = {
    shatter: 'ShatterEffect',
    glassShockwave: 'GlassShockwaveEffect',
    glassShape: 'GlassShapeEffect',
    stainedGlass: 'StainedGlassEffect',
  }
  const compose = (scene, camera, kind, options) => {
    const effect = kind && new effects[kinds[kind]](options)
    const composer = new EffectComposer(renderer, { frameBufferType: THREE.HalfFloatType })
    composer.addPass(new RenderPass(scene, camera))
    composer.addPass(
      new EffectPass(camera, ...(effect ? [effect] : []), new ToneMappingEffect({ mode: ToneMappingMode.NEUTRAL })),
    )
    return { effect, draw: () => composer.render(0) }
  }
  return { renderer, glass, compose, backend: 'webgl' }
}

async function nodes(forceWebGL) {
  const [{ RenderPipeline, WebGPURenderer }, { pass }, glass] = await Promise.all([
    import('three/webgpu'),
    import('three/tsl'),
    import('three-shatter/webgpu'),
  ])
  const renderer = await new WebGPURenderer({ forceWebGL }).init()
  renderer.setSize(WIDTH, HEIGHT)
  renderer.toneMapping = THREE.NeutralToneMapping
  const compose = (scene, camera, kind, options) => {
    const effect = kind && glass[kind](pass(scene, camera), options)
    const pipeline = new RenderPipeline(renderer, effect ?? pass(scene, camera))
    // A pass is drawn once in each of the browser's frames.
    return { effect, draw: () => new Promise(requestAnimationFrame).then(() => pipeline.render()) }
  }
  return { renderer, glass, compose, backend: renderer.backend.isWebGPUBackend ? 'webgpu' : 'fallback' }
}

export const HOSTS = { webgl, webgpu: () => nodes(false), fallback: () => nodes(true) }
