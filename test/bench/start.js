// The first moments of a page, when nothing has been compiled or optimised yet. There is only one sample of each.
import * as THREE from 'three'
import { GlassPane } from 'three-shatter'
import { GlassShockwaveEffect, ShatterEffect } from 'three-shatter/postprocessing'
import { pause, timeFrame } from './measure.js'
import { backdrop, composerOf } from './rig.js'

/** @param build Makes the glass, and returns how to draw it and how to hit it. */
async function start(name, renderer, build) {
  let game
  const first = timeFrame(renderer, () => (game = build()).draw())
  const following = []
  for (let i = 0; i < 20; i++, await pause()) following.push(timeFrame(renderer, game.draw))
  const hitFrame = (x) => timeFrame(renderer, () => (game.hit(x), game.draw()))
  const times = {
    'set-up and first frame': first,
    'the longest of the next twenty': Math.max(...following),
    'a frame before the hit': timeFrame(renderer, game.draw),
    'frame of the first hit': hitFrame(0),
    'frame of the second': hitFrame(0.3),
  }
  return Object.entries(times).map(([moment, time]) => ({ work: `${name}: ${moment}`, ours: { median: time } }))
}

export const screenStart = (rig) =>
  start('Screen', rig.renderer, () => {
    const shatter = new ShatterEffect()
    const composer = composerOf(rig, backdrop(), shatter, new GlassShockwaveEffect({ network: shatter.network }))
    return { draw: () => composer.render(1 / 60), hit: (x) => shatter.hit(new THREE.Vector2(0.5 + x, 0.5)) }
  })

export const paneStart = ({ renderer, camera }) =>
  start('Window', renderer, () => {
    const pane = new GlassPane({ width: 2, height: 1.5 }).translateZ(-3)
    const scene = backdrop().add(pane, new THREE.HemisphereLight(), new THREE.DirectionalLight())
    return { draw: () => renderer.render(scene, camera), hit: (x) => pane.hit(new THREE.Vector3(2 * x, 0, -3)) }
  })
