// A frame that uses every effect and several kinds of pane, for allocation.js.
import { EffectComposer, EffectPass, RenderPass } from 'postprocessing'
import * as THREE from 'three'
import { GlassMaterial, GlassPane } from 'three-shatter'
import { GlassShapeEffect, GlassShockwaveEffect, ShatterEffect, StainedGlassEffect } from 'three-shatter/postprocessing'

const renderer = new THREE.WebGLRenderer()
renderer.setSize(16, 16)
const camera = new THREE.PerspectiveCamera().translateZ(4)
const scene = new THREE.Scene().add(new THREE.AmbientLight())
const frosted = new GlassMaterial({ backdrop: true, shardLifetime: 1e4 })
for (const options of [{}, { glass: 'tempered' }, { mosaic: {} }, { material: frosted }]) {
  const pane = new GlassPane(options)
  scene.add(pane)
  pane.hit(new THREE.Vector3(), { kind: 'blunt' })
  pane.network.time = 20
}
const shatter = new ShatterEffect()
const wave = new GlassShockwaveEffect({ network: shatter.network })
const composer = new EffectComposer(renderer)
composer.addPass(new RenderPass(scene, camera))
composer.addPass(
  new EffectPass(camera, shatter, wave, new GlassShapeEffect({ preset: 'frosted' }), new StainedGlassEffect()),
)
shatter.hit()
wave.emit(undefined, { repeat: true })

export async function draw(frames) {
  for (let i = 0; i < frames; i++) await composer.render(0.016)
}
