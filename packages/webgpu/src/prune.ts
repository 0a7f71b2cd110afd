// WebGPU counts every texture and varying that a shader names against its limits, whether or not that code can run.

/** What nodes call or read. */
const ENTRY = /^(node[A-Z]\w*|stageMain|glassIsGone|glassMark|glassStain)$/
const DECLARATION = /^(fn|struct|const|var<private>) (\w+)/
/** naga reads a flag into a variable, on the line before it branches on that. */
const FLAG = /^let (_e\d+) = ([A-Z_]+);$/
/** A name, but not that of a member. */
const NAME = /(?<![.\w])[A-Za-z]\w*/g

export interface Pruned {
  readonly text: string
  readonly names: ReadonlySet<string>
}

/** Keeps the declarations that its entries reach, once the branches on flags that are off have been dropped. */
export function prune(wgsl: string, isOff: (name: string) => boolean = () => false): Pruned {
  const declarations = declarationsOf(wgsl, isOff)
  const names = new Set([...declarations.keys()].filter((name) => ENTRY.test(name)))
  for (const name of names) for (const used of declarations.get(name)?.match(NAME) ?? []) names.add(used)
  const kept = [...declarations].filter(([name]) => names.has(name))
  return { text: kept.map(([, text]) => text).join(''), names }
}

function declarationsOf(wgsl: string, isOff: (name: string) => boolean): Map<string, string> {
  const lines = wgsl.split('\n').map((line) => line.trim())
  const declarations = new Map<string, string>()
  let name: string | undefined
  for (let i = 0, depth = 0; i < lines.length; i++) {
    let line = lines[i]
    const flag = FLAG.exec(line)
    if (flag && isOff(flag[2]) && lines[i + 1] === `if ${flag[1]} {`) {
      i = endOfBlock(lines, i + 1)
      line = lines[i] === '} else {' ? '{' : ''
    }
    if (depth === 0) name = DECLARATION.exec(line)?.[2]
    if (name && line) declarations.set(name, `${declarations.get(name) ?? ''}${line}\n`)
    depth += Number(line.endsWith('{')) - Number(line.startsWith('}'))
  }
  return declarations
}

/** The line that closes the block which a line opens, or else the one that it is in. */
export function endOfBlock(lines: readonly string[], start: number): number {
  let end = start + 1
  for (let depth = 0; depth > 0 || !lines[end].startsWith('}'); end++)
    depth += Number(lines[end].endsWith('{')) - Number(lines[end].startsWith('}'))
  return end
}
