// The rules that keep the shared GLSL portable. packages/glass/src/shading/index.ts gives the reasons.
import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'

const FOLDER = new URL('../../packages/glass/src/shading/', import.meta.url)
const CHUNKS = readdirSync(FOLDER).filter((name) => name.endsWith('.glsl'))

const BANNED = {
  'a uniform or a varying': /^\s*(flat )?(uniform|varying|attribute|in|out) /gm,
  'a mutable global': /^(float|bool|u?int|[iub]?vec\d|mat\d|[A-Z]\w+) \w+( =[^;]*)?;/gm,
  'a prototype': /^\w+ \w+\([^)]*\);/gm,
  'a sampler': /sampler|texture\w*\(|texelFetch/g,
  'an input of a stage': /gl_\w+|dFd[xy]/g,
  'a side effect beside && or ||': /(&&|\|\|)[^;{]*(\+\+|--|crackTexel)/g,
  'an address, a time or a place in a struct': /struct \w+ {[^}]*\b(uint|uvec\d|time|point|position|centre|start)\b/g,
}

test.for(CHUNKS)('%s is pure and portable', (name) => {
  const source = readFileSync(new URL(name, FOLDER), 'utf8').replace(/\/\/.*/g, '')
  const faults = Object.entries(BANNED).flatMap(([what, pattern]) =>
    (source.match(pattern) ?? []).map((text) => `${what}: ${text}`),
  )
  expect(faults).toEqual([])
})
