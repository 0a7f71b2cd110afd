// pnpm reference: writes docs/reference.md from the doc comments and the option tables.
import { writeFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import prettier from 'prettier'
import ts from 'typescript'
import { runnerImport } from 'vite'
import tsconfig from '../../tsconfig.base.json' with { type: 'json' }
import { repository } from '../support/serve.js'

export const REFERENCE = `${repository}docs/reference.md`

/** The option tables behind each class, where a name alone would be ambiguous. */
const TABLES = {
  Fracture: ['glassOptions'],
  GlassWorld: ['worldOptions'],
  HitOptions: ['blowOptions', 'crackStyleOptions'],
  CrackNetwork: ['glassOptions', 'networkOptions'],
  GlassPane: ['glassOptions', 'networkOptions', 'debrisOptions', 'crackLookOptions', 'paneBevelOptions'],
  GlassMaterial: ['glassOptions', 'networkOptions', 'debrisOptions', 'crackLookOptions', 'paneBevelOptions'],
  GlassWindow: ['glassOptions', 'networkOptions', 'debrisOptions', 'paneBevelOptions', 'windowOptions'],
  MosaicLook: ['mosaicOptions'],
  ShatterEffect: ['shatterLookOptions', 'shatterBreakageOptions', 'motionOptions'],
  GlassShockwaveEffect: ['shockwaveOptions', 'motionOptions'],
  GlassShape: ['shapeLookOptions'],
  GlassShapeEffect: ['shapeLookOptions', 'motionOptions'],
  FallOptions: ['fallOptions'],
  GlassAudio: ['audioOptions'],
  RapierGlass: ['rapierOptions'],
}
/** Types that users are handed, or write out themselves. Other option types show through their classes. */
const TYPES =
  /^(Hit(Options|Result)|Crack|Shard|Impact|PaneShape|FallOptions|LoosePiece|PlayOptions|Skipped|LoadResult|HitMessage|\w+Events?)$/

export const compilerOptions = () =>
  ts.parseJsonConfigFileContent({ extends: './tsconfig.base.json', files: ['vite.config.ts'] }, ts.sys, repository)
    .options

const code = (text) => `\`${text.replaceAll('|', '\\|')}\``
const describeTable = (table) =>
  `The default, range and unit of ${Object.keys(typeof table === 'function' ? table() : table)
    .map(code)
    .join(', ')}.`
const isOurs = (node) =>
  node.getSourceFile().fileName.includes('/packages/') && !node.getSourceFile().fileName.includes('node_modules')

export async function buildReference() {
  const { fromSource } = (await runnerImport(`${repository}vite.config.ts`)).module
  const entries = Object.entries(tsconfig.compilerOptions.paths)
    .filter(([name]) => !name.startsWith('#'))
    .map(([name, [path]]) => [name, repository + path.slice(2)])
  const tables = {}
  for (const [name, path] of entries)
    if (!name.endsWith('react')) Object.assign(tables, (await runnerImport(path, fromSource)).module)
  const program = ts.createProgram(
    entries.map(([, path]) => path),
    compilerOptions(),
  )
  return prettier.format(pagesOf(entries, program, tables).join('\n'), { parser: 'markdown' })
}

function pagesOf(entries, program, tables) {
  const checker = program.getTypeChecker()
  const docOf = (symbol) => ts.displayPartsToString(symbol.getDocumentationComment(checker)).replace(/\s+/g, ' ')
  const parametersOf = ({ parameters }) =>
    parameters
      .map(
        (p) =>
          (ts.isIdentifier(p.name) && p.name.text !== 'given' ? p.name.text : 'options') +
          (p.initializer || p.questionToken ? '?' : ''),
      )
      .join(', ')

  const firstUse = new Map()

  function membersOf(name, symbol) {
    const specs = Object.assign(
      {},
      ...(TABLES[name] ?? []).map((table) => (typeof tables[table] === 'function' ? tables[table]() : tables[table])),
    )
    const own = checker.getDeclaredTypeOfSymbol(symbol).getProperties()
    const constructor = symbol.members?.get('__constructor')?.declarations[0].parameters[0]
    const given = /^options$|^{/.test(constructor?.name.getText())
      ? checker.getNonNullableType(checker.getTypeAtLocation(constructor.type)).getProperties()
      : []
    const statics = [...(symbol.exports?.values() ?? [])].filter((member) => member.declarations)
    const members = new Map()
    for (const member of [...given, ...statics, ...own])
      if (!members.has(member.name) || docOf(member)) members.set(member.name, member)
    const repeats = new Map()
    const rows = [...members.values()].flatMap((member) => {
      const node = member.declarations?.[0]
      const flags = node ? ts.getCombinedModifierFlags(node) : 0
      const isHidden =
        flags & (ts.ModifierFlags.Private | ts.ModifierFlags.Protected) ||
        member.getJsDocTags(checker).some((tag) => tag.name === 'internal')
      if (
        !node ||
        !isOurs(node) ||
        isHidden ||
        /^(#|is(Glass\w+)$|\w+EventListener|dispatchEvent)/.test(member.name) ||
        (flags & ts.ModifierFlags.Override && !node.jsDoc?.length)
      )
        return []
      // An option that several classes take is described once, at the first.
      const first = firstUse.get(node) ?? firstUse.set(node, name).get(node)
      if (first !== name && !ts.isMethodDeclaration(node)) {
        repeats.set(first, [...(repeats.get(first) ?? []), code(member.name)])
        return []
      }
      const spec = specs[member.name]
      const label = `${flags & ts.ModifierFlags.Static ? `${name}.` : ''}${member.name}${ts.isMethodDeclaration(node) ? `(${parametersOf(node)})` : ''}`
      const range =
        spec?.choices?.map(code).join(', ') ?? (spec?.range ? `${spec.range.join(' to ')} ${spec.unit ?? ''}` : '')
      const place =
        own.includes(member) || own.some((other) => other.name === member.name) || statics.includes(member)
          ? ''
          : ' (constructor)'
      return `| ${code(label)}${place} | ${spec ? code(String(spec.default)) : ''} | ${range} | ${docOf(member)} |`
    })
    return [...rows, ...[...repeats].flatMap(([first, names]) => ['', `As on ${code(first)}: ${names.join(', ')}.`])]
  }

  const lines = [
    '# Reference',
    '',
    'Generated from the source by `pnpm reference`. An option is also a live property, unless marked "constructor". Ranges are the useful ones; most options accept more.',
  ]
  for (const [entry, path] of entries) {
    const file = program.getSourceFile(path)
    const constants = []
    lines.push('', `## ${code(entry)}`)
    for (const exported of checker.getExportsOfModule(checker.getSymbolAtLocation(file))) {
      const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported
      if (symbol.flags & ts.SymbolFlags.Function && !symbol.name.endsWith('Options')) {
        lines.push(
          '',
          `### ${code(entry.endsWith('react') && /^[A-Z]/.test(symbol.name) ? `<${symbol.name}>` : `${symbol.name}(${parametersOf(symbol.declarations[0])})`)}`,
          '',
          docOf(symbol),
        )
      } else if (symbol.flags & ts.SymbolFlags.Class || TYPES.test(symbol.name)) {
        lines.push(
          '',
          `### ${code(symbol.name)}`,
          '',
          docOf(symbol),
          '',
          '| Name | Default | Range | Meaning |',
          '|-|-|-|-|',
          ...membersOf(symbol.name, symbol),
        )
      } else if (symbol.flags & ts.SymbolFlags.Value) {
        constants.push(`| ${code(symbol.name)} | ${docOf(symbol) || describeTable(tables[symbol.name])} |`)
      }
    }
    if (constants.length > 0) lines.push('', '### Tables', '', '| Name | Holds |', '|-|-|', ...constants)
  }
  return lines
}

if (process.argv[1] === fileURLToPath(import.meta.url)) writeFileSync(REFERENCE, await buildReference())
