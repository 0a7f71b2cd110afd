// The built demo, as a visitor meets it.
import { execFileSync } from 'node:child_process'
import { preview } from 'vite'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { repository, withPage } from '../support/serve.js'

const SCENES = ['shop', 'range', 'tower', 'damage', 'transition', 'shockwave', 'chapel', 'hud']
const VIEW = { viewport: { width: 240, height: 160 }, hasTouch: true }
const [root, outDir] = [`${repository}demo`, `${repository}test/output/demo`]
let server
let url

beforeAll(async () => {
  execFileSync(
    process.execPath,
    ['node_modules/vite/bin/vite.js', 'build', 'demo', '--outDir', outDir, '--emptyOutDir'],
    { cwd: repository },
  )
  server = await preview({ root, build: { outDir }, preview: { host: '127.0.0.1', port: 0 } })
  url = server.resolvedUrls.local[0]
})
afterAll(() => server.close())

const frames = (page, count = 2) =>
  page.evaluate(async (count) => {
    for (let i = 0; i < count; i++) await new Promise(requestAnimationFrame)
  }, count)

/** Lets presses through to the canvas, as the panel and the links cover most of so small a page. */
const hideOverlays = (page) => page.addStyleTag({ content: 'body > :not(#view) { visibility: hidden }' })
const showing = (page, name) => page.waitForSelector(`nav a[href="#${name}"][aria-current=true]`, { state: 'attached' })
const press = (page, label) => page.locator('.lil-gui button', { hasText: label }).dispatchEvent('click')

/** Presses every button and gives every control another value, with a frame after each folder. */
async function workControls() {
  const send = (element, ...types) => types.forEach((type) => element.dispatchEvent(new Event(type)))
  let count = 0
  for (const folder of document.querySelectorAll('.lil-gui .lil-children')) {
    for (const control of folder.querySelectorAll(':scope > .lil-controller')) {
      const [select, button, input] = ['select', 'button', 'input'].map((tag) => control.querySelector(tag))
      if (select) send(Object.assign(select, { selectedIndex: 1 }), 'change')
      else if (button) button.click()
      else if (input.type === 'checkbox') input.click()
      else
        send(
          Object.assign(input, { value: input.type === 'color' ? '#4080c0' : 0.6 * input.value + 0.05 }),
          'focus',
          'input',
          'blur',
        )
      count++
    }
    await new Promise(requestAnimationFrame)
  }
  return count
}

test.for(SCENES)('the %s scene opens, answers a click and a tap, and takes every control', (name) =>
  withPage(
    `${url}#${name === 'shockwave' ? 'damage' : 'shockwave'}`,
    async (page) => {
      page.on('request', (request) => expect(request.url()).toMatch(/^(http:\/\/127\.0\.0\.1|data:|blob:)/))
      page.on('console', (message) => expect(message.text()).not.toMatch(/GL_INVALID|WebGL:/))
      await showing(page, name === 'shockwave' ? 'damage' : 'shockwave')
      await page.locator(`nav a[href="#${name}"]`).dispatchEvent('click')
      await showing(page, name)
      await hideOverlays(page)
      await frames(page)
      const before = await page.screenshot()
      await page.mouse.click(100, 70)
      await page.touchscreen.tap(125, 75)
      await frames(page)
      expect((await page.screenshot()).equals(before)).toBe(false)
      expect(await page.evaluate(workControls)).toBeGreaterThan(12)
      expect(await page.textContent('#stats')).toMatch(/ms · \d+ draws/)
    },
    VIEW,
  ),
)

test('the URL holds the settings, Copy code writes them out, and a mangled link falls back', () =>
  withPage(
    `${url}#damage?Screen+look.glow=1.5&Screen+look.blur=-4&<b>x</b>=1`,
    async (page) => {
      await showing(page, 'damage')
      expect(await page.textContent('#message')).toMatch(/not understood.*Screen look.blur, <b>x<\/b>/)
      expect(await page.locator('#message b').count()).toBe(0)
      await page
        .locator('.lil-controller', { hasText: 'quality' })
        .locator('select')
        .selectOption('low', { force: true })
      expect(page.url()).toMatch(/#damage\?Screen\+look.glow=1.5&Screen\+look.quality=low$/)
      await press(page, 'Copy code')
      expect(await page.textContent('#message')).toMatch(/new ShatterEffect\({\n {2}glow: 1.5,\n {2}quality: 'low',/)
      await page.goto(`${url}#nowhere`)
      await showing(page, 'shop')
      expect(await page.textContent('#message')).toMatch(/no scene called "nowhere"/)
    },
    VIEW,
  ))

/** A binary glTF of one upright quad. */
function windowModel() {
  const positions = Buffer.from(new Float32Array([-1, 0, 0, 1, 0, 0, 1, 2, 0, -1, 0, 0, 1, 2, 0, -1, 2, 0]).buffer)
  const text = JSON.stringify({
    asset: { version: '2.0' },
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
    accessors: [{ bufferView: 0, componentType: 5126, count: 6, type: 'VEC3', min: [-1, 0, 0], max: [1, 2, 0] }],
    bufferViews: [{ buffer: 0, byteLength: 72 }],
    buffers: [{ byteLength: 72 }],
  })
  const json = Buffer.from(text.padEnd(4 * Math.ceil(text.length / 4)))
  const words = (...values) => Buffer.from(new Uint32Array(values).buffer)
  return Buffer.concat([
    words(0x46546c67, 2, 100 + json.length, json.length, 0x4e4f534a),
    json,
    words(72, 0x004e4942),
    positions,
  ])
}

test('a dropped image, SVG or GLB can be broken, and a bad file is explained', () =>
  withPage(
    url,
    async (page) => {
      const drop = (name, bytes) =>
        page.evaluate(
          ([name, bytes]) => {
            const dataTransfer = new DataTransfer()
            dataTransfer.items.add(new File([new Uint8Array(bytes)], name))
            dispatchEvent(new DragEvent('drop', { dataTransfer }))
          },
          [name, [...bytes]],
        )
      await showing(page, 'shop')
      await hideOverlays(page)
      const svg = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"><path d="M0 0H90V60H0Z"/></svg>')
      for (const [name, bytes, hint] of [
        ['a.png', await page.screenshot(), 'Your picture'],
        ['a.svg', svg, 'Drag the glass'],
        ['a.glb', windowModel(), 'Your model'],
      ]) {
        await drop(name, bytes)
        await page.waitForFunction((hint) => document.querySelector('#hint').textContent.startsWith(hint), hint)
        await frames(page)
        const whole = await page.screenshot()
        await page.mouse.click(120, 80)
        await frames(page, 3)
        expect([name, (await page.screenshot()).equals(whole), await page.textContent('#message')]).toEqual([
          name,
          false,
          '',
        ])
      }
      await drop('notes.txt', Buffer.from('not a picture'))
      await showing(page, 'shop')
      expect(await page.textContent('#message')).toMatch(/Could not open notes.txt/)
    },
    VIEW,
  ))

test('the benchmark page runs a case to the end', () =>
  withPage(`${url}bench.html?only=shockwaves&size=64x36`, async (page) => {
    await page.click('button')
    await page.waitForSelector('progress[value="1"]')
    expect(await page.textContent('table')).toMatch(/One shockwave.*Eight shockwaves/)
  }))
