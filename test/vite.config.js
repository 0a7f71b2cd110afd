import { fromSource } from '../vite.config.ts'

export default {
  ...fromSource,
  // Found up front, so that Vite never reloads a page in the middle of a run.
  optimizeDeps: { entries: ['browser/*.js', 'bench/cases.js', 'pictures/shots.js', 'support/stage.js'] },
}
