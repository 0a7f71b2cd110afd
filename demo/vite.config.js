import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { format, resolveConfig } from 'prettier'
import ts from 'typescript'
import { fromSource } from '../vite.config.ts'

const page = (name) => fileURLToPath(new URL(`${name}.html`, import.meta.url))
/** Stands for an empty line, which TypeScript would drop. */
const GAP = '\n// gap\n'

/** An example with `?code` is its source as JavaScript, for "Copy code". With `?webgpu`, its effects are nodes. */
const examples = {
  name: 'examples',
  enforce: 'pre',
  async load(id) {
    const [, path, query] = /^(.*\/examples\/\w+\.ts)\?(code|webgpu)/.exec(id) ?? []
    if (!path) return null
    const source = readFileSync(path, 'utf8')
    if (query === 'webgpu') return source.replace('three-shatter/postprocessing', '../hosts/nodeEffects.js')
    const compilerOptions = { target: 'esnext', module: 'esnext' }
    const { outputText } = ts.transpileModule(source.replaceAll('\n\n', GAP), { compilerOptions })
    const code = await format(outputText.replace(/^ *\/\/ gap$/gm, ''), {
      ...(await resolveConfig(path)),
      parser: 'babel',
    })
    return `export default ${JSON.stringify(code)}`
  },
}

export default {
  ...fromSource,
  plugins: [...fromSource.plugins, examples],
  base: './',
  optimizeDeps: {
    noDiscovery: true,
    // The benchmark page times the React components too.
    include: ['react', 'react/jsx-runtime', 'react-dom/client', '@react-three/fiber', '@react-three/postprocessing'],
    exclude: ['three', 'postprocessing'],
  },
  build: { chunkSizeWarningLimit: 5000, rolldownOptions: { input: [page('index'), page('bench')] } },
}
