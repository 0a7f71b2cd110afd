// Photographic backdrops, and a canvas that frames are laid out on.
import { EffectComposer, EffectPass, RenderPass, ToneMappingEffect, ToneMappingMode } from 'postprocessing'
import * as THREE from 'three'
import { EXRLoader } from 'three/addons/loaders/EXRLoader.js'
import { bar } from '../../demo/src/set/bar.ts'

const PLACES = {
  park: () => import('@pmndrs/assets/hdri/park.exr'),
  city: () => import('@pmndrs/assets/hdri/city.exr'),
  night: () => import('@pmndrs/assets/hdri/night.exr'),
  sunset: () => import('@pmndrs/assets/hdri/sunset.exr'),
  studio: () => import('@pmndrs/assets/hdri/studio.exr'),
  apartment: () => import('@pmndrs/assets/hdri/apartment.exr'),
  venice: () => import('@pmndrs/assets/hdri/venice.exr'),
}
const loaded = {}

export async function sceneAt(place) {
  loaded[place] ??= await new EXRLoader().loadAsync((await PLACES[place]()).default)
  loaded[place].mapping = THREE.EquirectangularReflectionMapping
  const scene = new THREE.Scene()
  scene.background = scene.environment = loaded[place]
  return scene
}

export function studio(width, height, columns, count) {
  const renderer = new THREE.WebGLRenderer({ antialias: true })
  renderer.setSize(width, height)
  renderer.toneMapping = THREE.NeutralToneMapping
  const sheet = Object.assign(document.createElement('canvas'), {
    width: width * columns,
    height: height * Math.ceil(count / columns),
  })
  const context = sheet.getContext('2d')
  let frames = 0
  return {
    renderer,
    camera: new THREE.PerspectiveCamera(45, width / height, 0.01, 500),
    keep(label = '') {
      const [x, y] = [(frames % columns) * width, Math.floor(frames++ / columns) * height]
      context.drawImage(renderer.domElement, x, y)
      context.strokeStyle = '#000'
      context.strokeRect(x, y, width, height)
      Object.assign(context, { font: '14px sans-serif', fillStyle: '#000a' })
      if (label) context.fillRect(x, y, context.measureText(label).width + 12, 22)
      context.fillStyle = '#fff'
      context.fillText(label, x + 6, y + 16)
    },
    finish: (type = 'image/jpeg') => sheet.toDataURL(type, 0.82),
  }
}

const bars = new WeakMap()

/** The demo's bar, which is sharp and lit as a game's level is. */
function barFor(renderer) {
  const probe = (scene, position) =>
    new THREE.PMREMGenerator(renderer).fromScene(scene, 0, 0.1, 100, { position }).texture
  renderer.shadowMap.enabled = true
  if (!bars.has(renderer)) bars.set(renderer, bar(probe))
  return Object.assign(bars.get(renderer).clone(), { environment: bars.get(renderer).environment })
}

/** Puts an effect over a view of the bar, and returns a function that draws a frame of it. */
export function over({ renderer, camera }, effect) {
  const composer = new EffectComposer(renderer, { frameBufferType: THREE.HalfFloatType, multisampling: 4 })
  composer.addPass(new RenderPass(barFor(renderer), camera))
  composer.addPass(new EffectPass(camera, effect, new ToneMappingEffect({ mode: ToneMappingMode.NEUTRAL })))
  camera.position.set(0.9, 1.6, 1.4)
  camera.lookAt(-0.6, 1.68, -1.2)
  composer.render(0)
  return (delta) => composer.render(delta)
}

/** A pane that stands on the floor of the bar, in front of its counter. */
export function inBar({ renderer, camera }, pane, from, to) {
  const room = barFor(renderer)
  const scene = Object.assign(new THREE.Scene(), { environment: room.environment, environmentIntensity: 2 })
  scene.add(
    pane.translateY(1.1),
    new THREE.Group()
      .add(...room.children)
      .translateX(-0.4)
      .translateZ(-0.5),
  )
  camera.position.set(...from)
  camera.lookAt(...to)
  return () => renderer.render(scene, camera)
}

/** A pane in front of a dim room, lit by the square. */
export async function inRoom({ renderer, camera }, pane, from, to) {
  const scene = await sceneAt('sunset')
  const dim = new THREE.MeshStandardMaterial({ color: 0x2a3038 })
  const light = new THREE.DirectionalLight(0xfff0dc, 1.5)
  light.position.set(-2, 3, 2)
  scene.add(
    pane.translateY(1.1),
    light,
    new THREE.Mesh(new THREE.BoxGeometry(30, 30, 1), dim).translateZ(-3),
    new THREE.Mesh(new THREE.BoxGeometry(30, 1, 30), dim).translateY(-0.5),
  )
  camera.position.set(...from)
  camera.lookAt(...to)
  return () => renderer.render(scene, camera)
}
