// The package as users get it.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { gzipSync } from 'node:zlib'
import { checkPackage, createPackageFromTarballData } from '@arethetypeswrong/core'
import { publint } from 'publint'
import ts from 'typescript'
import { build } from 'vite'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import manifest from '../../package.json' with { type: 'json' }
import { snippetsOf } from '../docs/snippets.js'
import { paneAsGLB } from '../support/files.js'
import { Home, run } from '../support/installed.js'
import { crackedOn, gameOn, pressInChromium, writePage } from '../support/quickStart.js'
import { repository, serve } from '../support/serve.js'

const home = new Home()
afterAll(() => home.remove())

test("the README's quick starts crack glass when installed from the git URL", { timeout: 400_000 }, async () => {
  const app = home.install('git', ['three', 'postprocessing'], `git+${pathToFileURL(repository)}`)
  writeFileSync(join(app, 'level.glb'), paneAsGLB())
  const pages = snippetsOf('README.md').map((code, i) => writePage(app, `${i}.js`, gameOn('WebGL') + code))
  expect(pages).toHaveLength(3)
  const server = await serve(app, { optimizeDeps: { noDiscovery: true } })
  onTestFinished(server.close)
  for (const page of pages) expect(await pressInChromium(server.url + page), page).toEqual(crackedOn(expect, 'WebGL'))
})

test('the main entry point works in Node with three alone, and every one imports with its peers', () => {
  const bare = home.install('bare', ['three'])
  const script =
    "import { GlassPane } from 'three-shatter'; console.log(new GlassPane().hit({ x: 0, y: 0, z: 0 }).impact.kind)"
  expect(readdirSync(join(bare, 'node_modules'))).not.toContain('postprocessing')
  expect(run(bare, process.execPath, '--input-type=module', '-e', script)).toBe('stone\n')
  for (const path of Object.keys(manifest.exports).slice(0, -1)) {
    const count = `console.log(Object.keys(await import('three-shatter${path.slice(1)}')).length > 0)`
    expect(run(repository, process.execPath, '--input-type=module', '-e', count), path).toMatch(/true/)
  }
})

test("React's panes import with no postprocessing package, and the tarball has no script to run", () => {
  const app = home.install('react', ['three', 'react', 'react-dom', '@react-three/fiber'])
  const script = "import { Breakable } from 'three-shatter/react'; console.log(typeof Breakable)"
  expect(run(app, process.execPath, '--input-type=module', '-e', script)).toBe('function\n')
  const { scripts } = JSON.parse(readFileSync(join(app, 'node_modules/three-shatter/package.json'), 'utf8'))
  expect(scripts).not.toHaveProperty('prepare')
})

test('its declarations type-check in a game that does not skip the libraries', () => {
  const app = home.install('typed', ['three', '@types/three', 'postprocessing', '@dimforge/rapier3d-compat'])
  const entries = ['', '/fracture', '/postprocessing', '/passes', '/webgpu', '/audio', '/rapier']
  const file = join(app, 'game.ts')
  writeFileSync(file, entries.map((path, i) => `export * as entry${i} from 'three-shatter${path}'`).join('\n'))
  const options = { strict: true, skipLibCheck: false, module: ts.ModuleKind.NodeNext, target: ts.ScriptTarget.ES2022 }
  const program = ts.createProgram([file, `${repository}dist/react/src/index.d.ts`], options)
  const ours = program.getSourceFiles().filter(({ fileName }) => /\/dist\/\w+\/src\//.test(fileName))
  const faults = ours.flatMap((source) => program.getSemanticDiagnostics(source))
  expect(ours.length).toBeGreaterThan(50)
  expect(
    faults.map(({ file, messageText }) => `${file.fileName}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`),
  ).toEqual([])
})

test('publint and attw find nothing wrong for an ES module', async () => {
  const bytes = new Uint8Array(readFileSync(home.tarball))
  expect((await publint({ pack: { tarball: bytes.buffer }, strict: true })).messages).toEqual([])
  const { problems } = await checkPackage(createPackageFromTarballData(bytes))
  expect(problems.filter(({ resolutionKind }) => !['node10', 'node16-cjs'].includes(resolutionKind))).toEqual([])
})

async function bundle(code) {
  const entry = `${repository}test/output/entry.js`
  mkdirSync(`${repository}test/output`, { recursive: true })
  writeFileSync(entry, code.replace(/'(glass|postprocessing|fracture|webgpu)'/g, "'../../dist/$1/src/index.js'"))
  const rolldownOptions = {
    input: entry,
    external: [/^three($|\/)/, 'postprocessing'],
    preserveEntrySignatures: 'strict',
  }
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    root: repository,
    build: { write: false, target: 'es2022', rolldownOptions },
  })
  return output[0].code
}

const BOTH_EFFECTS =
  "export { CrackNetwork } from 'glass'; export { ShatterEffect, GlassShockwaveEffect } from 'postprocessing'"

// The figures are in docs/performance.md.
test.for([
  ['both effects', 62, BOTH_EFFECTS],
  ['waves alone', 20, "export { GlassShockwaveEffect } from 'postprocessing'"],
  ['panes', 160, "export { makeBreakable, shoot } from 'glass'"],
  ['panes on WebGPU', 215, "export { makeBreakable, shoot } from 'webgpu'"],
])('a bundle of %s is under %i KB, gzipped', async ([, kilobytes, code]) => {
  expect(gzipSync(await bundle(code)).length / 1024).toBeLessThan(kilobytes)
})

test('unused parts shake out of a bundle', async () => {
  expect((await bundle(BOTH_EFFECTS)).match(/MeshPhysicalMaterial|shardPosition|mosaicTint|bevelNormal/g)).toBeNull()
  expect(await bundle("export { Fracture } from 'fracture'")).not.toMatch(/from\s*["'`]three/)
  expect(await bundle("import 'glass'; import 'postprocessing'")).not.toMatch(/class|function/)
})
