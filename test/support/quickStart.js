// Runs the manual's snippets as a game would, and counts the pixels that a press changes.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { withPage } from './serve.js'

/** What the manual takes a game to have: a renderer, a camera, and a lit scene. */
export const gameOn = (kind) => `
  import * as THREE from '${kind === 'WebGPU' ? 'three/webgpu' : 'three'}'
  const renderer = new THREE.${kind}Renderer()
  await renderer.init?.()
  window.backend = renderer.backend?.isWebGPUBackend ? 'WebGPU' : 'WebGL'
  renderer.setSize(innerWidth, innerHeight)
  document.body.append(renderer.domElement)
  const camera = new THREE.PerspectiveCamera(50, innerWidth / innerHeight).translateZ(2)
  const scene = new THREE.Scene().add(new THREE.HemisphereLight(0xffffff, 0x444444, 2), new THREE.DirectionalLight())
  scene.background = new THREE.Color(0x28323c)
`

export function writePage(app, name, code, head = '') {
  writeFileSync(join(app, name), code)
  const page = `<link rel="icon" href="data:,">${head}<body style="margin: 0"><script type="module" src="${name}"></script>`
  writeFileSync(join(app, `${name}.html`), page)
  return `${name}.html`
}

/** Is run in the page. Returns the shares of the picture that change with no press and after one. */
export async function pressAndCompare() {
  const [frames, leastChange] = [5, 30]
  const errors = []
  addEventListener('error', ({ message }) => errors.push(message))
  console.error = (...words) => errors.push(words.join(' '))
  // A canvas can be read only in the task that drew it, so the picture is taken at the end of the game's own frame.
  const request = requestAnimationFrame
  let afterFrame = () => {}
  window.requestAnimationFrame = (draw) =>
    request((now) => {
      draw(now)
      afterFrame(document.querySelector('canvas'))
    })
  const picture = () =>
    new Promise((resolve) => {
      let drawn = 0
      afterFrame = (canvas) => {
        if (!canvas) return
        const context = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d')
        context.drawImage(canvas, 0, 0)
        const { data } = context.getImageData(0, 0, canvas.width, canvas.height)
        if (data.some(Boolean) && ++drawn > frames) resolve(data)
      }
    })
  const first = await picture()
  const change = async () => {
    const data = await picture()
    return data.filter((green, i) => i % 4 === 1 && Math.abs(green - first[i]) > leastChange).length / (data.length / 4)
  }
  const still = await change()
  const place = { clientX: 0.54 * innerWidth, clientY: 0.47 * innerHeight, bubbles: true }
  document.querySelector('canvas').dispatchEvent(new PointerEvent('pointerdown', place))
  await new Promise((resolve) => setTimeout(resolve, 500))
  return { still, pressed: await change(), errors, backend: window.backend }
}

export const pressInChromium = (url) =>
  withPage(
    url,
    async (page) => {
      await page.addInitScript(`window.outcome = (${pressAndCompare})()`)
      await page.reload()
      return page.evaluate('outcome')
    },
    { viewport: { width: 480, height: 300 } },
  )

/** What `pressAndCompare` gives when glass has cracked and nothing else has happened. */
export const crackedOn = (expect, backend) => ({
  still: 0,
  pressed: expect.toSatisfy((share) => share > 0.002 && share < 0.5),
  errors: [],
  backend,
})
