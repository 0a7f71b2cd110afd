// Many matches, long ones, and one over a real socket.
import { readFileSync, writeFileSync } from 'node:fs'
import * as THREE from 'three'
import { GlassPane, GlassWorld } from 'three-shatter'
import { limits } from 'three-shatter/fracture'
import { expect, onTestFinished, test, vi } from 'vitest'
import { point } from '../support/levels.js'
import { playMatch, playOver } from '../support/match.js'
import { callInChromium } from '../support/serve.js'

function worldOf(...parts) {
  const scene = new THREE.Scene()
  const world = GlassWorld.of(parts.length > 0 ? scene.add(...parts) : scene)
  const messages = []
  world.addEventListener('change', ({ message }) => messages.push(message))
  return { world, messages }
}

test.for(Array.from({ length: 60 }, (_, i) => 100 + i))(
  'four players end with identical shards in match %i',
  (seed) => {
    const [first, ...others] = playMatch(seed, 160)
    expect(others).toEqual([first, first, first])
  },
)

test("players in Node and in a browser agree through the manual's relay server", async () => {
  const manual = readFileSync(new URL('../../docs/saves.md', import.meta.url), 'utf8')
  const [client, source] = Array.from(manual.matchAll(/```ts\n(.*?)```/gs), ([, code]) => code)
  const file = new URL('../output/relay.ts', import.meta.url)
  writeFileSync(file, `${source.replace('port: 8080', "host: '127.0.0.1', port: 0")}\nexport { server }`)
  const { server } = await import(file)
  onTestFinished(() => server.close())
  await vi.waitUntil(() => server.address())
  const code = client
    .replace(/^import .*\n| as string|: object/gm, '')
    .replace(/wss:\/\/[^']*/, `ws://127.0.0.1:${server.address().port}`)
  const { WebSocket } = await import('ws')
  const [inNode, inBrowser] = await Promise.all([
    playOver({ code, seed: 1 }, WebSocket),
    callInChromium('support/match.js', 'playOver', { code, seed: 2 }),
  ])
  expect(Object.keys(inNode).length).toBeGreaterThan(3)
  expect(inBrowser).toEqual(inNode)
})

test('two players agree past the limit on hits', () => {
  const [a, b] = [0, 1].map(() => worldOf(new GlassPane()))
  const tap = ({ world }, x) => world.panes[0].hit(point(x), { hold: true, reach: 0, strength: 0.01 })
  for (let i = 0; i < limits.impacts - 1; i++) tap(a, 0)
  b.world.load(a.world.toJSON())
  expect([tap(a, 0.1), tap(b, 0.2), tap(b, 0.3)].map(Boolean)).toEqual([true, true, false])
  a.world.apply(b.messages[0])
  b.world.apply(a.messages.at(-1))
  expect(b.world.panes[0].network.toJSON()).toEqual(a.world.panes[0].network.toJSON())
})

test('the oldest absent glass gives way, so that a save still opens', () => {
  const [player, server] = [worldOf(new GlassPane()), worldOf()]
  player.world.panes[0].hit(point())
  const count = 80_000
  for (let i = 0; i < count; i++) server.world.apply({ ...player.messages[0], pane: `Window@${i},0,0` })
  const save = JSON.stringify(server.world)
  const { unmatched } = worldOf().world.load(save)
  expect([unmatched.length > count / 2, unmatched.length < count, unmatched.at(-1).id]).toEqual([
    true,
    true,
    `Window@${count - 1},0,0`,
  ])
})
