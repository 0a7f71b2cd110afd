import { BloomEffect, EffectComposer, EffectPass, RenderPass, ToneMappingEffect, ToneMappingMode } from 'postprocessing'
import { HalfFloatType, PMREMGenerator, WebGLRenderer } from 'three'
import { BLOOM, type ExampleModule, type Host, PROBE_SIZE, SAMPLES } from './Host.js'

const EXAMPLES = import.meta.glob<ExampleModule>('../examples/*.ts')

export function createHost(canvas: HTMLCanvasElement): Host {
  const renderer = new WebGLRenderer({ canvas, powerPreference: 'high-performance' })
  const composer = new EffectComposer(renderer, { frameBufferType: HalfFloatType, multisampling: SAMPLES })
  renderer.shadowMap.enabled = true
  renderer.info.autoReset = false
  return {
    name: 'WebGL',
    probe: (scene, position) =>
      new PMREMGenerator(renderer).fromScene(scene, 0, 0.1, 100, { size: PROBE_SIZE, position }).texture,
    load: (example) => EXAMPLES[`../examples/${example}.ts`](),
    resize(width, height, pixelRatio) {
      renderer.setPixelRatio(pixelRatio)
      composer.setSize(width, height, false)
    },
    compose: (scene, camera, isLit) => ({
      add(effects) {
        const finish = isLit
          ? [new BloomEffect({ intensity: BLOOM }), new ToneMappingEffect({ mode: ToneMappingMode.NEUTRAL })]
          : []
        composer.addPass(new RenderPass(scene, camera))
        composer.addPass(new EffectPass(camera, ...effects, ...finish))
      },
      draw(seconds) {
        renderer.info.reset()
        composer.render(seconds)
        return renderer.info.render.calls
      },
      dispose() {
        for (const pass of composer.passes) pass.dispose()
        composer.removeAllPasses()
        // It has taken any depth texture off its buffers, which must now be made again without.
        composer.inputBuffer.dispose()
        composer.outputBuffer.dispose()
      },
    }),
  }
}
