import { DirectionalLight, EquirectangularReflectionMapping, Scene, type Texture } from 'three'
import { EXRLoader } from 'three/addons/loaders/EXRLoader.js'

// CC0 panoramas from Poly Haven, by way of @pmndrs/assets.
const PANORAMAS = {
  square: () => import('@pmndrs/assets/hdri/sunset.exr'),
  city: () => import('@pmndrs/assets/hdri/city.exr'),
  dawn: () => import('@pmndrs/assets/hdri/dawn.exr'),
}

const loaded: Partial<Record<string, Texture>> = {}

/** A scene under a photographed sky, which also lights it. */
export async function place(name: keyof typeof PANORAMAS, turn = 0): Promise<Scene> {
  const sky = (loaded[name] ??= await new EXRLoader().loadAsync((await PANORAMAS[name]()).default))
  sky.mapping = EquirectangularReflectionMapping
  const scene = new Scene()
  scene.background = scene.environment = sky
  scene.backgroundRotation.y = scene.environmentRotation.y = turn
  return scene
}

export function sun(x: number, y: number, z: number, intensity = 2.2): DirectionalLight {
  const light = new DirectionalLight(0xfff0dc, intensity)
  light.position.set(x, y, z)
  light.castShadow = true
  light.shadow.mapSize.setScalar(2048)
  light.shadow.normalBias = 0.02
  light.shadow.bias = -0.0002
  light.shadow.camera.far = 30
  Object.assign(light.shadow.camera, { left: -8, right: 8, top: 8, bottom: -8 })
  return light
}
