// The manual's own snippets, from the installed package, in each host and browser.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { build, preview } from 'vite'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { snippetsOf } from '../docs/snippets.js'
import { paneAsGLB } from '../support/files.js'
import { Home } from '../support/installed.js'
import { runIn } from '../support/otherBrowsers.js'
import { crackedOn, gameOn, pressAndCompare, pressInChromium, writePage } from '../support/quickStart.js'
import { repository, serve, withPage } from '../support/serve.js'

const [screen, window, level] = snippetsOf('README.md')
const [passes, nodes] = snippetsOf('docs/renderers.md')
const UNBUNDLED = { optimizeDeps: { noDiscovery: true } }
const home = new Home()
afterAll(() => home.remove())

/** Serves a folder's files as they are. */
async function serveFiles(folder) {
  const options = { configFile: false, logLevel: 'error', appType: 'mpa', preview: { host: '127.0.0.1', port: 0 } }
  const server = await preview({ ...options, root: folder, build: { outDir: '.' } })
  onTestFinished(() => server.close())
  return server.resolvedUrls.local[0]
}

describe('with three alone', () => {
  const onWebGPU = (code) => code.replace("'three-shatter'", "'three-shatter/webgpu'")
  let app
  beforeAll(() => {
    app = home.install('alone', ['three'])
    writeFileSync(join(app, 'level.glb'), paneAsGLB())
  })

  test.for([
    ["the screen in three's composer", 'WebGL', passes],
    ['the screen', 'WebGPU', nodes.replace(/declare const.*|, type WebGPURenderer/g, '')],
    ['a window', 'WebGPU', onWebGPU(window)],
    ['a level', 'WebGPU', onWebGPU(level)],
  ])('%s cracks on %s', async ([, kind, code]) => {
    const page = writePage(app, 'game.js', gameOn(kind) + code)
    const server = await serve(app, UNBUNDLED)
    onTestFinished(server.close)
    expect(await pressInChromium(server.url + page)).toEqual(crackedOn(expect, kind))
  })
})

describe.for([
  ['the screen', screen],
  ['a window', window],
])('%s', ([name, code]) => {
  let app
  beforeAll(() => void (app = home.install(name, ['three', 'postprocessing'])))

  test('cracks in a plain page with an import map', async () => {
    const [, importMap] = /```html\n([^]*?)```/.exec(readFileSync(`${repository}docs/renderers.md`, 'utf8'))
    const page = writePage(app, 'plain.js', gameOn('WebGL') + code, importMap)
    expect(await pressInChromium((await serveFiles(app)) + page)).toEqual(crackedOn(expect, 'WebGL'))
  })

  test.for(['Firefox', 'WebKit'])('cracks in %s', async (browser) => {
    const page = writePage(app, 'game.js', gameOn('WebGL') + code)
    const outcome = await runIn(browser, app, page, `return (${pressAndCompare})()`, UNBUNDLED)
    expect(outcome).toEqual(crackedOn(expect, 'WebGL'))
  })
})

test('in React on the oldest peers, a ball of @react-three/rapier breaks a pane, and clicks crack a window and the screen', async () => {
  const app = home.install('react', [
    'three@0.172.0',
    'postprocessing@6.39.5',
    'react@19.0.0',
    'react-dom@19.0.0',
    '@react-three/fiber@9.7.0',
    '@react-three/postprocessing@3.2.0',
    '@react-three/rapier',
  ])
  const [, game, , solidPane] = snippetsOf('docs/react-and-physics.md')
  const withPhysics = game.replace(
    '<EffectComposer>',
    `<Physics gravity={[0, 0, 0]}>
      <group position={[-2.5, 0, 0]}><SolidPane /></group>
      <RigidBody colliders="ball" position={[-2.5, 0, 2]} linearVelocity={[0, 0, -10]} density={2000} ccd>
        <mesh><sphereGeometry args={[0.05]} /></mesh>
      </RigidBody>
    </Physics>
    <Watcher visor={visor} />$&`,
  )
  writeFileSync(join(app, 'SolidPane.tsx'), solidPane)
  const page = writePage(
    app,
    'game.tsx',
    `import { useThree } from '@react-three/fiber'
    import { Physics, RigidBody } from '@react-three/rapier'
    import { createRoot } from 'react-dom/client'
    import { GlassWorld } from 'three-shatter'
    import { SolidPane } from './SolidPane'
    ${withPhysics}
    function Watcher({ visor }) {
      const scene = useThree((state) => state.scene)
      window.broken = () => [GlassWorld.of(scene).toJSON().panes.length, visor.current?.network.fracture.impacts.length]
      return null
    }
    document.body.style.height = '100vh'
    createRoot(document.body).render(<Game />)`,
  )
  const rolldownOptions = { input: join(app, page) }
  await build({ root: app, configFile: false, logLevel: 'error', build: { minify: false, rolldownOptions } })
  const play = async (page) => {
    const until = (counts) => expect.poll(() => page.evaluate('window.broken?.()'), { timeout: 60_000 }).toEqual(counts)
    await until([1, 0])
    await page.mouse.click(240, 150)
    await until([2, 0])
    await page.mouse.click(240, 20)
    await until([2, 1])
  }
  await withPage((await serveFiles(join(app, 'dist'))) + page, play, { viewport: { width: 480, height: 300 } })
})
