import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { findBrowser } from './browsers.js'
import { serve } from './serve.js'

/**
 * Runs the body of an async function in Firefox, at the top of a page that Vite serves, and returns its result.
 * The page posts that back itself, so any build of Firefox will do.
 */
export async function runInFirefox(folder, page, body) {
  let finish
  const result = new Promise((resolve) => (finish = resolve))
  const script = `(async () => { ${body} })().then((value) => ({ value }), (error) => ({ error: String(error) }))
    .then((outcome) => fetch('/result', { method: 'POST', body: JSON.stringify(outcome) }))`
  const reporter = {
    name: 'reporter',
    transformIndexHtml: () => [{ tag: 'script', children: script, injectTo: 'head-prepend' }],
    configureServer: ({ middlewares }) =>
      void middlewares.use('/result', (request, response) =>
        text(request)
          .then(finish)
          .then(() => response.end()),
      ),
  }
  const server = await serve(folder, { plugins: [reporter] })
  const profile = mkdtempSync(join(tmpdir(), 'three-shatter-'))
  const args = ['--headless', '--no-remote', '--profile', profile, server.url + page]
  const firefox = spawn(findBrowser('firefox'), args, { stdio: 'ignore', detached: true })
  const exited = once(firefox, 'exit')
  try {
    const { value, error } = JSON.parse(await Promise.race([result, exited.then(() => '{"error":"Firefox quit"}')]))
    if (error) throw new Error(error)
    return value
  } finally {
    if (firefox.exitCode === null) process.kill(-firefox.pid)
    await Promise.all([exited, server.close()])
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 })
  }
}
