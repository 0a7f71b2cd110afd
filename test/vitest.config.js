import { fileURLToPath } from 'node:url'
import { playwright } from '@vitest/browser-playwright'
import { chromiumOptions } from './support/browsers.js'
import shared from './vite.config.js'

// THREE=oldest or THREE=newest runs the tests on that release of three. With the oldest come the oldest other peers.
const installed = (name) => fileURLToPath(new URL(`node_modules/${name}`, import.meta.url))
const three = process.env.THREE && installed(`three-${process.env.THREE}`)
const releases = three
  ? [
      { find: /^three$/, replacement: `${three}/build/three.module.js` },
      { find: /^three\/(webgpu|tsl)$/, replacement: `${three}/build/three.$1.js` },
      { find: /^three\/addons/, replacement: `${three}/examples/jsm` },
    ]
  : []
if (process.env.THREE === 'oldest')
  releases.push(
    { find: /^postprocessing$/, replacement: installed('postprocessing-oldest/build/index.js') },
    { find: /^@dimforge\/rapier3d-compat$/, replacement: installed('rapier-oldest/rapier.mjs') },
  )

const project = (name, test) => ({
  ...shared,
  resolve: { alias: [...shared.resolve.alias, ...releases] },
  cacheDir: `node_modules/.vite/${name}-${process.env.THREE ?? 'usual'}`,
  test: { name, include: [`${name}/*.test.js`], testTimeout: 180_000, hookTimeout: 300_000, ...test },
})

const inChromium = (groupOrder) => ({
  sequence: { groupOrder },
  maxWorkers: 2,
  isolate: !process.env.SHARE,
  browser: {
    enabled: true,
    headless: true,
    screenshotFailures: false,
    provider: playwright({ launchOptions: chromiumOptions() }),
    instances: [{ browser: 'chromium' }],
  },
})

const LONG = ['soak', 'hosts']
const isChosen = ({ test: { name } }) =>
  process.argv.includes('--project') || LONG.includes(name) === Boolean(process.env.LONG)

export default {
  test: {
    onConsoleLog: (log) => !/Context (Lost|Restored)/.test(log),
    projects: [
      project('unit', { execArgv: ['--expose-gc'] }),
      project('browser', inChromium(1)),
      project('golden', { sequence: { groupOrder: 2 }, maxWorkers: 2 }),
      project('package', { sequence: { groupOrder: 2 }, maxWorkers: 2 }),
      // Those of `pnpm test:long`.
      project('soak', inChromium(3)),
      project('hosts', { sequence: { groupOrder: 4 }, maxWorkers: 2 }),
    ].filter(isChosen),
  },
}
