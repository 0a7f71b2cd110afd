// pnpm stage [scene …]: draws the scenes of staged.js into test/output/staged, each beside a crop of its photograph, to be
// scored blind. The photographs are not ours to commit: put those that staged.js names in test/output/photographs.
import { mkdirSync, writeFileSync } from 'node:fs'
import { callInChromium, repository } from '../support/serve.js'

const folder = `${repository}test/output/staged`
const save = (name, url) => writeFileSync(`${folder}/${name}.png`, Buffer.from(url.split(',')[1], 'base64'))
mkdirSync(folder, { recursive: true })
await callInChromium('pictures/staged.js', 'drawAll', process.argv.slice(2), { expose: { save } })
