// `pnpm goldens` writes the images afresh. Look at each one that changes before committing it.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import pixelmatch from 'pixelmatch'
import { PNG } from 'pngjs'
import { expect, test } from 'vitest'
import { callInChromium, repository } from '../support/serve.js'

const ACCEPTED = `${repository}test/golden/images`
const DRAWN = `${repository}test/output/golden`
/** Cracks are a pixel wide, so what looks like antialiasing counts too. */
const MATCHING = { threshold: 0.04, includeAA: true }
/** Room for another processor's rounding. */
const MOST_DIFFERING = 60

test('every scene is drawn as its golden image', async () => {
  const pictures = await callInChromium('golden/scenes.js', 'drawAll')
  mkdirSync(DRAWN, { recursive: true })
  for (const [name, url] of Object.entries(pictures)) {
    const bytes = Buffer.from(url.split(',')[1], 'base64')
    if (process.env.UPDATE_GOLDENS) writeFileSync(`${ACCEPTED}/${name}.png`, bytes)
    const [drawn, golden] = [bytes, readFileSync(`${ACCEPTED}/${name}.png`)].map((file) => PNG.sync.read(file))
    const difference = new PNG({ width: golden.width, height: golden.height })
    const differing = pixelmatch(drawn.data, golden.data, difference.data, golden.width, golden.height, MATCHING)
    expect.soft(differing, `pixels that differ in ${DRAWN}/${name}.png`).toBeLessThanOrEqual(MOST_DIFFERING)
    writeFileSync(`${DRAWN}/${name}.png`, bytes)
    writeFileSync(`${DRAWN}/${name}.difference.png`, PNG.sync.write(difference))
  }
  expect(readdirSync(ACCEPTED)).toHaveLength(Object.keys(pictures).length)
})
