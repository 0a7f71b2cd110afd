// pnpm film: records takes.js as the README's animation.
import { writeFileSync } from 'node:fs'
import sharp from 'sharp'
import { callInChromium, repository } from '../support/serve.js'

const [WIDTH, HEIGHT] = [640, 360]
/** In milliseconds: a frame, and the last of a take. */
const [FRAME_TIME, LAST_FRAME_TIME] = [70, 350]
/** It is drawn this many times as large, and scaled down. */
const DETAIL = 1.5
const MOST_BYTES = 1e6
const QUALITY = { best: 70, step: 8 }

const frames = []
const delay = []
async function keepFrame(address, isLast) {
  frames.push(
    await sharp(Buffer.from(address.split(',')[1], 'base64'))
      .resize(WIDTH, HEIGHT)
      .png()
      .toBuffer(),
  )
  delay.push(isLast ? LAST_FRAME_TIME : FRAME_TIME)
}

await callInChromium(
  'pictures/takes.js',
  'record',
  { width: DETAIL * WIDTH, height: DETAIL * HEIGHT },
  { expose: { keepFrame } },
)
let film
for (let quality = QUALITY.best; !(film?.length < MOST_BYTES); quality -= QUALITY.step)
  film = await sharp(frames, { join: { animated: true } })
    .webp({ quality, effort: 5, minSize: true, delay })
    .toBuffer()
writeFileSync(`${repository}docs/pictures/break.webp`, film)
