// Shortens naga's WGSL, and makes a function the same text in every program that has it.

const DECLARATION = /^(?=fn |struct |const |var<private> )/m
/** naga copies each variable that it reads. A flag's copy stays, as `prune` looks for it. */
const COPY = /^let (_e\d+) = ([a-z]\w*);$/
const LOCAL = /^(?:let|var) (\w+)|(\w+): (?=.*\{$)/gm
/** A name, but not that of a member. */
const NAME = /(?<![.\w])[A-Za-z_]\w*/g

export const declarationsOf = (wgsl) =>
  wgsl.split(DECLARATION).map((text) => (text.startsWith('fn ') ? renumbered(withoutCopies(text)) : text))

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

/** naga numbers names through a whole program. */
function renumbered(text) {
  const locals = [...text.matchAll(LOCAL)].map(([, variable, parameter]) => variable ?? parameter)
  const numbers = new Map(locals.map((name, i) => [name, `_e${i}`]))
  return text.replace(NAME, (name) => numbers.get(name) ?? name)
}
