// The demo under the dev server that the README starts, played on a small touch screen.
import { expect, test } from 'vitest'
import { checkDemo, SCENES } from '../support/demoChecks.js'
import { serve } from '../support/serve.js'
import { difference } from '../support/visitor.js'

// The built demo has every option of every scene tried.
const demo = checkDemo('served', () => serve('demo'), ['visor'])

async function play(name) {
  const { visitor } = demo
  const { mouse, touchscreen } = visitor.page
  await visitor.go(name)
  const point = await visitor.pointAt(...SCENES[name])
  const changeAfter = async (action) => {
    await visitor.press('Mend')
    const whole = await visitor.look()
    await action(...point)
    const pictures = [await visitor.look(2), await visitor.look(4)]
    return [whole, Math.max(...pictures.map((picture) => difference(picture, whole)))]
  }
  const [first, byMouse] = await changeAfter((x, y) => mouse.click(x, y))
  const [mended, byTouch] = await changeAfter((x, y) => touchscreen.tap(x, y))
  expect(Math.min(byMouse, byTouch)).toBeGreaterThan(0.0002)
  // Liquid glass is never still.
  expect(difference(mended, first)).toBeLessThanOrEqual(name === 'hud' ? 0.02 : 0)
}

test.for(Object.keys(SCENES))('the %s scene answers a click and a tap, and is made whole again', play)

test('a right click fires nothing, and the picture stays in view while the panel scrolls', async () => {
  const { visitor } = demo
  await visitor.go('visor')
  await visitor.press('Mend')
  const whole = await visitor.look()
  await visitor.page.mouse.click(...(await visitor.pointAt(0.5, 0.5)), { button: 'right' })
  expect(difference(await visitor.look(2), whole)).toBe(0)
  await visitor.page
    .locator('.lil-slider')
    .nth(12)
    .evaluate((slider) => slider.scrollIntoView())
  const [picture, panel] = await Promise.all(['#view', 'aside'].map((name) => visitor.page.locator(name).boundingBox()))
  expect([picture.y, picture.height]).toEqual([0, panel.y])
})

test('what a visitor broke or mended stays so, whatever they rewind or tune', async () => {
  const { visitor } = demo
  const miss = () => visitor.click(0.9, 0.95)
  await visitor.go('bar?glass.shardLifetime=1')
  await visitor.press('Mend')
  const whole = await visitor.look()
  await visitor.set('exaggeration', 3)
  expect(await visitor.message()).toMatch('once some glass is broken')
  await visitor.set('kind', 'blunt')
  expect(await visitor.message()).toMatch('from the next hit')
  expect(difference(await visitor.look(9), whole)).toBe(0)

  await visitor.click(0.14, 0.35)
  const broken = await visitor.look(12)
  expect(difference(broken, whole)).toBeGreaterThan(0.002)
  await visitor.set('kind', 'bullet')
  await visitor.set('since last break, s', 0)
  await miss()
  expect(difference(await visitor.look(), broken)).toBeLessThan(0.3 * difference(broken, whole))

  await visitor.set('since last break, s', 0.1)
  await visitor.press('Mend')
  await miss()
  expect(difference(await visitor.look(2), whole)).toBe(0)
})

test('a click that cannot show says why, over the picture, and a key in a list is no shortcut', async () => {
  const { visitor } = demo
  const { page } = visitor
  await visitor.go('visor?visor.heal=1')
  await visitor.click(0.5, 0.8)
  expect(await page.locator('main #message').innerText()).toMatch('while heal is 1')
  await page.locator('#panel select').first().press('m')
  expect(await page.locator('#panel input:checked').count()).toBe(1)
})

test('a transition to black ends on the picture', async () => {
  const { visitor } = demo
  await visitor.go('transition?fall.reveal=black&fall.picture=live&fall.duration=0.3')
  const first = await visitor.look()
  expect(difference(await visitor.look(16), first)).toBeLessThan(0.05)
})

test("the HUD's copied code drags its glass, and the game's runs in another level", async () => {
  const { visitor, developer, pictureOf } = demo
  const { mouse, keyboard } = developer.page
  const size = { width: 280, height: 200 }
  await developer.page.reload()
  await visitor.go('hud?')
  const before = await pictureOf(await visitor.copy('Copy code'), 'hud', size, 9)
  await mouse.move(148, 108)
  await mouse.down()
  await mouse.move(148, 170)
  await mouse.up()
  expect(difference(await developer.look(), before)).toBeGreaterThan(0.03)

  await visitor.go('shop')
  const start = await pictureOf(await visitor.copy('Copy code'), 'shop', size, 3)
  await keyboard.down('w')
  expect(difference(await developer.look(3), start)).toBeGreaterThan(0.03)
})
