import { bloom } from 'three/addons/tsl/display/BloomNode.js'
import { pass } from 'three/tsl'
import { NeutralToneMapping, NoToneMapping, PMREMGenerator, RenderPipeline, WebGPURenderer } from 'three/webgpu'
import { BLOOM, type ExampleModule, type Host, PROBE_SIZE, SAMPLES } from './Host.js'
import { chain } from './nodeEffects.js'

const EXAMPLES = import.meta.glob<ExampleModule>('../examples/*.ts', { query: '?webgpu' })
/** three's bloom sums five levels, where that of postprocessing averages them. */
const BLOOM_LEVELS = 5

export async function createHost(canvas: HTMLCanvasElement): Promise<Host> {
  const renderer = await new WebGPURenderer({ canvas, alpha: false }).init()
  renderer.shadowMap.enabled = true
  renderer.info.autoReset = false
  return {
    name: 'isWebGPUBackend' in renderer.backend ? 'WebGPU' : 'WebGPURenderer on WebGL',
    probe: (scene, position) =>
      new PMREMGenerator(renderer).fromScene(scene, 0, 0.1, 100, { size: PROBE_SIZE, position }).texture,
    load: (example) => EXAMPLES[`../examples/${example}.ts`](),
    resize: (width, height, pixelRatio) => renderer.setDrawingBufferSize(width, height, pixelRatio),
    compose(scene, camera, isLit) {
      const pipeline = new RenderPipeline(renderer)
      const scenePass = pass(scene, camera, { samples: SAMPLES })
      const owned: { dispose(): void }[] = [pipeline, scenePass]
      chain.last = scenePass
      renderer.toneMapping = isLit ? NeutralToneMapping : NoToneMapping
      return {
        add(effects) {
          const glow = isLit ? bloom(chain.last, BLOOM / BLOOM_LEVELS, 0, 1) : null
          pipeline.outputNode = glow ? chain.last.add(glow) : chain.last
          owned.push(...effects, ...(glow ? [glow] : []))
        },
        draw() {
          renderer.info.reset()
          pipeline.render()
          return renderer.info.render.drawCalls
        },
        dispose: () => owned.forEach((part) => part.dispose()),
      }
    },
  }
}
