// Photographic backdrops, and a canvas that frames are laid out on.
import * as THREE from 'three'
import { EXRLoader } from 'three/addons/loaders/EXRLoader.js'

const PLACES = {
  park: () => import('@pmndrs/assets/hdri/park.exr'),
  city: () => import('@pmndrs/assets/hdri/city.exr'),
  night: () => import('@pmndrs/assets/hdri/night.exr'),
  sunset: () => import('@pmndrs/assets/hdri/sunset.exr'),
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
