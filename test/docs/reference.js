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
  sweep: ['sweepOptions'],
  shoot: ['pelletOptions', 'blowOptions', 'crackStyleOptions'],
  blast: ['blowOptions', 'crackStyleOptions'],
  makeBreakable: ['wearOptions', 'glassOptions', 'networkOptions', 'debrisOptions'],
  HitOptions: ['blowOptions', 'crackStyleOptions'],
  CrackNetwork: ['glassOptions', 'networkOptions'],
  GlassPane: ['wearOptions', 'glassOptions', 'networkOptions', 'debrisOptions', 'crackLookOptions', 'paneBevelOptions'],
  GlassMaterial: [
    'wearOptions',
    'glassOptions',
    'networkOptions',
    'debrisOptions',
    'crackLookOptions',
    'paneBevelOptions',
  ],
  GlassWindow: ['wearOptions', 'glassOptions', 'networkOptions', 'debrisOptions', 'paneBevelOptions', 'windowOptions'],
  MosaicLook: ['mosaicOptions'],
  ShatterEffect: ['shatterLookOptions', 'shatterBreakageOptions', 'motionOptions'],
  GlassShockwaveEffect: ['shockwaveOptions', 'motionOptions'],
  GlassShape: ['shapeLookOptions'],
  GlassShapeEffect: ['shapeLookOptions', 'motionOptions'],
  FallOptions: ['fallOptions'],
  GlassAudio: ['audioOptions'],
  RapierGlass: ['rapierOptions'],
}
/** Where a function's default is not its table's. */
const DEFAULTS = { shoot: { kind: { default: 'bullet' } }, blast: { kind: { default: 'blast' } } }
/** Types that users are handed, or write out themselves. Other option types show through their classes. */
const TYPES =
  /^((Screen)?Hit(Options|Result)|PaneHit|Crack|Shard|Impact|PaneShape|FallOptions|LoosePiece|PlayOptions|Skipped|LoadResult|(Hit|Mend)Message|\w+Events?)$/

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
    if (!name.includes('react')) Object.assign(tables, (await runnerImport(path, fromSource)).module)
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

  const propertiesOf = (type) => checker.getNonNullableType(type).getProperties()

  function membersOf(name, symbol) {
    const own = checker.getDeclaredTypeOfSymbol(symbol).getProperties()
    const constructor = symbol.members?.get('__constructor')?.declarations[0].parameters[0]
    const given = /^options$|^{/.test(constructor?.name.getText())
      ? checker.getNonNullableType(checker.getTypeAtLocation(constructor.type)).getProperties()
      : []
    const statics = [...(symbol.exports?.values() ?? [])].filter((member) => member.declarations)
    const isOwn = (member) => [...own, ...statics].some(({ name }) => name === member.name)
    return tableOf(name, [...given, ...statics, ...own], (member) => (isOwn(member) ? '' : ' (constructor)'))
  }

  /** A function's options, and the members of what it returns. Each is listed in full. */
  function signatureOf(name, declaration) {
    const options = declaration.parameters.find(({ name }) => /^(given|options)$/.test(name.getText()))
    const [signature] = checker.getTypeAtLocation(declaration).getCallSignatures()
    const returned = signature.getReturnType()
    const parts = {
      Options: options ? propertiesOf(checker.getTypeAtLocation(options)) : [],
      Result: propertiesOf(checker.isArrayType(returned) ? returned.getNumberIndexType() : returned),
    }
    return Object.entries(parts).flatMap(([part, members]) => {
      const table = tableOf(name, members, () => '', true)
      return table.length > 0
        ? ['', `${part === 'Result' && checker.isArrayType(returned) ? 'Each result' : part}:`, ...table]
        : []
    })
  }

  function tableOf(name, candidates, noteOn, isInFull = false) {
    const specs = Object.assign(
      {},
      ...(TABLES[name] ?? []).map((table) => (typeof tables[table] === 'function' ? tables[table]() : tables[table])),
    )
    const members = new Map()
    for (const member of candidates) if (!members.has(member.name) || docOf(member)) members.set(member.name, member)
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
      const first = isInFull ? name : (firstUse.get(node) ?? firstUse.set(node, name).get(node))
      if (first !== name) {
        repeats.set(first, [...(repeats.get(first) ?? []), code(member.name)])
        return []
      }
      const spec = specs[member.name] && { ...specs[member.name], ...DEFAULTS[name]?.[member.name] }
      const label = `${flags & ts.ModifierFlags.Static ? `${name}.` : ''}${member.name}${ts.isMethodDeclaration(node) ? `(${parametersOf(node)})` : ''}`
      const range =
        spec?.choices?.map(code).join(', ') ?? (spec?.range ? `${spec.range.join(' to ')} ${spec.unit ?? ''}` : '')
      return `| ${code(label)}${noteOn(member)} | ${spec ? code(String(spec.default)) : ''} | ${range} | ${docOf(member)} |`
    })
    const heading = rows.length > 0 ? ['', '| Name | Default | Range | Meaning |', '|-|-|-|-|'] : []
    return [
      ...heading,
      ...rows,
      ...[...repeats].flatMap(([first, names]) => ['', `As on ${code(first)}: ${names.join(', ')}.`]),
    ]
  }

  const listed = new Set()
  const lines = [
    '# Reference',
    '',
    'Generated from the source by `pnpm reference`. An option is also a live property, unless marked "constructor". Ranges are the useful ones; most options accept more.',
  ]
  for (const [entry, path] of entries) {
    const file = program.getSourceFile(path)
    const [constants, again] = [[], []]
    lines.push('', `## ${code(entry)}`)
    for (const exported of checker.getExportsOfModule(checker.getSymbolAtLocation(file))) {
      const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported
      const [declaration] = symbol.declarations
      const call =
        declaration.initializer && ts.isArrowFunction(declaration.initializer) ? declaration.initializer : declaration
      if (listed.has(symbol)) {
        if (symbol.flags & ts.SymbolFlags.Value) again.push(code(symbol.name))
      } else if (ts.isFunctionLike(call) && !symbol.name.endsWith('Options')) {
        lines.push(
          '',
          `### ${code(entry.includes('react') && /^[A-Z]/.test(symbol.name) ? `<${symbol.name}>` : `${symbol.name}(${parametersOf(call)})`)}`,
          '',
          docOf(symbol),
          ...(entry === 'three-shatter' ? signatureOf(symbol.name, call) : []),
        )
      } else if (symbol.flags & ts.SymbolFlags.Class || TYPES.test(symbol.name)) {
        lines.push(
          '',
          `### ${code(symbol.name)}`,
          '',
          docOf(symbol),
          ...(entry.endsWith('webgpu') ? [] : membersOf(symbol.name, symbol)),
        )
      } else if (symbol.flags & ts.SymbolFlags.Value) {
        constants.push(`| ${code(symbol.name)} | ${docOf(symbol) || describeTable(tables[symbol.name])} |`)
      }
      listed.add(symbol)
    }
    if (again.length > 0) lines.push('', '### As above', '', `${again.join(', ')}.`)
    if (constants.length > 0) lines.push('', '### Tables', '', '| Name | Holds |', '|-|-|', ...constants)
  }
  return lines
}

if (process.argv[1] === fileURLToPath(import.meta.url)) writeFileSync(REFERENCE, await buildReference())
