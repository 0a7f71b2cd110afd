// What each screen effect adds to a frame.
import { ShockWaveEffect } from 'postprocessing'
import * as THREE from 'three'
import { CrackNetwork } from 'three-shatter'
import {
  GlassShapeEffect,
  GlassShockwaveEffect,
  ShatterEffect,
  shatterPresets,
  StainedGlassEffect,
} from 'three-shatter/postprocessing'
import { mosaicEffect, voronoiEffect } from './peers.js'
import { backdrop, compare, composerOf, passOf, PLACES } from './rig.js'

/** Within these, a screen's settled cracks have been baked. */
const BAKING_FRAMES = 8

export async function screen(rig) {
  const cracked = (hits, options, isFalling) => {
    const effect = new ShatterEffect(options)
    const composer = composerOf(rig, backdrop(), effect)
    for (const place of PLACES.slice(0, hits)) effect.hit(place)
    effect.cascade(Math.max(hits - PLACES.length, 0), { interval: 0 })
    effect.network.time = 0.6
    if (!isFalling) for (let i = 0; i < BAKING_FRAMES; i++) composer.render(0)
    if (isFalling) effect.shatter().progress = 0.3
    return composer
  }
  const composers = {
    base: composerOf(rig, backdrop()),
    voronoi: composerOf(rig, backdrop(), voronoiEffect()),
    one: cracked(1),
    eight: cracked(8),
    hundred: cracked(100),
    ...Object.fromEntries(Object.keys(shatterPresets).map((preset) => [preset, cracked(1, { preset })])),
    low: cracked(1, { quality: 'low' }),
    tempered: cracked(1, { glass: 'tempered' }),
    falling: cracked(1, {}, true),
    idle: composerOf(rig, backdrop(), new ShatterEffect(), new GlassShockwaveEffect()),
  }
  const t = await compare(rig, composers, rig.rounds(15))
  const voronoi = { peer: t.voronoi, peerName: 'per-pixel Voronoi' }
  return [
    { work: 'Cracked screen, default look', ours: t.one, ...voronoi, target: 14.6 },
    { work: 'The same, 8 hits', ours: t.eight, ...voronoi, target: 5 },
    { work: 'The same, 100 hits', ours: t.hundred, ...voronoi, target: 4 },
    ...Object.keys(shatterPresets).map((preset) => ({
      work: `One hit, \`${preset}\` preset`,
      ours: t[preset],
      ...voronoi,
    })),
    { work: 'One hit, `low` quality', ours: t.low, ...voronoi },
    { work: 'One hit, tempered', ours: t.tempered, ...voronoi, target: 4 },
    { work: 'The shatter transition', ours: t.falling, ...voronoi },
    { work: 'Idle effects', ours: t.idle },
  ]
}

/** The usual places, and then others a little way from them. */
const placesOf = (count) => Array.from({ length: count }, (_, i) => PLACES[i % 8].clone().addScalar(0.03 * (i >> 3)))

export async function shockwaves(rig) {
  const { camera, renderer } = rig
  const { height } = renderer.domElement
  // Both at a quarter of their life: ours at its defaults, and the peer's ring set to the same radius and width.
  const radius = (500 * (1 - 0.75 ** 3)) / height
  const width = 80 / height
  const ours = (count) => {
    const effect = new GlassShockwaveEffect({ motion: 'full' })
    const composer = composerOf(rig, backdrop(), effect)
    for (const place of placesOf(count)) effect.emit(place)
    effect.network.time = 0.5
    return composer
  }
  const theirs = (count) => {
    const effects = placesOf(count).map((place) => {
      const effect = new ShockWaveEffect(camera, new THREE.Vector3(), { waveSize: width })
      Object.entries({ active: true, center: place, radius: radius - width, cameraDistance: 10 }).forEach(
        ([name, value]) => (effect.uniforms.get(name).value = value),
      )
      return effect
    })
    return composerOf(rig, backdrop(), ...effects)
  }
  const t = await compare(
    rig,
    {
      base: composerOf(rig, backdrop()),
      one: ours(1),
      peerOne: theirs(1),
      eight: ours(8),
      peerEight: theirs(8),
      many: ours(32),
      peerMany: theirs(32),
    },
    rig.rounds(31),
  )
  return [
    {
      work: 'One shockwave',
      ours: t.one,
      peer: t.peerOne,
      peerName: '`ShockWaveEffect`',
      target: height >= 1080 ? 1 : undefined,
    },
    { work: 'Eight shockwaves', ours: t.eight, peer: t.peerEight, peerName: 'eight of them', target: 1.3 },
    { work: '32 shockwaves', ours: t.many, peer: t.peerMany, peerName: '32 of them', target: 3.6 },
  ]
}

export async function decoration(rig) {
  const { width, height } = rig.renderer.domElement
  // A pill three times as long as it is tall.
  const tall = Math.sqrt((0.05 * width * height) / (2 + Math.PI / 4))
  const shape = { width: 3 * tall, height: tall, radius: tall / 2 }
  const twoPasses = composerOf(rig, backdrop())
  twoPasses.addPass(passOf(rig.camera))
  const cracked = (count) => {
    const placeOf = (i) => new THREE.Vector2(0.1 + 0.2 * (i % 5), 0.14 + 0.24 * Math.floor(i / 5))
    const shapes = Array.from({ length: count }, (_, i) => ({
      shape: { radius: 40 },
      position: placeOf(i),
      network: new CrackNetwork(),
    }))
    const effect = new GlassShapeEffect({ shapes })
    const composer = composerOf(rig, backdrop(), effect)
    for (const shape of effect.shapes) {
      shape.hit()
      shape.network.time = 1
    }
    return composer
  }
  const composers = {
    base: composerOf(rig, backdrop()),
    twoPasses,
    oneCracked: cracked(1),
    manyCracked: cracked(20),
    pill: composerOf(rig, backdrop(), new GlassShapeEffect({ shape })),
    frosted: composerOf(rig, backdrop(), new GlassShapeEffect({ shape, preset: 'frosted' })),
    stained: composerOf(rig, backdrop(), new StainedGlassEffect()),
    mosaic: composerOf(rig, backdrop(), mosaicEffect(22)),
  }
  const t = await compare(rig, composers, rig.rounds(21))
  return [
    {
      work: 'A shape over 5% of the screen',
      ours: t.pill,
      peer: t.twoPasses,
      peerName: 'a pass-through pass',
      target: 4,
    },
    { work: 'The same, frosted', ours: t.frosted, peer: t.twoPasses, peerName: 'a pass-through pass' },
    { work: '20 cracked shapes of 80 px', ours: t.manyCracked, peer: t.oneCracked, peerName: 'our own 1' },
    { work: 'Stained-glass screen', ours: t.stained, peer: t.mosaic, peerName: '3×3 Voronoi', target: 2 },
  ]
}
