import {
  DoubleSide,
  type Material,
  MeshPhysicalMaterial,
  ShaderChunk,
  Uniform,
  type WebGLProgramParametersWithUniforms,
  type WebGLRenderer,
} from 'three'
import lighting from './glsl/glassLighting.glsl'
import { splice } from './splice.js'

type Hook = Material['onBeforeCompile']

/** By each function that `onBeforeCompile` has given out: the game's own hook, which it runs. */
const hooks = new WeakMap<Hook, Hook>()

export const CLEAN_ROUGHNESS = 0.02

/**
 * Thin glass as a premultiplied Fresnel blend: what the panes and their fallen shards have in common.
 * A subclass adds GLSL that fills in `glassMark` before the lights are summed.
 */
export abstract class BlendedGlass extends MeshPhysicalMaterial {
  protected readonly bodyUniform = new Uniform(0)

  constructor() {
    super({
      roughness: CLEAN_ROUGHNESS,
      ior: 1.52,
      side: DoubleSide,
      transparent: true,
      premultipliedAlpha: true,
      depthWrite: false,
      // Under a renderer's `mediump`, a phone has 16-bit integers, which cannot hold an address or a hash.
      precision: 'highp',
    })
    this.forceSinglePass = true
  }

  protected abstract extend(shader: WebGLProgramParametersWithUniforms): void

  override customProgramCacheKey(): string {
    return `${this.extend.toString()} ${String(hooks.get(Reflect.get(this, 'onBeforeCompile')))}`
  }

  // Add-ons such as CSM assign `onBeforeCompile`, and delete it when they leave. So ours is an accessor of the prototype,
  // which outlasts both.
  static {
    Object.defineProperty(this.prototype, 'onBeforeCompile', {
      get: () => BlendedGlass.#patchOnce,
      set(this: BlendedGlass, hook: Hook) {
        this.#chain(hook)
      },
    })
  }

  static #patchOnce(this: BlendedGlass | undefined, shader: WebGLProgramParametersWithUniforms): void {
    // A hook that wraps this one may call it with no `this`, and by then it has run.
    if (!shader.fragmentShader.includes('glassMark')) this!.#patch(shader)
  }

  /** Runs a game's hook after ours. Each assignment makes a new function, so one that wraps the value it read does not call itself. */
  #chain(hook: Hook): void {
    const chained = (shader: WebGLProgramParametersWithUniforms, renderer: WebGLRenderer) => {
      BlendedGlass.#patchOnce.call(this, shader)
      hook.call(this, shader, renderer)
    }
    hooks.set(chained, hook)
    Object.defineProperty(this, 'onBeforeCompile', {
      configurable: true,
      get: () => chained,
      set: (next: Hook) => this.#chain(next),
    })
  }

  #patch(shader: WebGLProgramParametersWithUniforms): void {
    // From r188, `irradiance` has the environment's in it.
    const irradiance = ShaderChunk.lights_fragment_begin.includes('iblIrradiance')
      ? 'irradiance + iblIrradiance'
      : 'irradiance'
    shader.uniforms.glassBody = this.bodyUniform
    shader.fragmentShader = splice(shader.fragmentShader, {
      after: {
        lights_physical_pars_fragment: lighting,
        transmission_fragment: `glassCompose(totalDiffuse, totalSpecular, ${irradiance}, geometryNormal, geometryViewDir, material, diffuseColor.rgb, metalnessFactor);`,
        opaque_fragment: 'glassBeginOutput(gl_FragColor, diffuseColor.a);',
        colorspace_fragment: 'glassEndOutput(gl_FragColor);',
      },
    })
    this.extend(shader)
  }
}
