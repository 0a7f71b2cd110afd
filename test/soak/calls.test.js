import { blast, CrackNetwork, GlassMaterial, GlassPane, makeBreakable, shoot } from 'three-shatter'
import { Random } from '#fracture'
import { GlassShapeEffect, GlassShockwaveEffect, ShatterEffect, shatterPresets } from 'three-shatter/postprocessing'
import { expect, test } from 'vitest'
import { faultsOf } from '../support/invariants.js'
import { windowOf } from '../support/meshes.js'
import { at, busyPicture, createStage, differing, lightUp, point, rayTo, useFreshRenderers } from '../support/stage.js'

test.for([1])('500 random calls leave sound glass, no NaN and no growth (seed %i)', async (seed) => {
  useFreshRenderers()
  const { scene, camera, renderer, compose, loseContext } = createStage({ width: 96, height: 64 })
  const random = new Random(seed)
  const pick = (list) => list[Math.floor(random.between(0, list.length))]
  const place = () => at(random.between(0, 1), random.between(0, 1))
  const world = () => point(random.between(-0.6, 0.6), random.between(-0.5, 0.5))
  const blow = () => ({ kind: pick(['bullet', 'stone', 'blunt', 'blast']), strength: random.between(0, 3) })

  lightUp(scene)
  scene.background = busyPicture()
  const material = new GlassMaterial()
  const panes = ['annealed', 'laminated', 'tempered'].map((glass, i) =>
    new GlassPane({ glass, material, autoUpdate: false, width: i < 2 ? 1 : 0.3, height: i < 2 ? 1 : 0.3 }).translateZ(
      -0.1 * i,
    ),
  )
  const [curved] = makeBreakable(windowOf('windscreen', material).translateZ(-0.6), { autoUpdate: false })
  scene.add(...panes, curved.mesh)
  const shatter = new ShatterEffect({ camera })
  const wave = new GlassShockwaveEffect({ camera, network: shatter.network })
  const shape = new GlassShapeEffect({ shape: { radius: 20 }, network: new CrackNetwork() })
  const composer = compose([[shatter, wave, shape]])
  const networks = new Set([shatter.network, shape.network, curved.network, ...panes.map(({ network }) => network)])
  composer.frame()
  const pristine = composer.frame()

  const calls = [
    () => pick(panes).hit(world(), blow()),
    () => shoot(rayTo(world(), camera), scene, blow()),
    () => blast(world().setZ(1), random.between(0, 3), scene),
    () => shatter.hit(place(), blow()),
    () => shatter.cascade(2, { kind: 'bullet' }),
    () => wave.emit(pick([place(), world(), panes[0]]), { repeat: random.chance(0.1) }),
    () => shape.hit(),
    () => void pick([shatter, shape]).shatter(),
    () => void shatter.transition?.play(random.between(-2, 2)),
    () => void shatter.healOver(random.between(0, 1)),
    () => shatter.usePreset(pick(Object.keys(shatterPresets))),
    () => (shatter.region = pick([null, { x: 0.1, y: 0.2, width: 0.6, height: 0.7 }])),
    () => pick([...networks]).update(random.between(-1, 2)),
    () => pick([shatter, wave, shape, ...panes]).reset(),
    () => ((network) => network.load(JSON.stringify(network)))(pick([...networks])),
    () => pick([material.clone(), panes[0].clone(), shatter, wave, shape, material, panes[1]]).dispose(),
    () => composer.setSize(Math.round(random.between(1, 160)), Math.round(random.between(1, 100))),
    () => (random.chance(0.08) ? loseContext() : undefined),
  ]
  /** Mends and frees everything, and counts what is still on the GPU. */
  const settle = () => {
    Object.assign(shatter, { region: null }).usePreset({})
    for (const glass of [shatter, wave, shape, ...networks]) glass.reset()
    composer.setSize(96, 64)
    composer.frame()
    const frame = composer.frame()
    for (const owner of [shatter, wave, shape, material]) owner.dispose()
    return { wrong: differing(frame, pristine, 1), textures: renderer.info.memory.textures }
  }

  let halfway
  for (let step = 1; step <= 500; step++) {
    await pick(calls)()
    composer.frame(0.05)
    for (const { network } of [...panes, curved]) network.update(0.05)
    const { width, height } = composer.inputBuffer
    const halves = new Uint16Array(4 * width * height)
    renderer.readRenderTargetPixels(composer.inputBuffer, 0, 0, width, height, halves)
    expect(
      halves.some((bits) => (bits & 0x7c00) === 0x7c00),
      `step ${step}`,
    ).toBe(false)
    if (step % 250 > 0) continue
    for (const { fracture } of networks) expect(faultsOf(fracture), `step ${step}`).toEqual([])
    const settled = settle()
    expect([settled.wrong, settled.textures <= (halfway ??= settled).textures]).toEqual([0, true])
  }
})
