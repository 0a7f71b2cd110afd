// Works out a node at one point of a mesh, so that a shot can pass the gaps that nodes cut. A GPU could only answer later.
import { Color, SRGBColorSpace, type Texture, Vector2 } from 'three'
import { getCurrentStack, nodeObject, positionLocal, positionWorld, setCurrentStack, stack } from 'three/tsl'
import { attributeAt, isNode, type Spot, texelAt } from '#glass'
import { calculate, type Value } from './arithmetic.js'

/** The fields of the kinds of node that are read. */
interface Fields {
  readonly nodeType: string | null
  readonly updateType: string
  readonly aNode?: Fields
  readonly bNode?: Fields | null
  readonly cNode?: Fields | null
  readonly op?: string
  readonly method?: string
  readonly condNode?: Fields
  readonly ifNode?: Fields
  readonly elseNode?: Fields
  readonly node?: Fields
  readonly nodes?: readonly Fields[]
  readonly components?: string
  readonly convertTo?: string
  readonly value?: unknown
  readonly uvNode?: Fields | null
  readonly updateMatrix?: boolean
  readonly shaderNode?: { readonly jsFunc: (inputs: unknown) => unknown }
  readonly rawInputs?: readonly unknown[] | null
  readonly object?: object | null
  getValueFromReference?(object: object): unknown
  getAttributeName?(builder: object): string
}

/** By the call of a function: its steps, the last of which is what it returns. None if it needs a shader builder. */
const bodies = new WeakMap<Fields, readonly Fields[]>()

/** The values that divide as integers do. */
const integers = new WeakSet<Value>()

/** One number of a node's value. Null if it depends on more than its mesh's vertices, uniforms and textures, or has noise, loops or assignments. */
export function readNode(root: object, spot: Spot, channel: number): number | null {
  const known = new Map<Fields, Value | null>()
  const read = (node?: Fields | null): Value | null => {
    if (node && !known.has(node)) known.set(node, asType(work(node), node.convertTo ?? node.nodeType))
    return known.get(node!) ?? null
  }
  const readAll = (nodes: readonly (Fields | null | undefined)[]) => {
    const values = nodes.filter(Boolean).map(read)
    return values.includes(null) ? null : (values as Value[])
  }
  const work = (node: Fields): Value | null => {
    const { components, value } = node
    if (node === (positionWorld as object)) return [...spot.point]
    if (node === (positionLocal as object)) return [...spot.object.worldToLocal(spot.point.clone())]
    if (node.getAttributeName) return attributeAt(node.getAttributeName({}), spot)
    if (node.shaderNode) return readAll(bodyOf(node))?.at(-1) ?? null
    if (node.nodes) return joined(node.nodes.map(read), node.nodeType)
    if (node.aNode ?? node.condNode) {
      const operands = readAll([node.aNode, node.bNode, node.cNode, node.condNode, node.ifNode, node.elseNode])
      const result = operands && calculate(node.op ?? node.method ?? 'select', operands)
      // A bare number takes the type of what it is used with.
      const isWhole =
        operands &&
        integers.has(operands[0]) &&
        (integers.has(operands[1]) || (node.bNode?.nodeType === null && 'isConstNode' in node.bNode))
      return result && isWhole ? asType(result, `ivec${result.length}`) : result
    }
    if ('isTextureNode' in node) {
      const map = value as Texture
      const uv = node.uvNode ? read(node.uvNode) : attributeAt(`uv${map.channel || ''}`, spot)
      return uv && colorAt(map, new Vector2(...uv), node.updateMatrix)
    }
    if (node.object && node.getValueFromReference) return numbersOf(node.getValueFromReference(node.object))
    // A uniform that is set for each object holds the last that was drawn.
    if ('isInputNode' in node) return node.updateType === 'object' ? null : numbersOf(value)
    const inner = node.node && PASSES_ON.test(typeOf(node)) ? read(node.node) : null
    return inner && components ? [...components].map((name) => inner.at('xyzw'.indexOf(name)) ?? inner[0]) : inner
  }
  const value = read(root as Fields)?.at(channel) ?? NaN
  return Number.isNaN(value) ? null : value
}

/** A colour's alpha may be known though the rest is not. What is not known is NaN. */
function joined(parts: readonly (Value | null)[], type: string | null): Value | null {
  if (!parts.includes(null)) return (parts as Value[]).flat()
  const last = parts.at(-1)
  return type === 'vec4' && last?.length === 1 ? [NaN, NaN, NaN, last[0]] : null
}

/** The kinds of node whose value is that of the one that they wrap, or some of it. */
const PASSES_ON = /^(Split|Convert|Var|Varying|SubBuild|Context|Cache|Isolate)/
const typeOf = (node: Fields) => (node.constructor as { type?: string }).type ?? ''

function numbersOf(value: unknown): Value | null {
  if (typeof value !== 'object') return [Number(value)]
  return value && Symbol.iterator in value ? [...(value as Iterable<number>)] : null
}

function asType(value: Value | null, type: string | null): Value | null {
  const [, kind, size = '1'] = /^(float|bool|u?int|[biu]?vec)(\d)?$/.exec(type ?? '') ?? []
  if (!value || !kind) return value
  const cast = kind.startsWith('b') ? (a: number) => Math.abs(Math.sign(a)) : /^[iu]/.test(kind) ? Math.trunc : Number
  // A vector grows by a 0 for z, and a 1 for w.
  const typed = Array.from({ length: Number(size) }, (_, i) => cast(value.at(value.length > 1 ? i : 0) ?? i - 2))
  if (cast === Math.trunc) integers.add(typed)
  return typed
}

function colorAt(map: Texture, uv: Vector2, usesMatrix = false): Value | null {
  if (map.matrixAutoUpdate) map.updateMatrix()
  const texel = texelAt(map, usesMatrix ? uv : uv.applyMatrix3(map.matrix.clone().invert()))
  if (!texel || map.colorSpace !== SRGBColorSpace) return texel
  return [...new Color().fromArray(texel).convertSRGBToLinear(), texel[3]]
}

function bodyOf(call: Fields): readonly Fields[] {
  if (bodies.has(call)) return bodies.get(call)!
  const [outer, statements] = [getCurrentStack(), stack()]
  const inputs = (call.rawInputs ?? []).map((input) => nodeObject(input as never))
  // Its inputs may be named instead.
  const [first = {}] = isNode(inputs[0]) ? [] : (inputs as object[])
  for (const [name, input] of Object.entries(first)) Reflect.set(inputs, name, nodeObject(input as never))
  setCurrentStack(statements)
  try {
    const result = nodeObject(call.shaderNode!.jsFunc(inputs) as never) as Fields
    bodies.set(call, [...(statements.nodes as unknown as Fields[]), result])
  } catch {
    bodies.set(call, [])
  }
  setCurrentStack(outer)
  return bodies.get(call)!
}
