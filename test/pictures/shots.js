import * as THREE from 'three'
import { GlassMaterial, GlassPane, GlassWindow, makeBreakable } from 'three-shatter'
import {
  GlassShapeEffect,
  GlassShockwaveEffect,
  ShatterEffect,
  shatterPresets,
  StainedGlassEffect,
} from 'three-shatter/postprocessing'
import { VESSELS } from '../support/vessels.js'
import { drawRecipes } from './recipes.js'
import { inBar, over, studio } from './studio.js'

const at = (x, y) => new THREE.Vector2(x, y)

async function struckPane(sheet, options, hit, distance = 1.25) {
  const pane = new GlassPane({ width: 1.5, height: 1.1, seed: 3, autoUpdate: false, ...options })
  const draw = inBar(sheet, pane, [0.3 * distance, 1.15, distance], [0, 1.1, 0])
  pane.hit(new THREE.Vector3(0.01, 1.11, 0), hit)
  pane.network.time = 60
  draw()
}

async function struckScreen(sheet, options, time = 0.6) {
  const effect = new ShatterEffect(options)
  const frame = over(sheet, effect)
  effect.hit(at(0.55, 0.5))
  frame(time)
  return { effect, frame }
}

async function comingDown(sheet, options, hit, from) {
  const pane = new GlassPane({ width: 1.3, height: 1.3, autoUpdate: false, ...options })
  const draw = inBar(sheet, pane, from, [0, from[1] - 0.3, 0])
  pane.hit(new THREE.Vector3(0.05, 1.2, 0), { direction: new THREE.Vector3(-0.3, 0, 0.6), ...hit })
  return (time) => ((pane.network.time = time), draw())
}

const strip = (name, values, draw) => async () => {
  const sheet = studio(300, 220, values.length, values.length)
  for (const value of values) {
    await draw(sheet, { [name]: value })
    sheet.keep(`${name} ${value}`)
  }
  return sheet
}

const crackStyle = (sheet, options) => struckPane(sheet, { glass: 'laminated', ...options }, { kind: 'blunt' }, 0.9)
const crackLook = (sheet, options) =>
  struckPane(sheet, { glass: 'laminated', material: new GlassMaterial(options) }, {}, 0.45)
const shape = async (sheet, options) =>
  over(sheet, new GlassShapeEffect({ shape: { width: 230, height: 130, radius: 50 }, refraction: 20, ...options }))(0)

const SHOTS = {
  async bottles() {
    const sheet = studio(230, 300, 5, 5)
    const material = new GlassMaterial({ color: 0x70c060 })
    const bottle = new THREE.Mesh(VESSELS.bottle(), material)
    const draw = inBar(sheet, bottle, [0.1, 0.28, 0.52], [0, 0.14, 0])
    bottle.position.set(0, 0, 0)
    const [pane] = makeBreakable(bottle, { autoUpdate: false })
    sheet.keep((draw(), 'whole'))
    pane.hit(new THREE.Vector3(0, 0.13, 0.038), { direction: new THREE.Vector3(0, 0, -1) })
    for (const time of [0.02, 0.07, 0.16, 2]) sheet.keep(((pane.network.time = time), draw(), `${time} s`))
    return sheet
  },
  async gallery() {
    const sheet = studio(340, 255, 4, 12)
    for (const glass of ['annealed', 'laminated', 'tempered']) {
      for (const [kind, distance] of Object.entries({ bullet: 0.2, stone: 0.7, blunt: 1.1, blast: 1.4 })) {
        await struckPane(sheet, { glass }, { kind }, distance)
        sheet.keep(`${glass}, ${kind}, from ${distance} m`)
      }
    }
    return sheet
  },
  async falling() {
    const sheet = studio(230, 280, 5, 10)
    for (const [options, hit] of [
      [{}, { kind: 'blunt', strength: 1.6 }],
      [{ glass: 'tempered', collapse: true }, {}],
    ]) {
      const show = await comingDown(sheet, options, hit, [1.2, 1.1, 2.6])
      for (const time of [0.15, 0.35, 0.6, 0.9, 2.5]) sheet.keep((show(time), `${time} s`))
    }
    return sheet
  },
  async presets() {
    const sheet = studio(380, 240, 3, 6)
    for (const preset of Object.keys(shatterPresets)) sheet.keep((await struckScreen(sheet, { preset }), preset))
    return sheet
  },
  async transition() {
    const sheet = studio(280, 190, 4, 4)
    const { effect, frame } = await struckScreen(sheet, {})
    const transition = effect.shatter({ reveal: 0x18222c })
    for (const progress of [0, 0.2, 0.4, 0.6])
      sheet.keep(((transition.progress = progress), frame(0), `progress ${progress}`))
    return sheet
  },
  async decorative() {
    const sheet = studio(360, 360, 3, 3)
    const lancet = new GlassWindow({ arch: 'pointed', width: 1.1, height: 2, mosaic: { tiles: 16 } })
    sheet.keep(void inBar(sheet, lancet, [0.6, 1.1, 2.7], [0, 1.1, 0])())
    sheet.keep(void over(sheet, new StainedGlassEffect())(0))
    const shapes = ['frosted', 'clear', 'liquid'].map((preset, i) => ({
      preset,
      scale: 0.85,
      position: at(0.5, 0.8 - 0.3 * i),
    }))
    sheet.keep(void over(sheet, new GlassShapeEffect({ shapes }))(0))
    return sheet
  },
  rings: strip('rings', [1, 3, 10], async (sheet, options) => {
    const effect = new GlassShockwaveEffect({ radius: 180, ...options })
    const frame = over(sheet, effect)
    effect.emit()
    frame(0.55)
  }),
  gameplay: () => drawRecipes(['dive', 'shotgun', 'bulletproof', 'mend'], 240),
  refraction: strip('refraction', [0, 7, 16], struckScreen),
  crackWidth: strip('crackWidth', [0.4, 1, 3], struckScreen),
  glow: strip('glow', [0, 0.8, 2], struckScreen),
  heal: strip('heal', [0, 0.5, 0.85], struckScreen),
  radialCount: strip('radialCount', [6, 16, 50], crackStyle),
  ringDensity: strip('ringDensity', [0, 1, 3], crackStyle),
  wander: strip('wander', [0, 1, 4], crackStyle),
  exaggeration: strip('exaggeration', [0, 1, 3], crackLook),
  dirt: strip('dirt', [0, 0.2, 1], (sheet, options) =>
    struckPane(sheet, { material: new GlassMaterial(options) }, { kind: 'blunt' }),
  ),
  twist: strip('twist', [0, 1, 2], crackLook),
  bevel: strip('bevel', [0.15, 1, 4], shape),
  roughness: strip('roughness', [0, 0.2, 0.7], shape),
}

export async function drawAll(only) {
  for (const name of only.length > 0 ? only : Object.keys(SHOTS)) {
    const sheet = await SHOTS[name]()
    await window.save(name, sheet.finish())
    sheet.renderer.forceContextLoss()
  }
}
