// What must hold of the demo, however it is served.
import { mkdirSync, writeFileSync } from 'node:fs'
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest'
import { launchChromium } from './browsers.js'
import { repository, serve } from './serve.js'
import { difference, Visitor } from './visitor.js'

export const PHONE = { viewport: { width: 300, height: 400 }, hasTouch: true }

/** For each scene, places on the picture that have something to break. */
export const SCENES = {
  bar: [0.6, 0.4],
  physics: [0.5, 0.4],
  stained: [0.47, 0.36],
  visor: [0.6, 0.5],
  waves: [0.6, 0.5],
  transition: [0.6, 0.5],
  mosaic: [0.4, 0.5],
  hud: [0.5, 0.5],
}

/** Is run in the page. Returns what each control of the example's own folders shows, after giving it another value if asked. */
function controls(shouldChange) {
  const send = (element, ...types) => types.forEach((type) => element.dispatchEvent(new Event(type)))
  const folders = [...document.querySelectorAll('#panel .lil-gui .lil-gui')].slice(0, -1)
  const fields = folders
    .flatMap((folder) => [...folder.querySelectorAll('.lil-controller')])
    .map((control) => [
      control.querySelector('.lil-name').textContent,
      control.querySelector('select, input:not([type=color])'),
    ])
    .filter(([name]) => name !== 'preset')
  for (const [name, field] of shouldChange ? fields : []) {
    if (field.options) send(Object.assign(field, { selectedIndex: (field.selectedIndex + 1) % field.length }), 'change')
    else if (field.type === 'checkbox') send(Object.assign(field, { checked: !field.checked }), 'change')
    else {
      const value = /color/i.test(name) && !/bias/i.test(name) ? 'a0c0e0' : 0.7 * field.value || 0.2
      send(Object.assign(field, { value }), 'focus', 'input', 'blur')
    }
  }
  return fields.map(([name, field]) => [name, field.type === 'checkbox' ? field.checked : field.value])
}

/** What copied code takes as given, made as the demo makes it. One renderer and one set serve every scene. */
const givenFor = (name, { width, height }) => `
  import { PROBE_SIZE } from '/src/hosts/Host.js'
  import { SCENES } from '/src/scenes.js'
  import { bar } from '/src/set/bar.js'
  import { ROOM } from '/src/set/room.js'
  import { Viewpoint } from '/src/shell/Viewpoint.js'
  const renderer = (window.renderer ??= new THREE.WebGLRenderer({ canvas: document.querySelector('canvas') }))
  renderer.setSize(${width}, ${height})
  renderer.shadowMap.enabled = true
  window.set ??= bar((scene, position) => new THREE.PMREMGenerator(renderer).fromScene(scene, 0, 0.1, 100, { size: PROBE_SIZE, position }).texture)
  const scene = Object.assign(set.clone(), { environment: set.environment })
  const viewpoint = new Viewpoint(renderer.domElement)
  viewpoint.resize(${width}, ${height})
  viewpoint.show(SCENES.${name}.view, ROOM, true)
  const { camera } = viewpoint
`

/**
 * Adds the tests to a file, and returns what holds its `visitor`.
 * @param start Serves the demo, and gives `{ url, close }`.
 * @param names The scenes whose every option is tried.
 */
export function checkDemo(kind, start, names = Object.keys(SCENES)) {
  const demo = {}
  const complaints = []
  let context
  let server
  let sources
  /** Has a page of their own, to paste the code into. */
  let developer

  beforeAll(async () => {
    ;[server, sources] = [await start(), await serve('demo', { cacheDir: `node_modules/.vite/${kind}` })]
    context = await (await launchChromium()).newContext(PHONE)
    context.setDefaultTimeout(120_000)
    context.on('weberror', (error) => complaints.push(error.error().stack))
    context.on(
      'console',
      (message) =>
        (message.type() === 'error' || /GL_INVALID|WebGL:/.test(message.text())) && complaints.push(message.text()),
    )
    context.on(
      'request',
      (request) => /^(http:\/\/127\.0\.0\.1|data:|blob:)/.test(request.url()) || complaints.push(request.url()),
    )
    const body = '<link rel="icon" href="data:,"><canvas>'
    await context.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body }))
    developer = await Visitor.at(await context.newPage(), `${sources.url}blank`)
    Object.assign(demo, { context, url: server.url, developer, pictureOf })
    demo.visitor = await Visitor.at(await context.newPage(), `${server.url}#visor`)
    await demo.visitor.page.waitForSelector('#panel > *')
  })
  afterEach(() => expect(complaints.splice(0)).toEqual([]))
  afterAll(() => Promise.all([context.browser().close(), server.close(), sources.close()]))

  async function pictureOf(code, name, size, frames) {
    const file = `${repository}test/output/${kind}-${name}.js`
    mkdirSync(`${repository}test/output`, { recursive: true })
    writeFileSync(file, givenFor(name, size) + code)
    await developer.page.evaluate(`import('/@fs${file}').then(() => {})`)
    return developer.look(frames)
  }

  test.for(names)('in the %s scene, every option survives a link, and the copied code draws the same', async (name) => {
    const { visitor } = demo
    const { page } = visitor
    await visitor.go(`${name}?`)
    const defaults = await page.evaluate(controls, false)
    const changed = await page.evaluate(controls, true)
    await page.evaluate("document.querySelector('#message button').click()")
    expect(changed.filter(([, value], i) => value !== defaults[i][1]).length).toBeGreaterThan(0.8 * defaults.length)
    await page.waitForURL(/\?\w/)
    const address = new URL(page.url()).hash
    await visitor.go('waves')
    await visitor.go(address)
    expect([await page.evaluate(controls, false), await visitor.message()]).toEqual([changed, ''])

    const frames = 4
    const shown = await visitor.look(frames)
    const code = await visitor.copy('Copy code')
    expect(difference(await pictureOf(code, name, shown, frames), shown)).toBeLessThan(0.002)
  })

  return demo
}
