import { playwright } from '@vitest/browser-playwright'
import { chromiumOptions } from './support/browsers.js'
import shared from './vite.config.js'

const project = (name, test) => ({
  ...shared,
  cacheDir: `node_modules/.vite/${name}`,
  test: { name, include: [`${name}/*.test.js`], testTimeout: 180_000, hookTimeout: 300_000, ...test },
})

export default {
  test: {
    onConsoleLog: (log) => !/Context (Lost|Restored)/.test(log),
    projects: [
      project('unit'),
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
      project('package', { sequence: { groupOrder: 2 }, fileParallelism: false }),
    ],
  },
}
