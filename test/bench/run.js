// pnpm bench [case …] [--size 1280x720] [--gpu]
import { parseArgs } from 'node:util'
import { callInChromium } from '../support/serve.js'
import { tableOf } from './report.js'

const { values, positionals } = parseArgs({
  options: { size: { type: 'string', default: '1280x720' }, gpu: { type: 'boolean' } },
  allowPositionals: true,
})
const [width, height] = values.size.split('x').map(Number)
const call = (name, argument) => callInChromium('bench/cases.js', name, argument, { gpu: values.gpu })
const known = await call('caseNames')
const unknown = positionals.find((name) => !known.includes(name))
if (unknown) throw new Error(`There is no case "${unknown}". The cases are ${known.join(', ')}.`)

// A browser for each case, so that the start-up cases find it cold.
const results = []
for (const name of positionals.length > 0 ? positionals : known)
  results.push(await call('runBenchmarks', { only: [name], width, height, timerQueries: values.gpu }))
const [{ renderer }] = results
const [rows, notes] = ['rows', 'notes'].map((key) => results.flatMap((result) => result[key]))

const table = tableOf(rows)
const widths = table[0].map((_, column) => Math.max(...table.map((row) => row[column].length)))
table.splice(
  1,
  0,
  widths.map((width) => '-'.repeat(width)),
)
console.log(`${renderer}, ${width}×${height}, half-float buffers\n`)
for (const row of table) console.log(`| ${row.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`)
for (const note of notes) console.log(`\n${note}`)
