// The main-thread cost of the other calls that a game makes, on small and large inputs. They have no peer.
import * as THREE from 'three'
import { CrackNetwork, GlassMaterial, GlassPane, GlassWorld, makeBreakable } from 'three-shatter'
import { depthOf } from '../../packages/glass/src/shapes/depthOf.js'
import { distanceFieldOf, indexLoad, Leaves, PaneRecords } from '#glass'
import { GlassAudio } from 'three-shatter/audio'
import { Fracture } from 'three-shatter/fracture'
import { Random } from '#fracture'
import { ShatterEffect } from 'three-shatter/postprocessing'
import { bent } from '../support/meshes.js'
import { interleave, pause, SETTLING_FRAMES, summarise, timed, timeFrame } from './measure.js'
import { saved } from './stalls.js'

const BURST = Array.from({ length: 6 }, (_, i) => ({ x: 0.3 * i - 0.75, y: 0.4 - 0.15 * i }))

function struck(options, hits) {
  const network = new CrackNetwork({ width: 2, height: 1.5, ...options })
  const random = new Random(hits)
  for (let i = 0; i < hits; i++)
    network.hit({ x: random.between(-1, 1), y: random.between(-0.75, 0.75), kind: 'bullet' })
  return network
}

const circle = (radius, count) =>
  Array.from({ length: 2 * count }, (_, i) => radius * (i % 2 ? Math.sin : Math.cos)((2 * Math.PI * (i >> 1)) / count))

export async function calls({ renderer, camera }) {
  const leaves = new Leaves()
  const tiny = new THREE.WebGLRenderTarget(16, 9)
  // An offline context plays with no click to wake it.
  THREE.AudioContext.setContext(new OfflineAudioContext(2, 48_000, 48_000))
  const listener = new THREE.AudioListener()
  const [few, diced] = [struck({ glass: 'laminated' }, 3), struck({ glass: 'tempered', height: 1 }, 3)]
  const [fewSave, dicedSave] = [few, diced].map((network) => JSON.stringify(network))
  const nextHit = (hits) => () => {
    const network = struck({ glass: 'laminated' }, hits - 1)
    const records = new PaneRecords(network)
    records.update(leaves)
    return () => (network.hit({ x: 0.31, y: 0.17, kind: 'bullet' }), records.update(leaves))
  }
  const fit = (columns, rows) => () => {
    const mesh = new THREE.Mesh(bent(new THREE.PlaneGeometry(1.5, 0.8, columns, rows), 1.5, 4))
    return () => makeBreakable(mesh)
  }
  const shedding = (options, hit) => () => {
    const pane = new GlassPane({ width: 2, autoUpdate: false, ...options })
    const scene = new THREE.Scene().add(pane)
    // Its cracks are not part of the work.
    void pane.hit(new THREE.Vector3(), hit).lostArea
    pane.network.time = 3
    return () => GlassWorld.of(scene).update(0)
  }

  /** Each sets up, untimed, and returns the work to time. */
  const WORK = {
    'The 8th hit on a pane, to drawable': nextHit(8),
    'The 100th': nextHit(100),
    '`makeBreakable`, 2 triangles': fit(1, 1),
    '`makeBreakable`, 10,000 curved triangles': fit(100, 50),
    '`makeBreakable`, 100,000': fit(316, 158),
    '1,000 raycasts at a cracked pane': () => {
      const [pane, raycaster] = [
        new GlassPane({ network: few }),
        new THREE.Raycaster(new THREE.Vector3(0.2, 0.1, 1), new THREE.Vector3(0, 0, -1)),
      ]
      return () => Array.from({ length: 1000 }, () => raycaster.intersectObject(pane))
    },
    [`Save 3 hits (${Math.round(fewSave.length / 1024)} KB)`]: () => () => JSON.stringify(few),
    'Load them': () => () => Fracture.fromJSON(fewSave),
    [`Save a diced 2 m² pane (${Math.round(dicedSave.length / 1024)} KB)`]: () => () => JSON.stringify(diced),
    'Load it': () => () => Fracture.fromJSON(dicedSave),
    'List its dice, the first time': () => {
      const fracture = Fracture.fromJSON(dicedSave)
      return () => fracture.shards
    },
    'Build all the shards of a blunt hit': shedding({}, { kind: 'blunt' }),
    'Build all the dice of a collapse, in one frame': shedding({ glass: 'tempered', collapse: true }),
    '6 hits on each of 20 panes, to drawable': () => {
      const networks = Array.from({ length: 20 }, (_, seed) => new CrackNetwork({ width: 2, height: 1.5, seed }))
      return () => {
        for (const network of networks) {
          for (const at of BURST) network.hit({ ...at, kind: 'bullet' })
          new PaneRecords(network).update(leaves)
        }
      }
    },
    'A hit on the screen, to its first frame': () => {
      const effect = new ShatterEffect()
      effect.update(renderer, tiny, 0)
      return () => (effect.hit(), effect.update(renderer, tiny, 0))
    },
    'The first sound of a shatter': () => {
      const audio = new GlassAudio({ listener })
      return () => audio.play('shatter')
    },
    '20 sounds of landing shards': () => {
      const audio = new GlassAudio({ listener })
      return () =>
        Array.from({ length: 20 }, (_, i) => audio.play('land', { size: 0.01 + 0.01 * i, position: listener.position }))
    },
    'A new 200 px round shape': () => () => distanceFieldOf([[circle(100, 128)]], 1, depthOf),
  }
  const rows = []
  for (const [work, setUp] of Object.entries(WORK))
    rows.push({ work, ours: summarise((await interleave({ ours: () => timed(setUp()) }, 5, 1)).ours) })
  return [...rows, ...(await volley(renderer, camera, tiny)), await afterLoad(renderer, camera, tiny)]
}

/** The same 120 hits as a game makes them: whole frames, with debris, up to the last pixel of a tiny picture. */
async function volley(renderer, camera, target) {
  const material = new GlassMaterial()
  const scene = new THREE.Scene()
  const draw = () => (renderer.setRenderTarget(target), renderer.render(scene, camera))
  const rounds = []
  for (let round = 0; round < 12; round++) {
    const panes = Array.from({ length: 20 }, (_, i) =>
      new GlassPane({ width: 2, height: 1.5, seed: 20 * round + i, material }).translateZ(-9),
    )
    scene.add(...panes)
    timeFrame(renderer, draw)
    const hits = timed(() => {
      for (const pane of panes) for (const at of BURST) pane.hit({ ...at, z: -9 }, { kind: 'bullet' })
    })
    const frames = []
    for (let frame = 0; frame < 10; frame++, await pause()) frames.push(timeFrame(renderer, draw))
    if (round > 2) rounds.push([hits, Math.max(...frames)])
    for (const pane of panes) pane.reset()
    draw()
    scene.remove(...panes)
  }
  material.dispose()
  return ['120 calls of `pane.hit()` on 20 panes', 'The slowest render after them'].map((work, i) => ({
    work,
    ours: summarise(rounds.map((round) => round[i])),
  }))
}

async function afterLoad(renderer, camera, target) {
  const slowest = async () => {
    const { scene, call } = saved(30)
    const draw = () => (renderer.setRenderTarget(target), renderer.render(scene, camera))
    const frames = []
    scene.position.z = -9
    for (let frame = 0; frame < 30; frame++, await pause()) {
      if (frame === SETTLING_FRAMES) call()
      frames.push(timeFrame(renderer, draw))
    }
    return Math.max(...frames.slice(SETTLING_FRAMES))
  }
  const { ours } = await interleave({ ours: slowest }, 5)
  return { work: 'The slowest render after a save of 30 panes in view is loaded', ours: summarise(ours) }
}

/** What a 2 × 1.5 m pane asks of any GPU, as sentences. The density map is 256² bytes and its mips. */
export function footprints() {
  return ['annealed', 'laminated', 'tempered'].map((glass) => {
    const network = new CrackNetwork({ width: 2, height: 1.5, glass })
    for (const [x, y] of [
      [0.1, 0.05],
      [-0.5, 0.3],
      [0.6, -0.4],
    ])
      network.hit({ x, y })
    const { leaves, bytes } = indexLoad(network)
    const spread = (countOf) => {
      const mean =
        leaves.reduce((sum, { width, height, segments }) => sum + width * height * countOf(segments.length), 0) / 3
      return `${mean.toFixed(1)} on average, ${Math.max(...leaves.map(({ segments }) => countOf(segments.length)))} at worst`
    }
    const memory = Math.round((bytes + (256 * 256 * 4) / 3) / 1024)
    // Up to two texels find the leaf and one is the shard. A list takes one for each four segments, and one for links.
    const reads = (segments) => 3 + 2 * segments + Math.ceil(segments / 4) + Math.sign(segments)
    return `${glass}, three stones: ${memory} KB; per pixel, segments: ${spread((segments) => segments)}; reads: ${spread(reads)}`
  })
}
