import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { translations } from '../translate/translate.js'

test('the WGSL is that of the GLSL: `pnpm translate` writes it', () => {
  const written = readFileSync(new URL('../../packages/webgpu/src/translations.json', import.meta.url), 'utf8')
  expect(written === translations()).toBe(true)
})
