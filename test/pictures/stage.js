// pnpm stage [scene …]: draws the scenes of staged.js into test/output/staged, to be sorted blind among photographs.
// It needs three panoramas, 4096 pixels wide, in test/output/backdrops: field.jpg, square.jpg and room.jpg.
import { mkdirSync, writeFileSync } from 'node:fs'
import { callInChromium, repository } from '../support/serve.js'

const folder = `${repository}test/output/staged`
const save = (name, url) => writeFileSync(`${folder}/${name}.png`, Buffer.from(url.split(',')[1], 'base64'))
mkdirSync(folder, { recursive: true })
await callInChromium('pictures/staged.js', 'drawAll', process.argv.slice(2), { expose: { save } })
