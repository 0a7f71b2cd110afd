// Drives the demo as a visitor would, on a clock that moves only when told.
import pixelmatch from 'pixelmatch'
import { PNG } from 'pngjs'

/** Is run in a page before its own scripts. */
function stopClock(frameTime) {
  const request = requestAnimationFrame
  const waiting = []
  let now = 0
  window.requestAnimationFrame = (draw) => waiting.push(draw)
  performance.now = () => now
  window.step = async (count) => {
    for (let i = 0; i < count; i++) {
      await new Promise(request)
      now += frameTime
      for (const draw of waiting.splice(0)) draw(now)
    }
  }
}

export class Visitor {
  /** @param frameTime In milliseconds. */
  static async at(page, url, frameTime = 100) {
    await page.addInitScript(stopClock, frameTime)
    await page.goto(url)
    return Object.assign(new Visitor(), { page })
  }

  /** Does something that opens a scene, and waits until its panel has taken the place of the last. */
  async opening(action) {
    await this.page.evaluate("document.querySelector('#panel > *')?.classList.add('old')")
    await action()
    await this.page.waitForSelector('#panel > :not(.old)', { state: 'attached' })
  }

  go(address) {
    return this.opening(() => this.page.evaluate((address) => (location.hash = address), address))
  }

  /** @param files Their bytes, by name. */
  choose(files) {
    const list = Object.entries(files).map(([name, buffer]) => ({ name, buffer, mimeType: '' }))
    return this.page.setInputFiles('#file', list)
  }

  press(label) {
    return this.page.locator('.lil-gui button', { hasText: label }).dispatchEvent('click')
  }

  message() {
    return this.page.textContent('#message p')
  }

  /** Presses a button that copies something, and returns that. */
  async copy(label) {
    await this.page.evaluate("document.querySelector('#message button').click()")
    await this.press(label)
    await this.page.waitForSelector('#message pre:not([hidden])')
    const text = await this.page.textContent('#message pre')
    await this.page.click('#message button')
    return text
  }

  /** Gives a control of the panel a value, as typing or choosing it would. */
  set(label, value) {
    const control = this.page.locator('.lil-controller', {
      has: this.page.locator('.lil-name').getByText(label, { exact: true }),
    })
    return control
      .locator('select, input:not([type=color])')
      .first()
      .evaluate((field, value) => {
        if (field.options) field.selectedIndex = [...field.options].findIndex(({ text }) => text === value)
        else field.value = value
        for (const type of field.options ? ['change'] : ['focus', 'input', 'blur']) field.dispatchEvent(new Event(type))
      }, String(value))
  }

  /** Closes any message that is in the way first. */
  async click(u, v) {
    await this.page.evaluate("document.querySelector('#message button').click()")
    await this.page.mouse.click(...(await this.pointAt(u, v)))
  }

  /** Draws some frames, and returns the canvas's pixels. */
  async look(frames = 1) {
    const address = await this.page.evaluate(`step(${frames}).then(() => document.querySelector('canvas').toDataURL())`)
    return PNG.sync.read(Buffer.from(address.split(',')[1], 'base64'))
  }

  /** The page's coordinates of a place from 0 to 1 across the picture, with the origin at the top left. */
  async pointAt(u, v) {
    const { x, y, width, height } = await this.page.locator('#view').boundingBox()
    return [x + u * width, y + v * height]
  }
}

/** The share of the pixels that differ to the eye. */
export const difference = (a, b) =>
  pixelmatch(a.data, b.data, null, a.width, a.height, { includeAA: true }) / (a.width * a.height)
