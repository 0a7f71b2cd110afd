// node extremes.js <name>: takes one stated limit to its edge or far past it, and prints the outcome and peak memory.
import * as THREE from 'three'
import { CrackNetwork, GlassPane, GlassWorld, makeBreakable } from 'three-shatter'
import { depthOf } from '../../packages/glass/src/shapes/depthOf.js'
import { distanceFieldOf, indexLoad } from '#glass'
import { Fracture, limits } from 'three-shatter/fracture'
import { Random } from '#fracture'
import { GlassShape, GlassShockwaveEffect, ShatterEffect } from 'three-shatter/postprocessing'
import { encode } from 'vlq'
import { checksumOf } from '../../packages/fracture/src/save/envelope.ts'

const ring = (count, radiusAt) =>
  Array.from(
    { length: 2 * count },
    (_, i) => radiusAt(i >> 1) * (i % 2 ? Math.sin : Math.cos)((2 * Math.PI * (i >> 1)) / count),
  )

/** Hits a pane all over, then packs it, saves it and opens the save. */
function wear(options, count, hit) {
  const network = new CrackNetwork({ width: 2, height: 1.5, ...options })
  const { minX, minY, maxX, maxY } = network.fracture.bounds
  const random = new Random(count)
  for (let i = 0; i < count; i++) network.hit({ x: random.between(minX, maxX), y: random.between(minY, maxY), ...hit })
  indexLoad(network)
  return Fracture.fromJSON(JSON.stringify(network))
}

function open(changes) {
  const save = { ...new Fracture().toJSON(), ...changes }
  Fracture.fromJSON({ ...save, checksum: checksumOf(save) })
}

const segmentsOf = ({ damage }) => Math.max(...damage.plies.map(({ graph }) => graph.edgeCount))
const MOST = { strength: 1e9, radialCount: 200, wander: 10, branching: 10, ringDensity: 10, hold: true }
const SPIKES = ring(limits.outlinePoints, (i) => (i % 2 ? 1 : 0.3))
const IMPACT = { x: 0, y: 0, kind: 'stone', strength: 1, slantX: 0, slantY: 0, crater: 0, bruise: 0 }

/** For each case: what to do, then the error that it must give, or the most that its result may be. */
export const EXTREMES = {
  'a pane too large': [() => new Fracture({ width: 1e300 }), /width/],
  'a pane too small': [() => new Fracture({ outline: [0, 0, 1e-9, 0, 0, 1e-9] }), /size of outline/],
  'the largest pane': [() => segmentsOf(wear({ width: 1e4, height: 1e4 }, 3, { kind: 'blast' })), 41_000],
  'the longest strip': [
    () => segmentsOf(wear({ width: 1e4, height: 0.01, glass: 'tempered', collapse: true }, 3)),
    41_000,
  ],
  'a billion points': [() => new Fracture({ outline: { length: 2e9 } }), /more than 10000 points/],
  'a million holes': [() => new Fracture({ holes: Array(1e6).fill([0, 0, 0.1, 0, 0, 0.1]) }), /more than 10000 points/],
  'the most points, as spikes': [() => segmentsOf(wear({ outline: SPIKES }, 30)), 41_000],
  'every art control at its most': [
    () => segmentsOf(wear({ glass: 'laminated' }, 20, { ...MOST, kind: 'blast' })),
    41_000,
  ],
  'the most Voronoi cells': [
    () => segmentsOf(wear({}, 20, { pattern: 'voronoi', pointCount: 5000, hold: true })),
    41_000,
  ],
  'the finest break-up': [() => segmentsOf(wear({}, 2, { breakUp: 1e-12 })), 41_000],
  'twice the most impacts': [
    () => wear({ glass: 'laminated' }, 2 * limits.impacts, { kind: 'bullet' }).impacts.length,
    limits.impacts,
  ],
  'every die of a huge pane': [
    () => wear({ width: 100, height: 100, glass: 'tempered' }, 1).shards.length,
    1.3 * limits.dice,
  ],
  'a huge pane coming down': [
    () => {
      const pane = new GlassPane({ width: 100, height: 100, glass: 'tempered', collapse: true, autoUpdate: false })
      let pieces = 0
      pane.pane.addEventListener('detach', () => pieces++)
      const scene = new THREE.Scene().add(pane)
      pane.hit(new THREE.Vector3())
      pane.network.time = 100
      GlassWorld.of(scene).update(0)
      return pieces
    },
    14_000,
  ],
  'the finest mosaic': [() => new Fracture({ width: 50, mosaic: { tiles: 100 } }).shards.length, 1.15 * limits.pieces],
  'a mosaic in the most spikes': [
    () =>
      open({
        options: { ...new Fracture({ outline: SPIKES, reach: 1 }).options, mosaic: { tiles: 100, jitter: 1, seed: 1 } },
      }),
    /outline of a mosaic must be at most/,
  ],
  'a save too long to read': [() => Fracture.fromJSON(' '.repeat(1e8)), /longer than/],
  'a save with too many impacts': [
    () => Fracture.fromJSON({ ...new Fracture().toJSON(), impacts: Array(1e9) }),
    /impacts/,
  ],
  'a save that claims a billion points': [
    () => open({ impacts: [IMPACT], cracks: encode([0, 1e9, 0, 0]) }),
    /crack points/,
  ],
  'a save of the most characters': [() => open({ cracks: 'A'.repeat(limits.saveLength - 9) }), /belong to no impact/],
  'a save that claims a billion shards': [() => open({ fallen: encode([1e9]) }), /do not match/],
  'a ball of 100,000 triangles': [() => makeBreakable(new THREE.Mesh(new THREE.SphereGeometry(1, 224, 224))).length, 1],
  'the largest shape': [() => new GlassShape({ shape: { radius: 5e4 } }).field.texture.image.width, 2048],
  'a shape of 10,000 points': [
    () => distanceFieldOf([[ring(1e4, (i) => 1000 + (i % 2))]], 1, depthOf).texture.image.width,
    2048,
  ],
  'a cascade too long': [() => new ShatterEffect().cascade(1e9), /places/],
  '100,000 waves': [
    () => {
      const effect = new GlassShockwaveEffect({ motion: 'full' })
      let live = 0
      effect.addEventListener('end', () => live--)
      for (let i = 0; i < 1e5; i++, live++) effect.emit(new THREE.Vector2(0.5, 0.5))
      return live
    },
    32,
  ],
}

if (process.argv[2] in EXTREMES) {
  let outcome
  try {
    outcome = EXTREMES[process.argv[2]][0]()
  } catch (error) {
    outcome = error.message
  }
  console.log(JSON.stringify({ outcome, megabytes: process.resourceUsage().maxRSS / 1024 }))
}
