import { readdirSync } from 'node:fs'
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

/**
 * A browser compiles its shaders on one core, and that is most of a test's time. So the files are split between two.
 * @param firstHalf Matches those of the first.
 */
function inChromium(name, groupOrder, firstHalf) {
  const files = readdirSync(new URL(name, import.meta.url))
  const instances = [true, false].map((isFirst, i) => ({
    browser: 'chromium',
    name: `${name} ${i + 1}`,
    include: files.filter((file) => firstHalf.test(file) === isFirst).map((file) => `${name}/${file}`),
  }))
  const provider = playwright({ launchOptions: chromiumOptions() })
  return project(name, {
    sequence: { groupOrder },
    maxWorkers: 1,
    // Files take turns with one page's renderers, and so with their shaders.
    isolate: false,
    browser: { enabled: true, headless: true, screenshotFailures: false, provider, instances },
  })
}

const inNode = (name, groupOrder, test) => project(name, { sequence: { groupOrder }, maxWorkers: 2, ...test })

const QUICK = [
  inNode('golden', 0),
  inNode('docs', 0),
  inNode('unit', 0, { execArgv: ['--expose-gc'] }),
  inChromium('browser', 1, /debris|material|passes|solidGlass/),
]
const LONG = [
  inChromium('platforms', 2, /webgpu|optics|stained/),
  inChromium('soak', 3, /calls|limits/),
  inNode('hosts', 4, { globalSetup: 'support/installed.js' }),
]

export default {
  test: {
    onConsoleLog: (log) => !/Context (Lost|Restored)/.test(log),
    projects: process.argv.includes('--project') ? [...QUICK, ...LONG] : process.env.LONG ? LONG : QUICK,
  },
}
