import { fileURLToPath } from 'node:url'
import { playwright } from '@vitest/browser-playwright'
import { chromiumOptions } from './support/browsers.js'
import shared from './vite.config.js'

// THREE=oldest or THREE=newest runs the tests on that release of three.
const three = process.env.THREE && fileURLToPath(new URL(`node_modules/three-${process.env.THREE}`, import.meta.url))
const releases = three
  ? [
      { find: /^three$/, replacement: `${three}/build/three.module.js` },
      { find: /^three\/addons/, replacement: `${three}/examples/jsm` },
    ]
  : []

const project = (name, test) => ({
  ...shared,
  resolve: { alias: [...shared.resolve.alias, ...releases] },
  cacheDir: `node_modules/.vite/${name}-${process.env.THREE ?? 'usual'}`,
  test: { name, include: [`${name}/*.test.js`], testTimeout: 180_000, hookTimeout: 300_000, ...test },
})

export default {
  test: {
    onConsoleLog: (log) => !/Context (Lost|Restored)/.test(log),
    projects: [
      project('unit', { execArgv: ['--expose-gc'] }),
      project('browser', {
        sequence: { groupOrder: 1 },
        browser: {
          enabled: true,
          headless: true,
          screenshotFailures: false,
          fileParallelism: false,
          provider: playwright({ launchOptions: chromiumOptions() }),
          instances: [{ browser: 'chromium' }],
        },
      }),
      project('golden', { sequence: { groupOrder: 2 }, maxWorkers: 2 }),
      project('package', { sequence: { groupOrder: 2 }, maxWorkers: 2 }),
    ],
  },
}
