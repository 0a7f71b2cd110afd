import { fileURLToPath } from 'node:url'
import { fromSource } from '../vite.config.ts'

const page = (name) => fileURLToPath(new URL(`${name}.html`, import.meta.url))

export default {
  ...fromSource,
  base: './',
  // The benchmark page times the React components too.
  optimizeDeps: { noDiscovery: true, include: ['react', '@react-three/fiber'], exclude: ['three'] },
  build: { chunkSizeWarningLimit: 5000, rolldownOptions: { input: [page('index'), page('bench')] } },
}
