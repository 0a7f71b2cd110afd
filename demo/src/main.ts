import { chapel } from './scenes/chapel.js'
import { damage } from './scenes/damage.js'
import { dropped } from './scenes/dropped.js'
import { hud } from './scenes/hud.js'
import { range } from './scenes/range.js'
import { shockwave } from './scenes/shockwave.js'
import { shop } from './scenes/shop.js'
import { tower } from './scenes/tower.js'
import { transition } from './scenes/transition.js'
import type { CreateDemo } from './shell/Demo.js'
import { say } from './shell/message.js'
import { Shell } from './shell/Shell.js'

const SCENES = new Map(Object.entries({ shop, range, tower, damage, transition, shockwave, chapel, hud }))
const shell = new Shell()
const nav = document.querySelector('nav')!
let queue = Promise.resolve()

/** Scenes load one after another, so that a slow one cannot land on top of a later one. */
function show(name: string, create: CreateDemo, query = ''): void {
  queue = queue.then(async () => {
    await shell.show(name, create, new URLSearchParams(query))
    for (const link of nav.querySelectorAll('a')) link.ariaCurrent = String(link.hash === `#${name}`)
  })
  queue = queue.catch((error: Error) => {
    say(error.message)
    if (name !== 'shop') show('shop', shop)
  })
}

function followAddress(): void {
  const [name, query] = location.hash.slice(1).split('?')
  const create = SCENES.get(name)
  say(create || !name ? '' : `There is no scene called "${name}".`)
  if (create) show(name, create, query)
  else show('shop', shop)
}

for (const name of SCENES.keys()) {
  nav.append(
    Object.assign(document.createElement('a'), {
      href: `#${name}`,
      textContent: name === 'hud' ? 'HUD' : name[0].toUpperCase() + name.slice(1),
    }),
  )
}
nav.append(Object.assign(document.createElement('a'), { href: './bench.html', textContent: 'Benchmark' }))
addEventListener('hashchange', followAddress)
addEventListener('dragover', (event) => event.preventDefault())
addEventListener('drop', (event) => {
  event.preventDefault()
  const file = event.dataTransfer?.files[0]
  if (!file) return
  say('')
  history.replaceState(null, '', '#')
  show('', dropped(file))
})
followAddress()
