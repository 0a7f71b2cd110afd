// The demo's game, played through: with mouse and keys on WebGL, and by touch on WebGPU.
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { launchChromium } from '../support/browsers.js'
import { Player } from '../support/player.js'
import { serve } from '../support/serve.js'

const JEWELS = [
  [1.7, 1.08, -1.7],
  [-1.7, 1.08, -1.7],
  [-1.2, 1.08, -3.7],
  [1.2, 1.08, -3.7],
]
const DIAMOND = [0, 1.28, -9.4]

let server
let browser
beforeAll(
  async () =>
    ([server, browser] = [await serve('demo', { cacheDir: 'node_modules/.vite/game' }), await launchChromium()]),
)
afterAll(() => Promise.all([server.close(), browser.close()]))

async function visit(hasTouch) {
  const context = await browser.newContext({ viewport: { width: 400, height: 640 }, hasTouch, deviceScaleFactor: 0.35 })
  const complaints = []
  context.setDefaultTimeout(120_000)
  context.on('weberror', (error) => complaints.push(error.error().stack))
  context.on('console', (message) => message.type() === 'error' && complaints.push(message.text()))
  onTestFinished(async () => {
    await context.close()
    expect(complaints).toEqual([])
  })
  return async (renderer) => Player.at(await context.newPage(), `${server.url}?renderer=${renderer}#shop`, hasTouch)
}

const panesIn = (news) => [...new Set(news.map(({ pane }) => pane?.split('@')[0]))]

test.for([
  ['mouse and keys', 'webgl', 'WebGL'],
  ['touch', 'webgpu', 'WebGPU'],
])('all five jewels can be taken with %s, on %s', { timeout: 500_000 }, async ([hands, renderer, name]) => {
  const player = await (await visit(hands === 'touch'))(renderer)
  expect(await player.page.textContent('#stats')).toMatch(`${name} ·`)
  await player.press('Stone')
  await player.use([0, 1.5, 0])
  await player.wait(3)
  expect(panesIn(await player.news())).toContain('Door')

  await player.face(1, 1.55, -1)
  await player.press('Dive')
  await player.wait(8)
  expect(panesIn(await player.news())).toContain('Shopfront')
  const landed = await player.pose()
  expect(landed.z).toBeLessThan(-0.3)
  await player.press('Replay')
  await player.wait(1)
  expect([await player.status(), (await player.pose()).z > 0]).toEqual(['Replay', true])
  await player.visitor.page.mouse.click(...(await player.visitor.pointAt(0.5, 0.4)))
  await player.wait(1)
  expect((await player.pose()).z).toBeCloseTo(landed.z, 1)

  await player.walkTo(0, -1.7)
  for (const [i, tool] of ['Cutter', 'Crowbar', 'Cutter', 'Crowbar'].entries()) {
    if (i === 2) await player.walkTo(0, -3.7)
    await player.press(tool)
    await player.use(JEWELS[i], 2)
    expect(panesIn(await player.news()), tool).toContain('Case')
    expect(await player.status()).toMatch(`${i + 1} of 5`)
  }

  await player.walkTo(0, -8)
  await player.press('Crowbar')
  await player.use(DIAMOND)
  expect(panesIn(await player.news())).not.toContain('Vault')
  await player.press('Pistol')
  await player.use(DIAMOND, 5)
  await player.wait(1)
  expect(await player.status()).toMatch('4 of 5')
  await player.press('Shotgun')
  await player.use(DIAMOND, 2)
  await player.press('Crowbar')
  await player.use(DIAMOND, 2)
  await player.wait(1)
  expect(await player.status()).toMatch('5 of 5')

  // The middle of the bridge bears nobody for long.
  await player.walkTo(0, -6.2)
  await player.wait(40)
  expect(panesIn(await player.news())).toContain('Bridge')
  expect((await player.pose()).z).toBeGreaterThan(2)
})

test('a second tab and a reload find the same damage, until it is mended', async () => {
  const open = await visit(false)
  const first = await open('webgl')
  await first.page.mouse.click(...(await first.visitor.pointAt(0.65, 0.4)))
  const [before] = await first.saves()
  const second = await open('webgl')
  await second.use([-1.5, 1.5, 0])
  const [shared, other] = await first.saves()
  expect(shared).toEqual(other)
  expect(shared).not.toEqual(before)

  await first.page.close()
  await second.visitor.opening(() => second.page.reload())
  expect(await second.saves()).toEqual([shared])
  await second.visitor.press('Mend')
  expect(await second.saves()).toEqual([{}])
})
