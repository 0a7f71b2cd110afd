// pnpm translate: writes the WGSL of three-shatter/webgpu. Run it after any change to the GLSL.
import { writeFileSync } from 'node:fs'
import { createServer } from 'vite'
import { repository } from '../support/serve.js'

const server = await createServer({
  root: `${repository}test`,
  logLevel: 'error',
  server: { middlewareMode: true, ws: false, watch: null },
})
try {
  const { translations } = await server.ssrLoadModule('/translate/translate.js')
  writeFileSync(`${repository}packages/webgpu/src/translations.json`, translations())
} finally {
  await server.close()
}
