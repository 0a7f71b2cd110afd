import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { createServer } from 'vite'
import { launchChromium } from './browsers.js'

export const repository = fileURLToPath(new URL('../..', import.meta.url))

/** Serves a folder on a free local port, by that folder's own Vite config. */
export async function serve(folder, config = {}) {
  const server = await createServer({
    root: resolve(repository, folder),
    logLevel: 'error',
    server: { host: '127.0.0.1', port: 0, hmr: false, watch: null },
    ...config,
  })
  await server.listen()
  return { url: server.resolvedUrls.local[0], close: () => server.close() }
}

/** Opens a page in Chromium and hands it to `work`. Throws if the page reports an error meanwhile. */
export async function withPage(url, work, { gpu, ...options } = {}) {
  const browser = await launchChromium({ gpu })
  try {
    const page = await browser.newPage(options)
    const errors = []
    page.on('pageerror', (error) => errors.push(error.stack))
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
    page.setDefaultTimeout(120_000)
    await page.goto(url)
    const result = await work(page).catch((error) => void errors.push(error.stack))
    if (errors.length > 0) throw new Error(errors.join('\n'))
    return result
  } finally {
    await browser.close()
  }
}

/** Calls an export of a module under test/ in a blank Chromium page. */
export async function callInChromium(module, name, argument, { expose = {}, ...options } = {}) {
  const server = await serve('test')
  const call = async (page) => {
    for (const [key, callback] of Object.entries(expose)) await page.exposeFunction(key, callback)
    return page.evaluate(`import('/${module}').then((module) => module.${name}(${JSON.stringify(argument)}))`)
  }
  return withPage(`${server.url}support/blank.html`, call, options).finally(server.close)
}
