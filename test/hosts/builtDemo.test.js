// The built demo, with what a visitor may do to it: a reload, a mangled link, and their own files.
import { PNG } from 'pngjs'
import { preview } from 'vite'
import { expect, test } from 'vitest'
import { checkDemo } from '../support/demoChecks.js'
import { kitAsGLB, paneAsGLB, paneAsGLTF, svgOf } from '../support/files.js'
import { run } from '../support/installed.js'
import { repository } from '../support/serve.js'
import { difference } from '../support/visitor.js'

const demo = checkDemo('built', async () => {
  const outDir = `${repository}test/output/demo`
  run(
    repository,
    process.execPath,
    'node_modules/vite/bin/vite.js',
    'build',
    'demo',
    '--outDir',
    outDir,
    '--emptyOutDir',
  )
  const server = await preview({
    root: `${repository}demo`,
    base: '/any/path/',
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0 },
  })
  return { url: server.resolvedUrls.local[0], close: () => server.close() }
})

test('a colour survives a reload, and what is wrong in a link is said as text', async () => {
  const { visitor } = demo
  await visitor.go('bar?glass.color=%23ff0000&glass.ior=much&glass.twist=1e9&<b>x</b>=1')
  await visitor.opening(() => visitor.page.reload())
  expect(await visitor.page.locator('.lil-color input[type=text]').first().inputValue()).toBe('ff0000')
  expect(await visitor.message()).toMatch(/not understood.*glass.ior, glass.twist, <b>x<\/b>/)
  await visitor.go('nowhere')
  expect(await visitor.message()).toMatch(/no scene called "nowhere"/)
})

test('a portrait photograph is shown whole, in its own colours', async () => {
  const { visitor } = demo
  const photograph = new PNG({ width: 20, height: 40 })
  photograph.data.fill(Buffer.from([200, 120, 40, 255]))
  await visitor.opening(() => visitor.choose({ 'tall.png': PNG.sync.write(photograph) }))
  await visitor.press('Mend')
  const { data, width, height } = await visitor.look()
  const isPhotograph = (i) => Math.hypot(data[4 * i] - 200, data[4 * i + 1] - 120, data[4 * i + 2] - 40) < 3
  const area = Array.from({ length: width * height }, (_, i) => i).filter(isPhotograph).length
  expect(area / height ** 2).toBeCloseTo(0.5, 1)
})

test.for([
  ['a .glb', { 'pane.glb': paneAsGLB() }],
  ['a .gltf in centimetres, with its buffer', paneAsGLTF(150)],
  [
    'an icon of strokes in an unfilled box',
    { 'icon.svg': svgOf('<path d="M0 0H24V24H0Z" fill="none"/><path d="M4 12H20" stroke="red" stroke-width="6"/>') },
  ],
  ['a faint icon', { 'icon.svg': svgOf('<circle cx="12" cy="12" r="8" opacity="0.3"/>') }],
  [
    'an icon with no xmlns',
    { 'icon.svg': Buffer.from('<svg viewBox="0 0 24 24"><circle cx="12" cy="12" r="8"/></svg>') },
  ],
])('%s opens and breaks', async ([, files]) => {
  const { visitor } = demo
  await visitor.opening(() => visitor.choose(files))
  await visitor.press('Mend')
  const whole = await visitor.look(2)
  await visitor.click(0.5, 0.5)
  expect(difference(await visitor.look(3), whole)).toBeGreaterThan(0.0005)
  expect(await visitor.message()).toBe('')
})

test.for([
  ['notes.txt', Buffer.from('words'), /not a picture/],
  ['cut.glb', paneAsGLB().subarray(0, 60), /damaged/],
  ['short.glb', kitAsGLB().subarray(0, -20), /cut short/],
  ['pane.gltf', paneAsGLTF(1)['pane.gltf'], /needs my pane.bin/],
  ['empty.svg', svgOf(''), /draws nothing/],
])('%s is refused by its cause, and the scene stays', async ([name, bytes, cause]) => {
  const { visitor } = demo
  await visitor.press('Mend')
  const before = await visitor.look()
  await visitor.choose({ [name]: bytes })
  await expect.poll(() => visitor.message(), { timeout: 20_000 }).toMatch(cause)
  expect(difference(await visitor.look(), before)).toBe(0)
})

test('an icon on a background is the icon, and it is still there after another scene and a reload', async () => {
  const { visitor } = demo
  const icon = '<rect width="24" height="24" fill="white"/><path d="M2 22H22L12 2Z" fill="navy"/>'
  await visitor.opening(() => visitor.choose({ 'icon.svg': svgOf(icon) }))
  const code = await visitor.copy('Copy code')
  const xs = JSON.parse(/polygons: (\[.*\])/.exec(code)[1])[0][0].filter((_, i) => i % 2 === 0)
  expect(Math.max(...xs) - Math.min(...xs)).toBeCloseTo((420 * 20) / 24, -1)
  await visitor.go('waves')
  await visitor.opening(() => visitor.page.reload())
  await visitor.opening(() => visitor.page.click('nav >> text=Your drawing'))
  expect(await visitor.copy('Copy code')).toBe(code)
})

test("an artist makes a kit's windows glass, and gets code and properties that do the same", async () => {
  const { visitor } = demo
  const status = () => visitor.look().then(() => visitor.page.textContent('#status'))
  await visitor.opening(() => visitor.choose({ 'kit.glb': kitAsGLB("<i>it's") }))
  expect(await status()).toBe('Panes: 0 · passed over: 1')
  expect(await visitor.page.textContent('.report')).toMatch(/<i>it's: no glass was found/)
  await visitor.set('a click', 'adds or removes a part')
  await visitor.click(0.5, 0.97)
  expect(await status()).toMatch('Panes: 0')
  await visitor.set('a click', 'adds or removes a swatch')
  await visitor.click(0.58, 0.52)
  expect(await status()).toBe('Panes: 2 · passed over: 0')
  await visitor.set('its kind', 'laminated')
  await visitor.set('its damage', 0.5)
  expect(await visitor.copy('Copy Blender')).toMatch(
    /U from 0.5 to 1[^]*breakable = true[^]*glass = laminated\n +damage = 0.5/,
  )

  const code = await visitor.copy('Copy code')
  const choices = new Function(`${/^const options = {[^]*?^}/m.exec(code)[0]}; return options.choices`)()
  expect(choices.panes).toEqual([{ name: "<i>it's", index: 0, properties: { glass: 'laminated', damage: 0.5 } }])
  const shown = await visitor.look(3)
  await visitor.opening(() => visitor.page.reload())
  expect(difference(await visitor.look(3), shown)).toBe(0)
})

test('the benchmark page shows rows as they come, can be stopped, and runs to its end', async () => {
  const page = await demo.context.newPage()
  await page.goto(`${demo.url}bench.html?only=shockwaves&only=hits&size=64x36`)
  await page.click('button')
  await page.waitForSelector('td code')
  expect(await page.textContent('[role=status]')).toBe('Timing hits…')
  await page.click('text=Stop')
  await page.waitForSelector('text=Stopped.')
  await page.click('text=Run')
  await page.waitForSelector('progress[value="1"]')
  expect(await page.textContent('table')).toMatch(/^[^`]*One shockwave[^`]*The 60th bullet[^`]*$/)
  await page.close()
})
