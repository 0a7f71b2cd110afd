// Plays the demo's game as a visitor would, with mouse and keys or by touch. It only looks at the camera, to find its way.
import { Visitor } from './visitor.js'

/** As examples/shop.ts has them: radians for a drag across the picture and up it, and metres walked in a frame. */
const [YAW, PITCH, STEP] = [3, 2, 0.2]
/** The furthest drag, as a share of the picture, and where it starts: clear of the buttons. */
const [LONGEST_DRAG, GRIP] = [0.25, [0.5, 0.35]]
const KEYS = { Pistol: '1', Shotgun: '2', Stone: '3', Cutter: '4', Crowbar: '5', Dive: 'Space', Replay: 'r' }

/** Is run in the page. three tells its inspectors of each renderer. */
function watch() {
  window.heard = []
  new BroadcastChannel('three-shatter shop').onmessage = ({ data }) => data && window.heard.push(JSON.parse(data))
  window.__THREE_DEVTOOLS__ = new EventTarget()
  window.__THREE_DEVTOOLS__.addEventListener('observe', ({ detail }) => {
    const render = detail.render?.bind(detail)
    if (!render) return
    detail.render = (scene, camera) => {
      if (camera.children.length > 0) window.camera = camera
      return render(scene, camera)
    }
  })
}

export class Player {
  static async at(page, url, byTouch) {
    await page.addInitScript(watch)
    const visitor = await Visitor.at(page, url)
    await page.waitForSelector('#panel > *')
    const session = await page.context().newCDPSession(page)
    const player = Object.assign(new Player(), { page, visitor, byTouch, session })
    await player.wait(2)
    return player
  }

  wait(frames) {
    return this.page.evaluate(`step(${frames})`)
  }

  status() {
    return this.page.textContent('#status')
  }

  /** Its eye, and its pitch and yaw. */
  pose() {
    return this.page.evaluate('({ ...camera.position, pitch: camera.rotation.x, yaw: camera.rotation.y })')
  }

  /** What has been sent to other tabs since this was last asked. */
  async news() {
    await this.wait(1)
    return this.page.evaluate('heard.splice(0)')
  }

  /** The cracks of each pane, as the tabs that are open would give them to one that joins. */
  async saves() {
    await this.page.evaluate("heard.length = 0; new BroadcastChannel('three-shatter shop').postMessage(null)")
    const count = this.page.context().pages().length
    await this.page.waitForFunction(`heard.length === ${count}`, null, { polling: 50 })
    const saves = await this.page.evaluate('heard.splice(0)')
    return saves.map(({ panes }) => Object.fromEntries(panes.map(({ id, glass }) => [id, glass.cracks])))
  }

  press(name) {
    return this.byTouch
      ? this.page.locator('#pad button', { hasText: name }).tap()
      : this.page.keyboard.press(KEYS[name])
  }

  async face(x, y, z) {
    const eye = await this.pose()
    const turn = Math.atan2(eye.x - x, eye.z - z) - eye.yaw
    const tilt = Math.atan2(y - eye.y, Math.hypot(eye.x - x, eye.z - z)) - eye.pitch
    const [across, up] = [-Math.atan2(Math.sin(turn), Math.cos(turn)) / YAW, tilt / PITCH]
    const drags = Math.ceil(Math.hypot(across, up) / LONGEST_DRAG)
    for (let i = 0; i < drags; i++) await this.#drag([GRIP[0] + across / drags, GRIP[1] - up / drags])
  }

  /** Turns to a point, and clicks on it. */
  async use(point, times = 1) {
    await this.face(...point)
    await this.wait(1)
    const middle = await this.visitor.pointAt(0.5, 0.5)
    for (let i = 0; i < times; i++)
      await (this.byTouch ? this.page.touchscreen.tap(...middle) : this.page.mouse.click(...middle))
  }

  async walkTo(x, z) {
    const eye = await this.pose()
    const stick = await this.page.locator('#stick').boundingBox()
    await this.face(x, eye.y, z)
    await (this.byTouch
      ? this.#touch('touchStart', [stick.x + stick.width / 2, stick.y + 1])
      : this.page.keyboard.down('w'))
    await this.wait(Math.round(Math.hypot(x - eye.x, z - eye.z) / STEP))
    await (this.byTouch ? this.#touch('touchEnd') : this.page.keyboard.up('w'))
  }

  /** By way of a place far enough off that it is no click. */
  async #drag(to) {
    const [start, ...path] = await Promise.all(
      [GRIP, [GRIP[0] + 0.1, GRIP[1]], to].map((at) => this.visitor.pointAt(...at)),
    )
    const { mouse } = this.page
    await (this.byTouch ? this.#touch('touchStart', start) : mouse.move(...start).then(() => mouse.down()))
    for (const point of path) await (this.byTouch ? this.#touch('touchMove', point) : mouse.move(...point))
    await (this.byTouch ? this.#touch('touchEnd') : mouse.up())
  }

  #touch(type, point) {
    return this.session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: point ? [{ x: point[0], y: point[1] }] : [],
    })
  }
}
