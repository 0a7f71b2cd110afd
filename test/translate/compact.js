// Shortens naga's WGSL, and makes a function the same text in every program that has it.

import { endOfBlock } from '../../packages/webgpu/src/prune.ts'

const DECLARATION = /^(?=fn |struct |const |var<private> )/m
/** naga copies each variable that it reads. A flag's copy stays, as `prune` looks for it. */
const COPY = /^let (_e\d+) = ([a-z]\w*);$/
const ALIAS = /^let (\w+) = (\w+);\n/gm
/** naga declares every variable at the top. Arrays and matrices stay variables, to be indexed. */
const VARIABLE = /^var (\w+): (?!array|mat)[^=\n]*;$/gm
const FIXED = /^let (\w+)|(\w+): (?=.*\{$)/gm
/** WGSL has a short name for each vector and matrix, such as `vec3f`. */
const LONG_TYPE = /\b(vec\d|mat\dx\d)<([fiu])32>/g
const LOCAL = /^(?:let|var) (\w+)|(\w+): (?=.*\{$)/gm
/** A name, but not that of a member. */
const NAME = /(?<![.\w])[A-Za-z_]\w*/g

export const declarationsOf = (wgsl) =>
  wgsl
    .replace(LONG_TYPE, '$1$2')
    .split(DECLARATION)
    .map((text) => (text.startsWith('fn ') ? renumbered(withoutCopies(withoutAliases(withConstants(text)))) : text))

/** Leaves out each copy whose only use is in the next statement that is no copy. */
function withoutCopies(text) {
  const counts = new Map()
  for (const name of text.match(NAME)) counts.set(name, (counts.get(name) ?? 0) + 1)
  const waiting = new Map()
  const take = (name) => {
    const original = waiting.get(name)
    waiting.delete(name)
    return original ?? name
  }
  const lines = text.split('\n').flatMap((line) => {
    const [, name, original] = COPY.exec(line) ?? []
    if (counts.get(name) === 2) return waiting.set(name, original) && []
    const statement = line.replace(NAME, take)
    const kept = [...waiting.keys()].map((copy) => `let ${copy} = ${take(copy)};`)
    return [...kept, statement]
  })
  return lines.join('\n')
}

/** Declares each variable where it is set, if it is set once and only read in the rest of that block. */
function withConstants(text) {
  const lines = text.split('\n')
  for (const [declaration, name] of text.matchAll(VARIABLE)) {
    const uses = lines.flatMap((line, i) => (line.match(NAME)?.includes(name) ? [i] : []))
    const [declared, set] = uses
    const writes = text.match(new RegExp(`^\\(*${name}\\b|&\\(*${name}\\b`, 'gm')) ?? []
    const isSetOnce = writes.length === 1 && new RegExp(`^${name} = (?!.*\\b${name}\\b)`).test(lines[set])
    if (!isSetOnce || lines[declared] !== declaration || uses.at(-1) > endOfBlock(lines, set)) continue
    lines[declared] = ''
    lines[set] = `let ${lines[set]}`
  }
  return lines.filter((line, i) => line || i === lines.length - 1).join('\n')
}

/** Leaves out each copy of a parameter or of a constant. */
function withoutAliases(text) {
  const fixed = new Set(Array.from(text.matchAll(FIXED), ([, constant, parameter]) => constant ?? parameter))
  const originals = new Map()
  const originalOf = (name) => originals.get(name) ?? name
  const rest = text.replace(ALIAS, (line, name, original) => {
    if (!fixed.has(original)) return line
    originals.set(name, originalOf(original))
    return ''
  })
  return rest.replace(NAME, originalOf)
}

/** naga numbers names through a whole program. */
function renumbered(text) {
  const locals = [...text.matchAll(LOCAL)].map(([, variable, parameter]) => variable ?? parameter)
  const numbers = new Map(locals.map((name, i) => [name, `_e${i}`]))
  return text.replace(NAME, (name) => numbers.get(name) ?? name)
}
