// The package as users get it: installed by npm into an app outside the checkout.
import { execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import manifest from '../../package.json' with { type: 'json' }
import { repository } from './serve.js'

// Without the settings that pnpm and Vitest pass down, as in a user's shell.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(NODE_ENV|npm_(?!config_(registry|cache|userconfig)))/.test(name)),
)
export const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' })

const PACKED = `${repository}test/output/packed`

/** Vitest runs this once, first. Packing rewrites the checkout's manifest and its build, so no test may do it beside another. */
export function setup() {
  mkdirSync(PACKED, { recursive: true })
  run(repository, 'npm', 'pack', '--pack-destination', PACKED)
}

/** A temporary folder of apps that install the package. */
export class Home {
  folder = mkdtempSync(join(tmpdir(), 'three-shatter-'))
  tarball = `${PACKED}/${manifest.name}-${manifest.version}.tgz`

  /** Returns the new app's folder. A peer with no version gets the one that the checkout uses. */
  install(name, peers, source = this.tarball) {
    const app = join(this.folder, name)
    mkdirSync(app)
    writeFileSync(join(app, 'package.json'), '{ "type": "module" }')
    const versions = peers.map((peer) => (/.@/.test(peer) ? peer : `${peer}@${manifest.devDependencies[peer]}`))
    run(app, 'npm', 'install', '--no-audit', '--prefer-offline', source, ...versions)
    return app
  }

  remove() {
    rmSync(this.folder, { recursive: true })
  }
}
