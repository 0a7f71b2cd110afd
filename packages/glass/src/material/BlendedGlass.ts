import {
  DoubleSide,
  type IUniform,
  Material,
  MeshPhysicalMaterial,
  type WebGLProgramParametersWithUniforms,
  type WebGLRenderer,
} from 'three'
import { wrongEntry } from '../gpu/devices.js'
import { GLASS_IOR } from '../webgl/surfaces.js'
import { isNode, nodeBackend } from './nodes.js'

type Hook = Material['onBeforeCompile']

/** By each function that `onBeforeCompile` has given out: the game's own hook, which it runs. */
const hooks = new WeakMap<Hook, Hook>()

export const CLEAN_ROUGHNESS = 0.02

/**
 * What panes and their fallen shards have in common. Our own glass is a premultiplied Fresnel blend. With a `source`, it
 * is that material instead, with the marks laid over it.
 */
export abstract class BlendedGlass extends MeshPhysicalMaterial {
  /** @internal */
  readonly isBlendedGlass = true
  /** @internal What its shader reads, by name. */
  abstract readonly inputs: Record<string, IUniform>
  #source: Material | null = null
  #sourceVersion = NaN

  constructor() {
    super({
      roughness: CLEAN_ROUGHNESS,
      ior: GLASS_IOR,
      side: DoubleSide,
      transparent: true,
      premultipliedAlpha: true,
      depthWrite: false,
      // Under a renderer's `mediump`, a phone has 16-bit integers, which cannot hold an address or a hash.
      precision: 'highp',
    })
    this.forceSinglePass = true
  }

  /** @internal The model's material whose look it has, if any. */
  get source(): Material | null {
    return this.#source
  }

  protected setSource(source: Material | null): void {
    const own = Object.entries(this.defines!).filter(([name]) => name.startsWith('GLASS_'))
    this.#source = source
    this.#sourceVersion = source?.version ?? NaN
    this.defines = { ...(source ? source.defines : { STANDARD: '', PHYSICAL: '' }), ...Object.fromEntries(own) }
    this.needsUpdate = true
  }

  /** Compiles again if the game has asked that of the source. */
  protected followSource(): void {
    if (this.#source && this.#source.version !== this.#sourceVersion) this.setSource(this.#source)
  }

  /** Whether the game or an add-on changes its shader. */
  protected get isHooked(): boolean {
    const source = this.#source
    return (
      Object.hasOwn(this, 'onBeforeCompile') ||
      (source !== null && source.onBeforeCompile !== Material.prototype.onBeforeCompile)
    )
  }

  protected abstract extend(shader: WebGLProgramParametersWithUniforms, renderer: WebGLRenderer): void

  override customProgramCacheKey(): string {
    const hook = String(hooks.get(Reflect.get(this, 'onBeforeCompile')))
    const nodes = Object.values(this).flatMap((value) => (isNode(value) ? value.id : []))
    return [
      this.extend.toString(),
      Object.keys(this.defines!),
      nodes,
      hook,
      this.#source?.customProgramCacheKey(),
    ].join(' ')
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
    // WebGPURenderer copies what it can list into a material of its own, and then calls this.
    const build = (builder: object) => {
      if (!nodeBackend) throw wrongEntry()
      nodeBackend.build(builder)
    }
    Object.defineProperty(this.prototype, 'build', { value: build, enumerable: true, writable: true })
    // With no node among its properties, it would also read the uniforms only once.
    Object.defineProperty(this.prototype, 'maskShadowNode', {
      enumerable: true,
      get(this: BlendedGlass) {
        return nodeBackend?.shadowMaskOf(this) ?? null
      },
    })
  }

  static #patchOnce(
    this: BlendedGlass | undefined,
    shader: WebGLProgramParametersWithUniforms,
    renderer: WebGLRenderer,
  ): void {
    // A hook that wraps this one may call it with no `this`, and by then it has run.
    if (!shader.fragmentShader.includes('glassMark')) this!.#patch(shader, renderer)
  }

  /** Runs a game's hook after ours. Each assignment makes a new function, so one that wraps the value it read does not call itself. */
  #chain(hook: Hook): void {
    const chained = (shader: WebGLProgramParametersWithUniforms, renderer: WebGLRenderer) => {
      BlendedGlass.#patchOnce.call(this, shader, renderer)
      hook.call(this, shader, renderer)
    }
    hooks.set(chained, hook)
    Object.defineProperty(this, 'onBeforeCompile', {
      configurable: true,
      get: () => chained,
      set: (next: Hook) => this.#chain(next),
    })
  }

  #patch(shader: WebGLProgramParametersWithUniforms, renderer: WebGLRenderer): void {
    Object.assign(shader.uniforms, this.inputs)
    this.extend(shader, renderer)
    this.#source?.onBeforeCompile(shader, renderer)
  }
}
