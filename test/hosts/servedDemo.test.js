// The demo under the dev server that the README starts, played on a small touch screen.
import { expect, test } from 'vitest'
import { checkDemo, SCENES } from '../support/demoChecks.js'
import { serve } from '../support/serve.js'
import { difference } from '../support/visitor.js'

const demo = checkDemo('served', () => serve('demo'))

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
