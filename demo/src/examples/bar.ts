import { Raycaster, Vector2, Vector3 } from 'three'
import { blast, GlassMaterial, GlassWindow, GlassWorld, makeBreakable, type ShotOptions, shoot } from 'three-shatter'
import { GlassShockwaveEffect, ShatterEffect } from 'three-shatter/postprocessing'
import type { Example } from '../Example.js'

export const options = {
  hit: { kind: 'stone', strength: 1 } as ShotOptions,
  glass: { seed: 4 },
}

const FRAME = { arch: 'round', width: 1.02, height: 2.34, frameWidth: 0.05, depth: 0.08 } as const

export const addGlass: Example<typeof options> = (scene, camera, options) => {
  // The mirror, the screen, the bottles and the bulbs are the level's own.
  makeBreakable(scene)

  const material = new GlassMaterial(options.glass)
  const windows = [-1.5, -0.15, 1.2].map((z) => {
    const window = new GlassWindow({ ...FRAME, material })
    window.position.set(-2.6, 1.93, z)
    return window.rotateY(Math.PI / 2)
  })
  scene.add(...windows)

  const visor = new ShatterEffect({ camera, duration: 2.5, radius: 260 })
  const wave = new GlassShockwaveEffect({ camera, followImpacts: false, displacement: 14, lifetime: 1 })

  const fireAt = (target: Vector3, hit: ShotOptions) =>
    shoot(new Raycaster(camera.position, target.sub(camera.position).normalize()), scene, hit)
  const explode = (centre: Vector3, strength = 1) => {
    blast(centre, 2.2, scene, { strength })
    wave.emit(centre)
    visor.hit(new Vector2(0.86, 0.22))
  }
  const opening = [
    () => fireAt(new Vector3(-2.6, 1.75, -1.5), options.hit),
    () => fireAt(new Vector3(-0.55, 2.1, -2.4), { kind: 'blunt', hold: true }),
    () => fireAt(new Vector3(0.75, 2.95, -2.3), { kind: 'stone', strength: 1.5, hold: true }),
    () => fireAt(new Vector3(0.29, 1.2, -0.7), { kind: 'bullet' }),
    () => explode(new Vector3(-3.3, 1.7, 0.2)),
  ]
  let pending: typeof opening = []
  let wait = 0

  return {
    tuned: { glass: material },
    effects: [visor, wave],
    mend() {
      pending = []
      for (const glass of [GlassWorld.of(scene), visor, wave]) glass.reset()
    },
    start() {
      opening[0]()
      pending = opening.slice(1)
      wait = 0.7
    },
    update(seconds) {
      wait -= seconds
      if (wait > 0) return
      pending.shift()?.()
      wait = 0.7
    },
    click(raycaster) {
      const [met] = raycaster.intersectObject(scene)
      if (met && options.hit.kind === 'blast')
        explode(raycaster.ray.at(met.distance - 0.4, met.point), options.hit.strength)
      else shoot(raycaster, scene, options.hit)
    },
  }
}
