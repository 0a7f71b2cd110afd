import { fromSource } from '../vite.config.ts'

// With discovery on, Vite may reload a page in the middle of a run.
export default {
  ...fromSource,
  optimizeDeps: {
    noDiscovery: true,
    include: [
      'react',
      'react/jsx-runtime',
      'react-dom/client',
      '@react-three/fiber',
      '@react-three/postprocessing',
      '@react-three/drei',
      'iwer',
    ],
    exclude: ['three', 'postprocessing'],
  },
}
