import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import pixelmatch from 'pixelmatch'
import { PNG } from 'pngjs'
import { expect } from 'vitest'
import { callInChromium, repository } from '../support/serve.js'

const ACCEPTED = `${repository}test/golden/images`
const DRAWN = `${repository}test/output/golden`
/** Cracks are a pixel wide, so what looks like antialiasing counts too. */
const MATCHING = { threshold: 0.04, includeAA: true }
/** Of 49,152 pixels. The first leaves room for another processor's rounding. */
const MOST_DIFFERING = { webgl: 60, webgpu: 300, fallback: 300 }
/** WebGPU's pixels run from the top, so it covers other ones at the edges of dice that are two pixels wide. */
const MOST_DIFFERING_IN_DICE = 2500

export async function expectGoldensOn(on) {
  const { pictures, backend } = await callInChromium('golden/scenes.js', 'drawAll', { on })
  expect(backend).toBe(on)
  mkdirSync(`${DRAWN}/${on}`, { recursive: true })
  for (const [name, url] of Object.entries(pictures)) {
    const bytes = Buffer.from(url.split(',')[1], 'base64')
    if (process.env.UPDATE_GOLDENS && on === 'webgl') writeFileSync(`${ACCEPTED}/${name}.png`, bytes)
    const [drawn, golden] = [bytes, readFileSync(`${ACCEPTED}/${name}.png`)].map((file) => PNG.sync.read(file))
    const difference = new PNG({ width: golden.width, height: golden.height })
    const differing = pixelmatch(drawn.data, golden.data, difference.data, golden.width, golden.height, MATCHING)
    const most = on === 'webgpu' && name === 'debris-dice' ? MOST_DIFFERING_IN_DICE : MOST_DIFFERING[on]
    expect.soft(differing, `pixels that differ in ${DRAWN}/${on}/${name}.png`).toBeLessThanOrEqual(most)
    writeFileSync(`${DRAWN}/${on}/${name}.png`, bytes)
    writeFileSync(`${DRAWN}/${on}/${name}.difference.png`, PNG.sync.write(difference))
  }
  expect(readdirSync(ACCEPTED)).toHaveLength(Object.keys(pictures).length)
}
