// Firefox and WebKit, as Debian builds them. They are given a page, which posts its result back, so no driver is needed.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { findBrowser, findWebKit, findXvfb } from './browsers.js'
import { serve } from './serve.js'

/** Each gives a command line that lacks only the address. Neither browser has WebGL without a display. */
const COMMANDS = {
  'headless Firefox': (profile) => [findBrowser('firefox'), '--headless', '--no-remote', '--profile', profile],
  Firefox: (profile) => [findXvfb(), '-a', findBrowser('firefox'), '--no-remote', '--profile', profile],
  WebKit: () => [findXvfb(), '-a', findWebKit()],
}

/** Runs the body of an async function at the top of a page that Vite serves, and returns its result. */
export async function runIn(browser, folder, page, body, config = {}) {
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
  const profile = mkdtempSync(join(tmpdir(), 'three-shatter-'))
  const [command, ...args] = COMMANDS[browser](profile)
  const server = await serve(folder, { ...config, plugins: [reporter] })
  const env = { ...process.env, LIBGL_ALWAYS_SOFTWARE: '1' }
  const child = spawn(command, [...args, server.url + page], { stdio: 'ignore', detached: true, env })
  const exited = once(child, 'exit')
  try {
    const quit = exited.then(() => JSON.stringify({ error: `${browser} quit` }))
    const { value, error } = JSON.parse(await Promise.race([result, quit]))
    if (error) throw new Error(error)
    return value
  } finally {
    if (child.exitCode === null) process.kill(-child.pid)
    await Promise.all([exited, server.close()])
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 })
  }
}
