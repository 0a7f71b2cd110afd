import { expect, test } from 'vitest'
import { hearBackwards, Player } from '../support/match.js'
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

test('a guest in Firefox has the windows and bottles of a host in Node', async () => {
  const messages = []
  const host = new Player(5, (text) => messages.push(text))
  for (let turn = 0; turn < 80; turn++) host.act()
  host.glass()
  for (const pane of host.world.panes.filter(({ isHollow }) => isHollow))
    for (const angle of [1, 3]) pane.hit(pane.frame.sheetToWorld(angle, 0.06 * angle), { strength: 0.1 * angle })
  const glass = host.glass()
  expect(Object.keys(glass).join()).toMatch('Bottle')
  expect(hearBackwards(messages)).toEqual(glass)
  const script = `return (await import('/support/match.js')).hearBackwards(${JSON.stringify(messages)})`
  expect(await runIn('headless Firefox', 'test', 'support/blank.html', script)).toEqual(glass)
})
