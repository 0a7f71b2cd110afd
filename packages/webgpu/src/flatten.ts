// Makes our GLSL a set of plain functions and globals, which nodes can call. Its WGSL is translated from the result.
import { hashText } from '#fracture'

export type Stage = 'vertex' | 'fragment'

export interface Flattened {
  /** Names its translation. */
  readonly key: string
  readonly glsl: string
  /** Each by name: its GLSL type, with the size of an array. */
  readonly textures: Record<string, string>
  readonly uniforms: Record<string, string>
  readonly attributes: Record<string, string>
  readonly varyings: Record<string, { readonly type: string; readonly isFlat: boolean }>
  /** Defines that have become constants, which whoever includes it declares. */
  readonly flags: readonly string[]
}

/** gl_FragCoord is the global stageFragCoord, and so on. */
const BUILT_INS = {
  FragCoord: 'vec4',
  FragColor: 'vec4',
  FrontFacing: 'bool',
  VertexID: 'int',
  InstanceID: 'int',
  Position: 'vec4',
  PointSize: 'float',
}

export function flatten(source: string, stage: Stage, flags: readonly string[] = []): Flattened {
  const [textures, uniforms, attributes]: Record<string, string>[] = [{}, {}, {}]
  const varyings: Flattened['varyings'] = {}
  const declare = (table: Record<string, string>, name: string, type: string, size = '') => {
    table[name] = type + size
    return `${type} ${name}${size};`
  }
  let glsl = branched(source, flags)
    .replace(/layout\(std140\) ?uniform \w+ ?\{([^}]*)\};/, (_, members: string) =>
      members.replace(/^vec4/gm, 'uniform vec4'),
    )
    .replace(
      /^uniform (?:\w+p )?(u?sampler\w+) (\w+);/gm,
      (_, type: string, name: string) => (declare(textures, name, type), ''),
    )
    .replace(/^uniform (\w+) (\w+)(\[.*\])?;/gm, (_, type: string, name: string, size?: string) =>
      declare(uniforms, name, type, size),
    )
    .replace(/^attribute (\w+) (\w+);/gm, (_, type: string, name: string) => declare(attributes, name, type))
    .replace(
      /^(flat )?(?:in|out|varying) (\w+) (\w+);/gm,
      (_, flat: string | undefined, type: string, name: string) => {
        varyings[name] = { type, isFlat: flat !== undefined }
        return `${type} ${name};`
      },
    )
    .replace(/\bgl_(\w+)/g, 'stage$1')
    .replace(/\bvoid main\(/g, 'void stageMain(')
    .replace(/\bconst in /g, '')
  // three declares attributes under their own names.
  for (const name in attributes) glsl = glsl.replace(wordOf(name), `${name}In`)
  const builtIns = Object.entries(BUILT_INS).map(([name, type]) => `${type} stage${name};\n`)
  glsl = (stage === 'vertex' ? '#define VERTEX\n' : '') + builtIns.join('') + glsl
  return { key: (hashText(glsl) >>> 0).toString(36), glsl, textures, uniforms, attributes, varyings, flags }
}

/** Matches a name, but not a member of that name. */
export const wordOf = (name: string): RegExp => new RegExp(`(?<![.\\w])${name}\\b`, 'g')

/** Turns `#ifdef FLAG` within a function into `if (FLAG)`, so that one translation serves every variant. */
function branched(source: string, flags: readonly string[]): string {
  const open: boolean[] = []
  let depth = 0
  const rewrite = (line: string) => {
    const flag = /^#ifdef (\w+)/.exec(line)?.[1] ?? ''
    if (line.startsWith('#if')) return open[open.push(depth > 0 && flags.includes(flag)) - 1] ? `if (${flag}) {` : line
    if (line.startsWith('#else')) return open.at(-1) ? '} else {' : line
    if (line.startsWith('#endif')) return open.pop() ? '}' : line
    depth += line.split('{').length - line.split('}').length
    return line
  }
  return source.split('\n').map(rewrite).join('\n')
}
