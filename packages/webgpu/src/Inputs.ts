import {
  DataArrayTexture,
  DataTexture,
  type IUniform,
  LinearFilter,
  RGBAIntegerFormat,
  type Texture,
  UnsignedIntType,
  Vector4,
} from 'three'
import { uniform, uniformArray, uniformTexture } from 'three/tsl'
import type { Node, TextureNode } from 'three/webgpu'
import { LEAST_LAYERS } from '#glass'
import type { Stages } from './programs.js'

export type Values = Readonly<Partial<Record<string, IUniform>>>

let blanks: Record<string, Texture> | undefined

/** What a sampler is built with, and reads while it has no texture. A node's kind of binding follows its first value. */
function blankOf(type: string): Texture {
  const filtered = { minFilter: LinearFilter, magFilter: LinearFilter, needsUpdate: true }
  blanks ??= {
    sampler2D: Object.assign(new DataTexture(new Uint8Array(4), 1, 1), filtered),
    sampler2DArray: Object.assign(new DataArrayTexture(new Uint8Array(4 * LEAST_LAYERS), 1, 1, LEAST_LAYERS), filtered),
    usampler2D: Object.assign(new DataTexture(new Uint32Array(4), 1, 1, RGBAIntegerFormat, UnsignedIntType), {
      needsUpdate: true,
    }),
  }
  return blanks[type]
}

/** A node for each uniform and texture of a program, and the way to give them the values that WebGLRenderer would get. */
export class Inputs {
  /** By their names in GLSL. A texture's name with `IsFlipped` tells whether its rows run from the top. */
  readonly nodes: Partial<Record<string, Node>>
  readonly #setters: ((values: Values) => void)[] = []

  /**
   * @param values Those that it will be given, or others of their kinds.
   * @param given Nodes that have their own values.
   */
  constructor({ vertex, fragment }: Stages, values: Values, given: Record<string, Node> = {}) {
    this.nodes = { ...given }
    for (const [name, type] of Object.entries({ ...vertex.textures, ...fragment.textures })) {
      if (name in given) this.nodes[`${name}IsFlipped`] = uniform(true)
      else this.#addTexture(name, blankOf(type))
    }
    for (const [name, type] of Object.entries({ ...vertex.uniforms, ...fragment.uniforms }))
      if (!(name in given) && values[name]) this.#addUniform(name, type, values[name].value)
  }

  set(values: Values): void {
    for (const set of this.#setters) set(values)
  }

  #addTexture(name: string, blank: Texture): void {
    // Nodes that start on one texture would otherwise become one binding.
    const texture = Object.assign(uniformTexture(blank) as TextureNode, { mergeable: false })
    const isFlipped = uniform(false)
    Object.assign(this.nodes, { [name]: texture, [`${name}IsFlipped`]: isFlipped })
    this.#setters.push((values) => {
      const value = values[name]?.value as Texture | null | undefined
      texture.value = value?.image ? value : blank
      isFlipped.value = texture.value.isRenderTargetTexture
    })
  }

  #addUniform(name: string, type: string, sample: unknown): void {
    if (Array.isArray(sample)) {
      const rows = sample.map(() => new Vector4())
      this.nodes[name] = uniformArray(rows)
      this.#setters.push((values) => rows.forEach((row, i) => row.copy((values[name]!.value as Vector4[])[i])))
      return
    }
    const node = uniform(
      sample as never,
      ((sample as { isColor?: true }).isColor ? 'color' : type) as never,
    ) as Node & { value: unknown }
    this.nodes[name] = node
    this.#setters.push((values) => void (node.value = values[name]!.value))
  }
}
