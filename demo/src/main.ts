import { polygonsOf } from './files/drawing.js'
import { openPhotograph } from './files/photograph.js'
import { SCENES } from './scenes.js'
import { bar } from './set/bar.js'
import { ROOM } from './set/room.js'
import { say } from './shell/message.js'
import { Shell } from './shell/Shell.js'
import type { Staging } from './shell/Show.js'

const FIRST_SCENE = 'bar'

const canvas = document.querySelector<HTMLCanvasElement>('#view')!
const nav = document.querySelector('nav')!
const picker = document.querySelector<HTMLInputElement>('#file')!
const choice = document.querySelector<HTMLSelectElement>('#renderer')!

choice.value = new URLSearchParams(location.search).get('renderer') === 'webgpu' ? 'webgpu' : 'webgl'
choice.addEventListener('change', () => (location.search = `?renderer=${choice.value}`))
const { createHost } = await (choice.value === 'webgpu' ? import('./hosts/webgpu.js') : import('./hosts/webgl.js'))
const host = await createHost(canvas)
const shell = new Shell(host, canvas)
const set = bar(host.probe)
let current = FIRST_SCENE
let queue = Promise.resolve()

/** `clone` would copy the environment too, but without its pixels. */
const copyOfSet = () => Object.assign(set.clone(), { environment: set.environment })
const inBar = (example: string): Staging => ({
  example,
  entry: SCENES[example],
  scene: copyOfSet(),
  room: ROOM,
  isLit: true,
})

/** Scenes load one after another, so that a slow one cannot land on top of a later one. One that fails replaces nothing. */
function show(stage: () => Staging | Promise<Staging>, address: string | null, query = ''): void {
  queue = queue
    .then(async () => {
      const staging = await stage()
      await shell.show(staging, new URLSearchParams(query), address)
      current = staging.example
      if (!address) history.replaceState(null, '', '#')
      for (const link of nav.querySelectorAll('a')) link.ariaCurrent = String(link.hash === address)
    })
    .catch((error: Error) => say(error.message))
}

function followAddress(): void {
  const [given, query] = location.hash.slice(1).split('?')
  const name = Object.hasOwn(SCENES, given) ? given : FIRST_SCENE
  say(given === name || !given ? '' : `There is no scene called "${given}".`)
  show(() => inBar(name), `#${name}`, given === name ? query : '')
}

async function stageFiles(files: File[]): Promise<Staging> {
  const model = files.find(({ name }) => /\.(glb|gltf)$/i.test(name))
  const file = model ?? files[0]
  try {
    if (model) return await (await import('./files/model.js')).openModel(model, files, set)
    if (/\.svg$/i.test(file.name))
      return { ...inBar('hud'), options: { drawing: { polygons: await polygonsOf(file) } } }
    return await openPhotograph(file, current === 'mosaic' ? 'mosaic' : 'visor')
  } catch (cause) {
    throw new Error(`Could not open ${file.name}: ${(cause as Error).message}`, { cause })
  }
}

function open(list: FileList | null | undefined): void {
  const files = Array.from(list ?? [])
  if (files.length === 0) return
  say('')
  show(() => stageFiles(files), null)
}

for (const [name, { title }] of Object.entries(SCENES))
  nav.append(Object.assign(document.createElement('a'), { href: `#${name}`, textContent: title }))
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
