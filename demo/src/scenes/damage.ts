import { Vector2 } from 'three'
import { GlassShockwaveEffect, ShatterEffect } from 'three-shatter/postprocessing'
import { shatterControls, shockwaveControls } from '../props/controls.js'
import { courtyard } from '../props/courtyard.js'
import type { CreateDemo } from '../shell/Demo.js'

export const damage: CreateDemo = async ({ watch }) => {
  const shatter = new ShatterEffect()
  const wave = new GlassShockwaveEffect({ network: shatter.network, lifetime: 1 })
  watch(shatter)
  return {
    hint: 'A visor. Click to crack it, try the presets, then heal it.',
    ...(await courtyard()),
    effects: [shatter, wave],
    controls: [...shatterControls(shatter), shockwaveControls(wave)],
    actions: { Heal: () => shatter.healOver(1.5), Cascade: () => shatter.cascade(6, { kind: 'bullet' }) },
    start() {
      shatter.reset()
      shatter.hit(new Vector2(0.38, 0.6))
    },
    click: (event) => shatter.hit(event),
  }
}
