import { code, expression, frontFacing, int, screenCoordinate, screenSize, varying, vec4, vertexIndex } from 'three/tsl'
import { Node, type NodeBuilder } from 'three/webgpu'
import { type Flattened, wordOf } from './flatten.js'
import type { Inputs } from './Inputs.js'
import { prune } from './prune.js'
import translations from './translations.json'

/** What TSL can do with a value. Its own types tell one kind of value from another, which GLSL does here. */
export type Value = Node<'vec4'>

/** See paneSteps.glsl. */
const READ_AGAIN = ['vGlassBounds', 'vGlassPane']

const isWGSL = ({ renderer }: NodeBuilder) => 'isWebGPUBackend' in renderer.backend

/** One stage of a program, within one shader that is being built: its functions to call, and its globals to read and set. */
export class Module {
  readonly #text: string
  readonly #isWGSL: boolean
  /** Those in the code that can run. */
  readonly #names: ReadonlySet<string>
  readonly #used: [string, Node][]
  /** The shaders that have its text. A stage is built more than once. */
  readonly #mark = code('')

  constructor(
    builder: NodeBuilder,
    readonly stage: Flattened,
    inputs: Inputs,
    has: (flag: string) => boolean = () => false,
  ) {
    this.#isWGSL = isWGSL(builder)
    const numbers = (translations.stages as Partial<Record<string, number[]>>)[stage.key]
    if (!numbers) throw new Error('three-shatter: a shader has no WGSL; run `pnpm translate`')
    const wgsl = numbers.map((number) => translations.declarations[number]).join('')
    const { text, names } = prune(wgsl, (name) => stage.flags.includes(name) && !has(name))
    this.#names = names
    const constant = (flag: string) =>
      this.#isWGSL ? `const ${flag} = ${has(flag)};` : `const bool ${flag} = ${has(flag)};`
    this.#text = stage.flags.map(constant).join('\n') + `\n${this.#isWGSL ? text : stage.glsl}`
    // GLSL is not pruned, so all its textures need names. Its compiler drops those that are never read.
    const isUsed = (name: string) =>
      this.#isWGSL || !this.#isBound(name)
        ? (name in stage.textures || name in stage.uniforms || name.endsWith('IsFlipped')) && this.has(name)
        : true
    this.#used = Object.entries(inputs.nodes).filter((entry): entry is [string, Node] => isUsed(entry[0]))
  }

  /** One line that is the same in GLSL and WGSL, where $0, $1 and so on are the arguments. With a type, it is a value. */
  run(type: string, line: string, ...parameters: Node[]): Value {
    const generate = (builder: NodeBuilder) => {
      this.#include(builder)
      // One that the line does not name is still built, which orders it first.
      const built = parameters.map((node) => node.build(builder, node.getNodeType(builder)) as string)
      return line.replace(/\$(\d)/g, (_, i: string) => built[Number(i)])
    }
    return new Line(type, generate, [...parameters, ...this.#used.map(([, node]) => node)]) as unknown as Value
  }

  call(type: string, name: string, ...parameters: Node[]): Value {
    return this.run(type, `${name}(${parameters.map((_, i) => `$${i}`).join(', ')})`, ...parameters)
  }

  /** Sets a global, if the stage has it. TSL knows nothing of side effects, so this is done where it is called. */
  set(name: string, value: Node): void {
    if (this.has(name)) this.run('void', `${name} = $0`, value).toStack()
  }

  has(name: string): boolean {
    return this.#names.has(name) && wordOf(name).test(this.#text)
  }

  /** Gives it its uniforms and its stage's own inputs. Call it before anything else. */
  begin(vertex?: { module: Module; after: Node }): void {
    for (const [name, node] of this.#used) if (!this.#isBound(name)) this.set(name, node)
    if (!vertex) return this.set('stageVertexID', int(vertexIndex))
    for (const name of Object.keys(this.stage.varyings))
      if (vertex.module.has(name) && !READ_AGAIN.includes(name))
        this.set(name, vertex.module.varying(name, vertex.after))
    const depth = expression(this.#isWGSL ? 'fragCoord.z' : 'gl_FragCoord.z', 'float') as unknown as Node<'float'>
    this.set('stageFragCoord', vec4(screenCoordinate.x, screenSize.y.sub(screenCoordinate.y), depth, 1))
    this.set('stageFrontFacing', frontFacing)
  }

  /** A varying of a vertex stage, as it is after a node has run. */
  varying(name: string, after: Node): Value {
    const { type, isFlat } = this.stage.varyings[name]
    const node = varying(this.run(type, name, after))
    return isFlat ? node.setInterpolation('flat', 'either') : node
  }

  /** Textures and arrays are read where they are bound. Any other uniform is copied to its global. */
  #isBound(name: string): boolean {
    return name in this.stage.textures || this.stage.uniforms[name]?.includes('[')
  }

  #include(builder: NodeBuilder): void {
    const data = (builder as unknown as { getDataFromNode(node: Node): { isIncluded?: true } }).getDataFromNode(
      this.#mark,
    )
    if (data.isIncluded) return
    data.isIncluded = true
    let text = this.#text
    for (const [name, node] of this.#used.filter(([name]) => this.#isBound(name))) {
      const bound = node.build(builder, 'property') as string
      const declaration = new RegExp(`^(var<private> ${name}:.*|\\w+ ${name}\\[.*\\];)`, 'm')
      text = text
        .replace(declaration, '')
        .replace(wordOf(`${name}_sampler`), `${bound}_sampler`)
        .replace(wordOf(name), bound)
    }
    code(text).build(builder)
  }
}

class Line extends Node {
  constructor(
    type: string,
    private readonly write: (builder: NodeBuilder) => string,
    /** three finds them here, and sets them up. */
    readonly children: Node[],
  ) {
    super(type)
  }

  override generate(builder: NodeBuilder, output?: string | null): string {
    const writer = builder as unknown as {
      addLineFlowCode(line: string, node: Node): void
      format(line: string, from: string, to?: string | null): string
    }
    const line = this.write(builder)
    if (this.nodeType !== 'void') return writer.format(line, this.nodeType!, output)
    writer.addLineFlowCode(line, this)
    return ''
  }
}
