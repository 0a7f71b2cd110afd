import { Vector2 } from 'three'
import { GlassShockwaveEffect, ShatterEffect } from 'three-shatter/postprocessing'
import type { Example } from '../Example.js'

export const options = {
  visor: {},
}

export const addGlass: Example<typeof options> = (_scene, camera, options) => {
  const visor = new ShatterEffect({ camera, ...options.visor })
  const wave = new GlassShockwaveEffect({ network: visor.network, lifetime: 1 })
  return {
    tuned: { visor },
    effects: [visor, wave],
    actions: {
      Heal: () => visor.healOver(1.5),
      Cascade: () => visor.cascade(6, { kind: 'bullet' }),
    },
    mend() {
      visor.reset()
      wave.reset()
    },
    start: () => visor.hit(new Vector2(0.42, 0.56)),
    click: (_, place) => visor.hit(place),
  }
}
