// The same glass in three's own composer, and under WebGPURenderer.
import * as THREE from 'three'
import { RoomEnvironment } from 'three/addons/environments/RoomEnvironment.js'
import { EffectComposer } from 'three/addons/postprocessing/EffectComposer.js'
import { OutputPass } from 'three/addons/postprocessing/OutputPass.js'
import { RenderPass } from 'three/addons/postprocessing/RenderPass.js'
import { pass } from 'three/tsl'
import { PMREMGenerator, RenderPipeline, WebGPURenderer } from 'three/webgpu'
import { GlassShockwavePass, ShatterPass } from 'three-shatter/passes'
import { ShatterEffect } from 'three-shatter/postprocessing'
import * as glass from 'three-shatter/webgpu'
import { addedToBase, interleave, SETTLING_FRAMES } from './measure.js'
import { physicalGlass, room } from './panes.js'
import { backdrop, compare, composerOf, PLACES } from './rig.js'

/** On a GPU, one frame is lost in the round trip of the read. */
const FRAMES_PER_READ = 32

function cracked(screen) {
  screen.network.autoUpdate = false
  screen.hit(PLACES[0])
  screen.network.time = 0.6
}

export async function passes(rig) {
  const composerWith = (...passes) => {
    const composer = new EffectComposer(rig.renderer)
    for (const each of [new RenderPass(backdrop(), rig.camera), ...passes, new OutputPass()]) composer.addPass(each)
    return composer
  }
  const [asPass, asEffect] = [new ShatterPass(), new ShatterEffect()]
  const ours = {
    base: composerWith(),
    one: composerWith(asPass),
    idle: composerWith(new ShatterPass(), new GlassShockwavePass()),
  }
  const theirs = { base: composerOf(rig, backdrop()), one: composerOf(rig, backdrop(), asEffect) }
  for (const screen of [asPass, asEffect]) cracked(screen)
  const [t, peer] = [await compare(rig, ours, rig.rounds(15)), await compare(rig, theirs, rig.rounds(15))]
  return [
    { work: "Cracked screen in three's composer", ours: t.one, peer: peer.one, peerName: 'our own effect' },
    { work: 'Idle passes', ours: t.idle },
  ]
}

export async function webgpu(rig) {
  const { camera } = rig
  const { width, height } = rig.renderer.domElement
  const renderer = await new WebGPURenderer().init()
  const name = renderer.backend.isWebGPUBackend ? 'WebGPU' : 'WebGPURenderer on WebGL'
  const target = new THREE.RenderTarget(width, height, { type: THREE.HalfFloatType })
  renderer.setSize(width, height)
  const timerOf = (draw, repeats) => async () => {
    // Passes are drawn once in each of the browser's frames.
    await new Promise(requestAnimationFrame)
    const start = performance.now()
    renderer.setRenderTarget(target)
    for (let i = 0; i < repeats; i++) draw()
    await renderer.readRenderTargetPixelsAsync(target, 0, 0, 1, 1)
    return (performance.now() - start) / repeats
  }
  const added = async (draws, repeats = 1) => {
    const timers = Object.fromEntries(Object.entries(draws).map(([name, draw]) => [name, timerOf(draw, repeats)]))
    return addedToBase(await interleave(timers, rig.rounds(7), SETTLING_FRAMES))
  }

  const environment = new PMREMGenerator(renderer).fromScene(new RoomEnvironment()).texture
  const rows = []
  for (const count of [1, 50]) {
    const drawOf = (material, isHit) => {
      const { scene, windows, distance } = room(rig, environment, material, count)
      camera.position.z = distance
      for (const pane of isHit ? glass.makeBreakable(windows) : []) {
        pane.hit(pane.toWorld(0.1, 0.05))
        pane.network.time = 60
      }
      return () => renderer.render(scene, camera)
    }
    const t = await added(
      {
        base: drawOf(new THREE.MeshBasicMaterial({ visible: false })),
        whole: drawOf(new glass.GlassMaterial()),
        cracked: drawOf(new glass.GlassMaterial(), true),
        peer: drawOf(physicalGlass()),
      },
      rig.gpuTimer ? FRAMES_PER_READ : 1,
    )
    const peer = { peer: t.peer, peerName: '`transmission`, uncracked', target: 2 }
    for (const state of ['whole', 'cracked']) rows.push({ work: `${name}: ${count} ${state}`, ours: t[state], ...peer })
  }

  camera.position.z = 0
  const picture = () => pass(backdrop(), camera)
  const nodes = { base: picture(), one: glass.shatter(picture()), idle: glass.glassShockwave(glass.shatter(picture())) }
  const pipelines = Object.entries(nodes).map(([name, node]) => [name, new RenderPipeline(renderer, node)])
  pipelines[1][1].render()
  cracked(nodes.one)
  const t = await added(Object.fromEntries(pipelines.map(([name, pipeline]) => [name, () => pipeline.render()])))
  renderer.dispose()
  return [...rows, { work: `${name}: cracked screen`, ours: t.one }, { work: `${name}: idle effects`, ours: t.idle }]
}
