// The layout of a record is declared once, and gives both the offsets that TypeScript writes and the GLSL that reads.

/** A share runs from 0 to 1 in this many steps, so that one half is exact. */
export const SHARE_STEPS = 254
/** A place runs from 0 to 1 in this many, on each of two axes. */
export const PLACE_STEPS = 0xffff

export const TEXEL_BYTES = 16

const floats = (count: number) => (word: number) => `uintBitsToFloat(texel.${'xyzw'.slice(word, word + count)})`
const whole = (word: number) => `texel.${'xyzw'[word]}`
const byte = (word: number, shift: number) => `int(${whole(word)} >> ${shift} & 255u)`
const share = (word: number, shift: number) => `float(${byte(word, shift)}) * (1.0 / ${SHARE_STEPS}.0)`

/** For each kind of field: its bytes, its GLSL type, and the GLSL that reads it from a word and a bit in that word. */
const KINDS = {
  float: [4, 'float', /* @__PURE__ */ floats(1)],
  vec2: [8, 'vec2', /* @__PURE__ */ floats(2)],
  vec3: [12, 'vec3', /* @__PURE__ */ floats(3)],
  vec4: [16, 'vec4', /* @__PURE__ */ floats(4)],
  uint: [4, 'uint', whole],
  short: [2, 'uint', (word: number, shift: number) => `(${whole(word)} >> ${shift}u & 65535u)`],
  tag: [1, 'int', byte],
  share: [1, 'float', share],
  shares: [2, 'vec2', (word: number, shift: number) => `vec2(${share(word, shift)}, ${share(word, shift + 8)})`],
} as const

type Kind = keyof typeof KINDS

/** A field's offset in its record, in bytes. The type keeps it from being written as another kind. */
export type Field<Of extends Kind> = number & { readonly kind: Of }

type Layout = Record<string, Record<string, Kind>>
type AllOf<Union> = (Union extends unknown ? (all: Union) => void : never) extends (all: infer All) => void
  ? All
  : never
type FieldsOf<Texel> = { readonly [Name in keyof Texel]: Field<Texel[Name] & Kind> }

export type RecordType<Texels extends Layout> = FieldsOf<AllOf<Texels[keyof Texels]>> & {
  /** In texels. */
  readonly size: number
  readonly glsl: string
}

/**
 * Declares a record as named RGBA32UI texels of named fields. In GLSL, the texel `look` of `segment` lies at
 * `SEGMENT_LOOK` from the record's address, and its field `gape` is `segmentGape(texel)`.
 */
export function record<const Texels extends Layout>(name: string, texels: Texels): RecordType<Texels> {
  const size = Object.keys(texels).length
  const offsets: Record<string, number> = {}
  const lines = [`const uint ${name.toUpperCase()}_SIZE = ${size}u;`]
  Object.entries(texels).forEach(([texel, fields], index) => {
    lines.push(`const uint ${`${name}_${texel}`.toUpperCase()} = ${index}u;`)
    let offset = 0
    for (const [field, kind] of Object.entries(fields)) {
      const [bytes, type, read] = KINDS[kind]
      const reader = name + field[0].toUpperCase() + field.slice(1)
      lines.push(`${type} ${reader}(uvec4 texel) { return ${read(offset >> 2, 8 * (offset & 3))}; }`)
      offsets[field] = TEXEL_BYTES * index + offset
      offset += bytes
    }
  })
  return { ...offsets, size, glsl: `${lines.join('\n')}\n` } as RecordType<Texels>
}

/** Numbers that TypeScript and GLSL share, as GLSL constants of one type. */
export const constants = (type: 'float' | 'int' | 'uint', values: Record<string, number>): string =>
  Object.entries(values)
    .map(([name, value]) => `const ${type} ${name} = ${type}(${value.toExponential()});\n`)
    .join('')
