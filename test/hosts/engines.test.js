import { expect, test } from 'vitest'
import { host } from '../support/arena.js'
import { runIn } from '../support/otherBrowsers.js'
import { fingerprints } from '../support/sequences.js'
import { callInChromium } from '../support/serve.js'

const SEEDS = 80

test('the same seeds and hits give the same shards and saves in Node, Chromium and Firefox', async () => {
  const inNode = await fingerprints(SEEDS)
  expect(new Set(inNode).size).toBe(SEEDS)
  expect(await callInChromium('support/sequences.js', 'fingerprints', SEEDS)).toEqual(inNode)
  const inFirefox = await runIn(
    'headless Firefox',
    'test',
    'support/blank.html',
    `return (await import('/support/sequences.js')).fingerprints(${SEEDS})`,
  )
  expect(inFirefox).toEqual(inNode)
})

test('a guest in a browser, and one who joins late, have the shards of a host in Node', async () => {
  const { sent, state } = host()
  expect(Object.keys(state)).toHaveLength(30)
  const { early, late, echoes, unmatched } = await callInChromium('support/arena.js', 'guests', sent)
  expect(early).toEqual(state)
  expect(late).toEqual(state)
  expect([echoes, unmatched]).toEqual([0, []])
})
