import {
  AmbientLight,
  DirectionalLight,
  HemisphereLight,
  Mesh,
  MeshStandardMaterial,
  PlaneGeometry,
  PointLight,
  Scene,
  type Texture,
  Vector3,
} from 'three'
import { glassware } from './glassware.js'
import { LAMPS, ROOM, room } from './room.js'
import { street } from './street.js'
import { menu } from './textures.js'

/** Takes the light all round a point of a scene, as an environment map. */
export type Probe = (scene: Scene, position: Vector3) => Texture

/** Stands in for the light that has bounced, while the room is probed. */
const BOUNCED = 1.5

function sun(): DirectionalLight {
  const light = new DirectionalLight(0xfff0dc, 5)
  light.position.set(-9, 6, 3.2)
  light.castShadow = true
  light.shadow.mapSize.setScalar(2048)
  light.shadow.normalBias = 0.02
  Object.assign(light.shadow.camera, { left: -4.5, right: 4.5, top: 5, bottom: -3, near: 5, far: 17 })
  return Object.assign(light, { name: 'Sun' })
}

/** The bar, with no glass in its windows. It is lit by a picture of itself, which its mirror also shows. */
export function bar(probe: Probe): Scene {
  const chalkboard = new Mesh(new PlaneGeometry(0.7, 0.95), new MeshStandardMaterial({ map: menu(), roughness: 0.9 }))
  chalkboard.position.set(-1.8, 1.975, ROOM.min.z + 0.035)
  const lamp = new PointLight(0xffd9b0, 3.5)
  lamp.position.copy(LAMPS[1]).setY(2.2)
  const daylight = new HemisphereLight(0xcfe2ff, 0xb0a8a0, 0.9)
  const scene = new Scene().add(...room(), ...street(), ...glassware(), chalkboard, sun(), lamp, daylight)
  const bounced = new AmbientLight(0xc4dcff, BOUNCED)
  scene.environment = probe(scene.add(bounced), new Vector3(-1.1, 2, -1.9))
  scene.environmentIntensity = 1.3
  return scene.remove(bounced)
}
