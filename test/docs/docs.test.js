import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import ts from 'typescript'
import { expect, test } from 'vitest'
import { buildReference, compilerOptions, REFERENCE } from './reference.js'
import { PAGES, snippetsOf } from './snippets.js'
import { repository } from '../support/serve.js'

test('every snippet type-checks', () => {
  const folder = `${repository}test/output/snippets`
  mkdirSync(folder, { recursive: true })
  const files = PAGES.flatMap((page) =>
    snippetsOf(page).map((code, i) => {
      const file = `${folder}/${page.replaceAll('/', '-')}-${i}.tsx`
      writeFileSync(file, `${code}\nexport {}`)
      return file
    }),
  )
  const program = ts.createProgram([...files, `${repository}test/docs/game.d.ts`], {
    ...compilerOptions(),
    jsx: ts.JsxEmit.ReactJSX,
    noUnusedLocals: false,
    noUnusedParameters: false,
  })
  const faults = files.flatMap((file) => [
    ...program.getSyntacticDiagnostics(program.getSourceFile(file)),
    ...program.getSemanticDiagnostics(program.getSourceFile(file)),
  ])
  expect(files.length).toBeGreaterThan(15)
  expect(
    faults.map(({ file, messageText }) => `${file.fileName}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`),
  ).toEqual([])
})

test('every link leads somewhere', () => {
  const links = PAGES.flatMap((page) =>
    [...readFileSync(repository + page, 'utf8').matchAll(/\]\((?!http)([^)#]+)/g)].map(([, link]) =>
      join(repository, dirname(page), link),
    ),
  )
  expect(links.filter((link) => !existsSync(link))).toEqual([])
})

test('the reference is up to date: `pnpm reference` writes it', async () => {
  expect(readFileSync(REFERENCE, 'utf8')).toBe(await buildReference())
})

test('everything in the reference has a description, and the main functions list their options and results', () => {
  const reference = readFileSync(REFERENCE, 'utf8')
  expect(reference.match(/^\| `.*\| +\|$/gm) ?? []).toEqual([])
  expect(reference.match(/^### `.*\n\n(\||#|As on).*/gm) ?? []).toEqual([])
  for (const name of ['shoot', 'blast', 'makeBreakable']) {
    const section = reference.split('\n### ').find((section) => section.startsWith(`\`${name}(`))
    expect(section, name).toMatch(/Options:[^]*`filter`[^]*(Result|Each result):\n\n\|/)
  }
})

test.for(['', '/fracture', '/postprocessing', '/passes', '/webgpu', '/audio', '/rapier', '/react'])(
  'three-shatter%s exports only what the reference documents',
  async (path) => {
    const reference = readFileSync(REFERENCE, 'utf8')
    const names = Object.keys(await import(`three-shatter${path}`))
    expect(names.filter((name) => !new RegExp(`^(###|\\|) \`<?${name}\\b`, 'm').test(reference))).toEqual([])
  },
)
