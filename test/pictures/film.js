// pnpm film: records the opening of the demo as the README's animation.
import sharp from 'sharp'
import { repository, serve, withPage } from '../support/serve.js'
import { Visitor } from '../support/visitor.js'

const [WIDTH, HEIGHT] = [640, 360]
/** In milliseconds. */
const FRAME_TIME = 60
const FRAMES = 66
const LAST_FRAME_TIME = 900
/** It is drawn this many times as large, and scaled down. */
const DETAIL = 1.5
/** How far the wheel is turned, to step up to the counter. */
const APPROACH = -1100

async function record(page, url) {
  const visitor = await Visitor.at(page, url, FRAME_TIME)
  await page.waitForSelector('#panel > *')
  await page.addStyleTag({ content: 'body.demo { display: block } aside { display: none } main { height: 100vh }' })
  await page.mouse.move(WIDTH / 2, HEIGHT / 2)
  await page.mouse.wheel(0, APPROACH)
  await visitor.look()
  await visitor.press('Play again')
  const frames = []
  while (frames.length < FRAMES) {
    const { data, width, height } = await visitor.look()
    frames.push(
      await sharp(data, { raw: { width, height, channels: 4 } })
        .resize(WIDTH, HEIGHT)
        .png()
        .toBuffer(),
    )
  }
  return frames
}

const server = await serve('demo')
const view = { viewport: { width: WIDTH, height: HEIGHT }, deviceScaleFactor: DETAIL }
const frames = await withPage('about:blank', (page) => record(page, server.url), view).finally(server.close)
const delay = frames.map((_, i) => (i === FRAMES - 1 ? LAST_FRAME_TIME : FRAME_TIME))
await sharp(frames, { join: { animated: true } })
  .webp({ quality: 70, effort: 6, minSize: true, delay })
  .toFile(`${repository}docs/pictures/break.webp`)
