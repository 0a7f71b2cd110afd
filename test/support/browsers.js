// Finds a browser for the tests, and installs one if there is none.
import { execFileSync } from 'node:child_process'
import { existsSync, readdirSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import * as playwright from 'playwright'
import which from 'which'

const BROWSERS = {
  chromium: {
    setting: 'CHROME_PATH',
    commands: ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'],
    debian: 'chromium',
  },
  firefox: { setting: 'FIREFOX_PATH', commands: ['firefox-esr', 'firefox'], debian: 'firefox-esr' },
}

const run = (command, ...args) => execFileSync(command, args, { stdio: ['ignore', 'inherit', 'inherit'] })

const isRootOnDebian = process.getuid?.() === 0 && existsSync('/etc/debian_version')

function install(...packages) {
  if (!isRootOnDebian) throw new Error(`This test needs Debian's ${packages.join(' and ')}.`)
  run('apt-get', 'update', '-qq')
  run(
    'env',
    'DEBIAN_FRONTEND=noninteractive',
    'apt-get',
    'install',
    '-y',
    '-qq',
    '--no-install-recommends',
    ...packages,
  )
}

export function findXvfb() {
  if (!which.sync('xvfb-run', { nothrow: true }))
    install('xvfb', 'xauth', 'libgl1-mesa-dri', 'libgl1', 'libegl1', 'libgles2')
  return 'xvfb-run'
}

export function findWebKit() {
  const find = () =>
    readdirSync('/usr/lib')
      .flatMap((folder) => ['4.1', '4.0'].map((version) => `/usr/lib/${folder}/webkit2gtk-${version}/MiniBrowser`))
      .find((path) => existsSync(path))
  if (!find()) install('webkit2gtk-driver')
  return find()
}

export function findBrowser(name) {
  const { setting, commands, debian } = BROWSERS[name]
  const onPath = () => commands.map((command) => which.sync(command, { nothrow: true })).find(Boolean)
  const found = process.env[setting] || onPath()
  if (found) return found
  if (isRootOnDebian) {
    install(debian)
    return onPath()
  }
  const cli = join(dirname(createRequire(import.meta.url).resolve('playwright/package.json')), 'cli.js')
  run(process.execPath, cli, 'install', name)
  return playwright[name].executablePath()
}

/** Software rendering gives the same pixels on every machine. With `gpu`, Chromium uses the real one if it can. */
export function chromiumOptions({ gpu = false } = {}) {
  const software = ['--use-angle=swiftshader', '--enable-features=Vulkan', '--use-vulkan=swiftshader']
  const renderer = gpu ? ['--enable-gpu', '--ignore-gpu-blocklist'] : software
  return {
    executablePath: findBrowser('chromium'),
    args: [
      ...renderer,
      '--enable-unsafe-swiftshader',
      '--enable-unsafe-webgpu',
      '--disable-quic',
      '--js-flags=--expose-gc',
      '--enable-precise-memory-info',
    ],
  }
}

export const launchChromium = (options) => playwright.chromium.launch(chromiumOptions(options))
