// One material with the look of another. three then compiles and feeds the other's kind of shader for it.
import type { Color, Material, Texture } from 'three'
import { isNode } from './nodes.js'

/** What makes a material itself, and is no part of its look. */
const IDENTITY =
  /^(uuid|version|_listeners|defines|precision|onBefore\w+|customProgramCacheKey|isGlassMaterial|isBlendedGlass|inputs|binding|maskShadowNode)$/
/** Those that three looks at to tell one kind of material from another. */
const KIND = ['type', 'isMeshStandardMaterial', 'isMeshPhysicalMaterial', 'emissive']

const namesOf = (source: Material, kept: readonly string[]) =>
  [...new Set([...KIND, ...Object.keys(source)])].filter((name) => !IDENTITY.test(name) && !kept.includes(name))

/**
 * Has a material read and write another's properties as its own, so that a game may go on changing either. Returns a
 * function that gives it back its own.
 */
export function borrow(material: Material, source: Material, kept: readonly string[] = []): () => void {
  const own = Object.getOwnPropertyDescriptors(material) as Partial<Record<string, PropertyDescriptor>>
  const names = namesOf(source, kept).filter((name) => own[name]?.configurable !== false)
  for (const name of names) {
    Object.defineProperty(material, name, {
      configurable: true,
      enumerable: true,
      get: () => Reflect.get(source, name) as unknown,
      set: (value: unknown) => Reflect.set(source, name, value),
    })
  }
  return () => {
    for (const name of names) {
      const descriptor = own[name]
      if (descriptor) Object.defineProperty(material, name, descriptor)
      else Reflect.deleteProperty(material, name)
    }
  }
}

/** The values that would be borrowed from a material, as a text that is the same for those that look alike. */
export class Look {
  /** Whether any of them is a node, or a texture other than the environment. */
  hasMaps = false
  #names: string[] = []
  #version = NaN
  readonly #values: unknown[] = []
  #text = ''

  constructor(
    readonly source: Material,
    private readonly kept: readonly string[],
  ) {}

  get text(): string {
    const { source } = this
    if (source.version !== this.#version) this.#names = namesOf(source, [...this.kept, 'name', 'userData'])
    this.#version = source.version
    const values = this.#values
    let count = 0
    let isSame = true
    const note = (value: unknown) => {
      isSame &&= values[count] === value
      values[count++] = value
    }
    this.hasMaps = false
    for (const name of this.#names) {
      const value = Reflect.get(source, name) as Partial<Texture & Color> | null | undefined
      if (typeof value !== 'object' || !value) note(value)
      else if (isNode(value)) note(`node ${value.id}`)
      else if (value.isTexture) note(`map ${value.id}`)
      // What is not one of three's own values, such as a list of planes, is not compared.
      else value.toArray?.().forEach(note)
      this.hasMaps ||= isNode(value) || (name !== 'envMap' && value?.isTexture === true)
    }
    if (!isSame || count !== values.length) this.#text = JSON.stringify(Object.assign(values, { length: count }))
    return this.#text
  }
}
