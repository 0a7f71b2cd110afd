// pnpm bench [case …] [--size 1280x720] [--gpu]
import { parseArgs } from 'node:util'
import { callInChromium } from '../support/serve.js'
import { tableOf } from './report.js'

const { values, positionals } = parseArgs({
  options: { size: { type: 'string', default: '1280x720' }, gpu: { type: 'boolean' } },
  allowPositionals: true,
})
const [width, height] = values.size.split('x').map(Number)
const { renderer, rows, notes } = await callInChromium(
  'bench/cases.js',
  'runBenchmarks',
  { only: positionals, width, height },
  { gpu: values.gpu },
)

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
