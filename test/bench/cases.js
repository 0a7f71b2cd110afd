// Every benchmark. A case gives rows of { work, ours, peer, peerName, target }; times are { median, slow } in ms.
import * as THREE from 'three'
import { calls, footprints } from './calls.js'
import { decoration, screen, shockwaves } from './effects.js'
import { game } from './game.js'
import { bottles, hits } from './hits.js'
import { passes, webgpu } from './hosts.js'
import { levels } from './levels.js'
import { rendererName } from './measure.js'
import { materials, panes } from './panes.js'
import { play } from './play.js'
import { react } from './react.js'
import { scaling } from './scaling.js'
import { stalls } from './stalls.js'
import { paneStart, screenStart } from './start.js'

/** By name: each case, and what it times. */
const CASES = {
  screenStart: [screenStart, "a screen effect's first frames"],
  paneStart: [paneStart, "a window's first frames"],
  screen: [screen, 'the cracked screen'],
  shockwaves: [shockwaves, 'waves'],
  panes: [panes, 'windows'],
  materials: [materials, 'each kind of glass'],
  decoration: [decoration, 'shapes and the stained screen'],
  passes: [passes, "three's own composer"],
  webgpu: [webgpu, 'WebGPU'],
  hits: [hits, 'hits'],
  bottles: [bottles, 'bottles'],
  levels: [levels, 'shards in large levels'],
  stalls: [stalls, 'the longest waits'],
  play: [play, 'dives, cuts and queries'],
  calls: [calls, 'other calls'],
  scaling: [scaling, 'ten times the work'],
  game: [game, 'a whole game'],
  react: [react, 'React'],
}

export const caseNames = () => Object.keys(CASES)
export const titleOf = (name) => CASES[name][1]

export async function runBenchmarks({ only = [], width = 1280, height = 720, timerQueries = false }) {
  const renderer = new THREE.WebGLRenderer()
  renderer.setSize(width, height)
  const camera = new THREE.PerspectiveCamera(50, width / height, 0.1, 2000)
  const cases = Object.entries(CASES).filter(([name]) => only.length === 0 || only.includes(name))
  const gpuTimer = timerQueries && renderer.getContext().getExtension('EXT_disjoint_timer_query_webgl2')
  // In software a larger canvas gets fewer rounds, so that a run takes about as long.
  const share = gpuTimer ? 1 : Math.min((1280 * 720) / (width * height), 1)
  const rounds = (count) => Math.max(Math.round(count * share), 5)
  const rows = []
  const name = rendererName(renderer)
  try {
    for (const [, [run]] of cases) {
      camera.position.z = 0
      rows.push(...(await run({ renderer, camera, gpuTimer, rounds })))
    }
  } finally {
    renderer.forceContextLoss()
  }
  return {
    renderer: name,
    timing: gpuTimer ? 'by timer queries' : 'by one-pixel reads',
    width,
    height,
    rows,
    notes: cases.some(([name]) => name === 'calls') ? footprints() : [],
  }
}
