import type { Scene } from 'three'
import { keepFiles, keptFiles, OWN_SCENES } from './files/own.js'
import { SCENES } from './scenes.js'
import { bar } from './set/bar.js'
import { ROOM } from './set/room.js'
import { shop } from './set/shop.js'
import { say } from './shell/message.js'
import { Shell } from './shell/Shell.js'
import type { Staging } from './Staging.js'

const FIRST_SCENE = 'shop'

const canvas = document.querySelector<HTMLCanvasElement>('#view')!
const nav = document.querySelector('nav')!
const picker = document.querySelector<HTMLInputElement>('#file')!
const choice = document.querySelector<HTMLSelectElement>('#renderer')!

choice.value = new URLSearchParams(location.search).get('renderer') === 'webgpu' ? 'webgpu' : 'webgl'
choice.addEventListener('change', () => (location.search = `?renderer=${choice.value}`))
const { createHost } = await (choice.value === 'webgpu' ? import('./hosts/webgpu.js') : import('./hosts/webgl.js'))
const host = await createHost(canvas)
const shell = new Shell(host, canvas)
const sets = new Map<typeof bar, Scene>()
let kept = await keptFiles()
let current = FIRST_SCENE
let queue = Promise.resolve()

function inSet(example: string): Staging {
  const build = example === 'shop' ? shop : bar
  const set = sets.get(build) ?? sets.set(build, build(host.probe)).get(build)!
  // `clone` would copy the environment too, but without its pixels.
  const scene = Object.assign(set.clone(), { environment: set.environment })
  return { example, entry: SCENES[example], scene, room: build === bar ? ROOM : null, isLit: true }
}

/** The titles of the scenes that there are, by name. */
function titles(): Map<string, string> {
  const own = Object.entries(OWN_SCENES).filter(([, { kind }]) => kept[kind])
  return new Map([...Object.entries(SCENES), ...own].map(([name, { title }]) => [name, title]))
}

function listScenes(): void {
  const linkTo = ([name, title]: [string, string]) =>
    Object.assign(document.createElement('a'), {
      href: `#${name}`,
      textContent: title,
      ariaCurrent: String(name === current),
    })
  nav.replaceChildren(...[...titles()].map(linkTo))
}

/** Scenes load one after another, so that a slow one cannot land on top of a later one. One that fails replaces nothing. */
function show(name: string, stage: () => Staging | Promise<Staging>, query = ''): void {
  queue = queue
    .then(async () => {
      await shell.show(await stage(), new URLSearchParams(query), `#${name}`)
      if (!query) history.replaceState(null, '', `#${name}`)
      current = name
      listScenes()
    })
    .catch((error: Error) => say(error.message))
}

function followAddress(): void {
  const [given, query] = location.hash.slice(1).split('?')
  const name = titles().has(given) ? given : FIRST_SCENE
  const own = Object.hasOwn(OWN_SCENES, name) ? OWN_SCENES[name] : null
  say(given === name || !given ? '' : `There is no scene called "${given}".`)
  show(name, () => (own ? own.stage(kept[own.kind]!, inSet) : inSet(name)), given === name ? query : '')
}

function open(list: FileList | null | undefined): void {
  const isModel = ({ name }: File) => /\.(glb|gltf)$/i.test(name)
  const files = Array.from(list ?? []).sort((a, b) => Number(isModel(b)) - Number(isModel(a)))
  if (files.length === 0) return
  const picture = /mosaic/.test(current) ? 'photo-mosaic' : 'photo'
  const name = isModel(files[0]) ? 'model' : /\.svg$/i.test(files[0].name) ? 'drawing' : picture
  const { kind, stage } = OWN_SCENES[name]
  say('')
  show(name, async () => {
    const opened = { files }
    const staging = await stage(opened, inSet).catch((cause: Error) => {
      throw new Error(`Could not open ${files[0].name}: ${cause.message}`, { cause })
    })
    kept = { ...kept, [kind]: opened }
    await keepFiles(kind, opened)
    return staging
  })
}

listScenes()
addEventListener('hashchange', followAddress)
addEventListener('dragover', (event) => event.preventDefault())
addEventListener('drop', (event) => {
  event.preventDefault()
  open(event.dataTransfer?.files)
})
picker.addEventListener('change', () => {
  open(picker.files)
  picker.value = ''
})
followAddress()
