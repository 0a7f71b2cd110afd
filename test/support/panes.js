// Lit scenes with a cracked pane, for pixel tests.
import * as THREE from 'three'
import { RoomEnvironment } from 'three/addons/environments/RoomEnvironment.js'
import { GlassMaterial, GlassPane } from 'three-shatter'
import { createStage, lightUp, point } from './stage.js'

export const INSTANT = { growthSpeed: Infinity, autoUpdate: false }
export const glassOf = (options) => new GlassMaterial({ glass: 'laminated', growthSpeed: Infinity, ...options })

export function setUp(parameters) {
  const stage = createStage(parameters)
  return { ...stage, sun: lightUp(stage.scene) }
}

export function crackedPane(stage, options, hit) {
  const pane = new GlassPane({ glass: 'laminated', ...INSTANT, ...options })
  stage.scene.add(pane)
  const plain = stage.shoot()
  pane.hit(point(), hit)
  return { pane, plain }
}

export const roomLight = (renderer) => new THREE.PMREMGenerator(renderer).fromScene(new RoomEnvironment()).texture
