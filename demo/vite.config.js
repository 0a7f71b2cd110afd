import { fileURLToPath } from 'node:url'
import { fromSource } from '../vite.config.ts'

const page = (name) => fileURLToPath(new URL(`${name}.html`, import.meta.url))

export default {
  ...fromSource,
  base: './',
  optimizeDeps: { noDiscovery: true },
  build: { chunkSizeWarningLimit: 5000, rolldownOptions: { input: [page('index'), page('bench')] } },
}
