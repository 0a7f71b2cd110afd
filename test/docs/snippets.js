import { readdirSync, readFileSync } from 'node:fs'
import { repository } from '../support/serve.js'

export const PAGES = [
  'README.md',
  ...readdirSync(`${repository}docs`)
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
]

/** The TypeScript blocks of a page. */
export const snippetsOf = (page) =>
  [...readFileSync(repository + page, 'utf8').matchAll(/```tsx?\n([^]*?)```/g)].map(([, code]) => code)
