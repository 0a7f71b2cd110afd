// Each limit holds in a process of its own, under a cap on memory and time. The caps are far above what any case needs.
import { execFile } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { build } from 'vite'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { fromSource } from '../../vite.config.ts'
import { EXTREMES } from '../support/extremes.js'
import { repository } from '../support/serve.js'

const MEGABYTES = 512
const SECONDS = 30
const outDir = mkdtempSync(join(tmpdir(), 'three-shatter-'))

beforeAll(() =>
  build({
    ...fromSource,
    configFile: false,
    root: repository,
    logLevel: 'error',
    ssr: { noExternal: true },
    build: { ssr: 'test/support/extremes.js', outDir, rolldownOptions: { output: { entryFileNames: 'extremes.mjs' } } },
  }),
)
afterAll(() => rmSync(outDir, { recursive: true }))

test.for(Object.keys(EXTREMES))('%s', async (name) => {
  const { stdout } = await promisify(execFile)(
    process.execPath,
    [`--max-old-space-size=${MEGABYTES / 2}`, join(outDir, 'extremes.mjs'), name],
    { timeout: 1000 * SECONDS },
  )
  const { outcome, megabytes } = JSON.parse(stdout)
  const [, expected] = EXTREMES[name]
  if (expected instanceof RegExp) expect(outcome).toMatch(expected)
  else expect(outcome).toSatisfy((count) => count > 0 && count <= expected)
  expect(megabytes).toBeLessThan(MEGABYTES)
})
