// pnpm pictures: draws the manual's pictures.
import { writeFileSync } from 'node:fs'
import { callInChromium, repository } from '../support/serve.js'

const save = (name, url) =>
  writeFileSync(`${repository}docs/pictures/${name}.jpg`, Buffer.from(url.split(',')[1], 'base64'))
await callInChromium('pictures/shots.js', 'drawAll', process.argv.slice(2), { expose: { save } })
