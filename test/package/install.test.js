// The package as users get it: installed by npm into an app outside the checkout.
import { execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { gzipSync } from 'node:zlib'
import { checkPackage, createPackageFromTarballData } from '@arethetypeswrong/core'
import { publint } from 'publint'
import { build } from 'vite'
import { afterAll, beforeAll, expect, test } from 'vitest'
import manifest from '../../package.json' with { type: 'json' }
import { snippetsOf } from '../docs/snippets.js'
import { repository, serve, withPage } from '../support/serve.js'

const home = mkdtempSync(join(tmpdir(), 'three-shatter-'))
const { devDependencies } = manifest
// Without the settings that pnpm and Vitest pass down, as in a user's shell.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(NODE_ENV|npm_(?!config_(registry|cache|userconfig)))/.test(name)),
)
const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' })
let tarball

function install(name, source, ...peers) {
  const app = join(home, name)
  mkdirSync(app)
  writeFileSync(join(app, 'package.json'), '{ "type": "module" }')
  run(
    app,
    'npm',
    'install',
    '--no-audit',
    '--prefer-offline',
    source,
    ...peers.map((peer) => `${peer}@${devDependencies[peer]}`),
  )
  return app
}

beforeAll(() => {
  run(repository, 'npm', 'pack', '--pack-destination', home)
  tarball = join(home, readdirSync(home)[0])
})
afterAll(() => rmSync(home, { recursive: true }))

/** What the README takes a game to have: a renderer, a camera, and a lit scene. */
const GAME = `
  import * as THREE from 'three'
  const renderer = new THREE.WebGLRenderer()
  renderer.setSize(innerWidth, innerHeight)
  document.body.append(renderer.domElement)
  const camera = new THREE.PerspectiveCamera(50, innerWidth / innerHeight).translateZ(2)
  const scene = new THREE.Scene().add(new THREE.HemisphereLight(0xffffff, 0x444444, 2), new THREE.DirectionalLight())
  scene.background = new THREE.Color(0x28323c)
  window.drawn = () => renderer.info.render.frame
`

/** How many pixels of a screenshot are far from the colour of its corner. */
async function marksIn(page) {
  const png = (await page.screenshot()).toString('base64')
  return page.evaluate(async (png) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob())
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d')
    context.drawImage(image, 0, 0)
    const { data } = context.getImageData(0, 0, image.width, image.height)
    return data.filter((green, i) => i % 4 === 1 && Math.abs(green - data[1]) > 30).length
  }, png)
}

test.for(['tarball', 'git URL'])(
  "the README's quick starts crack glass when installed from the %s",
  { timeout: 400_000 },
  async (from) => {
    const app = install(
      from.split(' ')[0],
      from === 'tarball' ? tarball : `git+${pathToFileURL(repository)}`,
      'three',
      'postprocessing',
    )
    const snippets = snippetsOf('README.md')
    expect(snippets).toHaveLength(2)
    snippets.forEach((code, i) => {
      writeFileSync(join(app, `${i}.js`), GAME + code)
      writeFileSync(
        join(app, `${i}.html`),
        `<link rel="icon" href="data:,"><body style="margin: 0"><script type="module" src="${i}.js"></script>`,
      )
    })
    const server = await serve(app, { optimizeDeps: { noDiscovery: true } })
    const crack = async (page) => {
      await page.waitForFunction('window.drawn?.() > 4')
      expect(await marksIn(page)).toBe(0)
      await page.mouse.click(260, 140)
      await expect.poll(() => marksIn(page), { timeout: 60_000 }).toBeGreaterThan(400)
    }
    for (const i of [0, 1]) await withPage(`${server.url}${i}.html`, crack, { viewport: { width: 480, height: 300 } })
    await server.close()
  },
)

test('the main entry point works in Node with three alone, and every one imports with its peers', () => {
  const bare = install('bare', tarball, 'three')
  const script =
    "import { GlassPane } from 'three-shatter'; console.log(new GlassPane().hit({ x: 0, y: 0, z: 0 }).impact.kind)"
  expect(readdirSync(join(bare, 'node_modules'))).not.toContain('postprocessing')
  expect(run(bare, process.execPath, '--input-type=module', '-e', script)).toBe('stone\n')
  for (const path of Object.keys(manifest.exports).slice(0, -1)) {
    const count = `console.log(Object.keys(await import('three-shatter${path.slice(1)}')).length > 0)`
    expect(run(repository, process.execPath, '--input-type=module', '-e', count), path).toMatch(/true/)
  }
})

test('publint and attw find nothing wrong for an ES module', async () => {
  const bytes = new Uint8Array(readFileSync(tarball))
  expect((await publint({ pack: { tarball: bytes.buffer }, strict: true })).messages).toEqual([])
  const { problems } = await checkPackage(createPackageFromTarballData(bytes))
  expect(problems.filter(({ resolutionKind }) => !['node10', 'node16-cjs'].includes(resolutionKind))).toEqual([])
})

async function bundle(code) {
  const entry = `${repository}test/output/entry.js`
  mkdirSync(`${repository}test/output`, { recursive: true })
  writeFileSync(entry, code.replace(/'(glass|postprocessing|fracture)'/g, "'../../dist/$1/src/index.js'"))
  const rolldownOptions = { input: entry, external: ['three', 'postprocessing'], preserveEntrySignatures: 'strict' }
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    root: repository,
    build: { write: false, target: 'es2022', rolldownOptions },
  })
  return output[0].code
}

test('unused parts shake out of a bundle', async () => {
  const screen = await bundle(
    "export { CrackNetwork } from 'glass'; export { ShatterEffect, GlassShockwaveEffect } from 'postprocessing'",
  )
  expect(screen.match(/MeshPhysicalMaterial|shardPosition|mosaicTint|bevelNormal/g)).toBeNull()
  // A guard against growth. The figure is in docs/performance.md.
  expect(gzipSync(screen).length).toBeLessThan(58 * 1024)
  expect(await bundle("export { Fracture } from 'fracture'")).not.toMatch(/from\s*["'`]three/)
  expect(await bundle("import 'glass'; import 'postprocessing'")).not.toMatch(/class|function/)
})
