// The built demo, with what a visitor may do to it: a reload, a mangled link, and their own files.
import { PNG } from 'pngjs'
import { preview } from 'vite'
import { expect, test } from 'vitest'
import { checkDemo } from '../support/demoChecks.js'
import { paneAsGLB, paneAsGLTF, svgOf } from '../support/files.js'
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
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0 },
  })
  return { url: server.resolvedUrls.local[0], close: () => server.close() }
})

test('a colour survives a reload, and what is wrong in a link is said as text', async () => {
  const { visitor } = demo
  await visitor.go('bar?glass.color=%23ff0000&glass.ior=much&<b>x</b>=1')
  await visitor.opening(() => visitor.page.reload())
  expect(await visitor.page.locator('.lil-color input[type=text]').first().inputValue()).toBe('ff0000')
  expect(await visitor.message()).toMatch(/not understood.*glass.ior, <b>x<\/b>/)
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
])('%s opens and breaks', async ([, files]) => {
  const { visitor } = demo
  await visitor.opening(() => visitor.choose(files))
  await visitor.press('Mend')
  const whole = await visitor.look(2)
  await visitor.page.mouse.click(...(await visitor.pointAt(0.5, 0.5)))
  expect(difference(await visitor.look(3), whole)).toBeGreaterThan(0.0005)
  expect(await visitor.message()).toBe('')
})

test.for([
  ['notes.txt', Buffer.from('words'), /not a picture/],
  ['cut.glb', paneAsGLB().subarray(0, 60), /damaged/],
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
