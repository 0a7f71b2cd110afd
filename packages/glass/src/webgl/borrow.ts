// One material with the look of another. three then compiles and feeds the other's kind of shader for it.
import type { Material, Texture } from 'three'

/** What makes a material itself, and is no part of its look. */
const IDENTITY =
  /^(uuid|version|_listeners|defines|precision|onBefore\w+|customProgramCacheKey|is(Glass|Node)Material|isBlendedGlass|inputs|binding|maskShadowNode)$/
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

/** The values that would be borrowed, with each texture as its id. */
export function lookOf(source: Material, kept: readonly string[]): unknown[] {
  return namesOf(source, [...kept, 'name', 'userData']).map((name) => {
    const value = Reflect.get(source, name) as { isTexture?: true; toArray?: () => unknown } | null | undefined
    if (typeof value !== 'object' || !value) return value
    // What is not one of three's own values, such as a list of planes, is not compared.
    return value.isTexture ? `map ${(value as Texture).id}` : (value.toArray?.() ?? null)
  })
}
