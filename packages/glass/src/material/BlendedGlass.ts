import {
  DoubleSide,
  type Material,
  MeshPhysicalMaterial,
  ShaderChunk,
  Uniform,
  type WebGLProgramParametersWithUniforms,
  type WebGLRenderer,
} from 'three'
import lighting from '../glsl/glassLighting.glsl'
import { splice } from './splice.js'

type Hook = Material['onBeforeCompile']

export const CLEAN_ROUGHNESS = 0.02

/**
 * Thin glass as a premultiplied Fresnel blend: what the panes and their fallen shards have in common.
 * A subclass adds GLSL that fills in `glassMark` before the lights are summed.
 */
export abstract class BlendedGlass extends MeshPhysicalMaterial {
  protected readonly bodyUniform = new Uniform(0)
  #hook: Hook | null = null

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
    this.#setHook(null)
  }

  protected abstract extend(shader: WebGLProgramParametersWithUniforms): void

  override customProgramCacheKey(): string {
    return `${this.extend.toString()} ${String(this.#hook)}`
  }

  /**
   * Add-ons such as CSM assign `onBeforeCompile`, so it is an accessor that runs theirs after ours. Each assignment
   * makes a new function, so one that wraps the value it read does not call itself.
   */
  #setHook(hook: Hook | null): void {
    this.#hook = hook
    const chained = (shader: WebGLProgramParametersWithUniforms, renderer: WebGLRenderer) => {
      if (!shader.fragmentShader.includes('glassMark')) this.#patch(shader)
      hook?.call(this, shader, renderer)
    }
    Object.defineProperty(this, 'onBeforeCompile', {
      configurable: true,
      get: () => chained,
      set: (next: Hook) => this.#setHook(next),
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
