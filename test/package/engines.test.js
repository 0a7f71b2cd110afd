import { expect, test } from 'vitest'
import { runInFirefox } from '../support/firefox.js'
import { fingerprints } from '../support/sequences.js'
import { callInChromium } from '../support/serve.js'

const SEEDS = 80

test('the same seeds and hits give the same shards and saves in Node, Chromium and Firefox', async () => {
  const inNode = await fingerprints(SEEDS)
  expect(new Set(inNode).size).toBe(SEEDS)
  expect(await callInChromium('support/sequences.js', 'fingerprints', SEEDS)).toEqual(inNode)
  const inFirefox = await runInFirefox(
    'test',
    'support/blank.html',
    `return (await import('/support/sequences.js')).fingerprints(${SEEDS})`,
  )
  expect(inFirefox).toEqual(inNode)
})
