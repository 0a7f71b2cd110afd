import { readdirSync, readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { defineConfig, type Plugin } from 'vite'
import manifest from './package.json' with { type: 'json' }
import tsconfig from './tsconfig.base.json' with { type: 'json' }

const fromRoot = (path: string) => fileURLToPath(new URL(path, import.meta.url))
const entries = Object.entries(tsconfig.compilerOptions.paths).map(([name, [path]]) => ({ name, path: fromRoot(path) }))
const outside = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies })

const CONSTANT = /^const \w+ ([A-Z_]+) = (.*);$/gm
const readGlsl = (path: string) => readFileSync(path, 'utf8').replace(/\/\/.*/g, '')

/** The constants that some file takes from another. */
function sharedConstants(): Set<string> {
  const paths = readdirSync(fromRoot('packages'), { recursive: true, encoding: 'utf8' }).filter((path) =>
    path.endsWith('.glsl'),
  )
  const takenBy = (source: string) =>
    source.match(/\b[A-Z][A-Z_]+\b/g)?.filter((name) => !source.includes(` ${name} = `)) ?? []
  return new Set(paths.flatMap((path) => takenBy(readGlsl(fromRoot(`packages/${path}`)))))
}

let shared: Set<string> | undefined

/** Puts each of a file's own constants where it is used. Their names are a tenth of the shaders' size. */
function inlined(source: string): string {
  shared ??= sharedConstants()
  for (const [, name] of source.matchAll(CONSTANT)) {
    const [line, , value] = [...source.matchAll(CONSTANT)].find((match) => match[1] === name) ?? []
    if (!line || shared.has(name)) continue
    const isOperand = /^([\d.]+(e-?\d+)?u?|\w+\([^()]*\))$/.test(value)
    source = source.replace(line, '').replace(new RegExp(`\\b${name}\\b`, 'g'), isOperand ? value : `(${value})`)
  }
  return source
}

const FUNCTION = /^\w+ \w+\(.*\) \{$[^]*?^\}/gm
const DECLARED = /\b(?:float|u?int|bool|[iub]?vec\d|mat\d|[A-Z][a-z]\w+) ([a-z]\w+)\b(?!\()/g
/** As in 0.5 and 1.0. */
const SPARE_ZERO = /\b0(?=\.[1-9]|\.0\d)|(?<=\d\.)0\b/g
const LETTERS = [...'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ']

/** Gives a function's parameters and variables one letter each. */
function shortened(source: string): string {
  const free = LETTERS.filter((letter) => !new RegExp(`(?<![.\\w])${letter}\\b`).test(source))
  const names = new Set(Array.from(source.matchAll(DECLARED), ([, name]) => name))
  const letters = new Map([...names].map((name, i) => [name, free[i]]))
  return source.replace(/(?<![.\w])\w+\b(?!\()/g, (name) => letters.get(name) ?? name)
}

/** A line of a function's body follows on from the last, unless either is for the preprocessor. */
const oneLine = (source: string) => source.replace(/(?<!^\s*#.*)\n\s*(?=[^#\s])/gm, ' ')

/** Imports a .glsl file as a string, without its comments, long local names, spare zeros and spaces. */
const glsl: Plugin = {
  name: 'glsl',
  load(id) {
    if (!id.endsWith('.glsl')) return null
    const source = inlined(readGlsl(id))
      .replace(FUNCTION, (body) => oneLine(shortened(body)))
      .replace(SPARE_ZERO, '')
    // Spaces matter to the preprocessor, and between two signs.
    const tighten = (line: string) =>
      line.startsWith('#') ? line : line.replace(/ ?([,=*/<>?:;{}()&|^]) ?| ([-+]) (?![-+])/g, '$1$2')
    const lines = source.split('\n').map((line) => tighten(line.trim()))
    return `export default ${JSON.stringify(`\n${lines.filter(Boolean).join('\n')}\n`)}`
  },
}

/** Serves the library from source, under the names users import. The demo and the tests share it. */
export const fromSource = {
  plugins: [glsl],
  resolve: { alias: entries.map(({ name, path }) => ({ find: new RegExp(`^${name}$`), replacement: path })) },
}

export default defineConfig({
  ...fromSource,
  build: {
    lib: { entry: [...new Set(entries.map(({ path }) => path))], formats: ['es'] },
    target: 'es2022',
    sourcemap: true,
    minify: false,
    rolldownOptions: {
      external: (id) => outside.some((name) => id === name || id.startsWith(`${name}/`)),
      output: { preserveModules: true, preserveModulesRoot: fromRoot('packages'), entryFileNames: '[name].js' },
    },
  },
})
