// From a hit until it can be drawn, beside peers that make as many pieces.
import { DestructibleMesh, FractureOptions } from '@dgreenheck/three-pinata'
import { Delaunay } from 'd3-delaunay'
import * as THREE from 'three'
import { CrackNetwork, GlassMaterial, GlassWorld, makeBreakable } from 'three-shatter'
import { Leaves, PaneRecords } from '#glass'
import { Random } from '#fracture'
import { VESSELS } from '../support/vessels.js'
import { interleave, summarise, timed } from './measure.js'

/** The time of each of 60 bullets on one pane, until it can be drawn. */
function volley(glass, seed, leaves) {
  const network = new CrackNetwork({ width: 2, height: 1.5, glass, seed })
  const records = new PaneRecords(network)
  const random = new Random(seed)
  const times = []
  while (times.length < 60) {
    const bullet = { x: random.between(-1, 1), y: random.between(-0.75, 0.75), kind: 'bullet' }
    let result
    const time = timed(() => ((result = network.hit(bullet)), records.update(leaves)))
    if (result) times.push(time)
  }
  return times
}

function lateBullets(leaves) {
  return ['annealed', 'laminated'].map((glass) => {
    const volleys = Array.from({ length: 31 }, (_, seed) => volley(glass, seed, leaves))
    const [peer, ours] = [1, 59].map((hit) => summarise(volleys.map((times) => times[hit])))
    return { work: `The 60th bullet (${glass})`, ours, peer, peerName: 'our own 2nd', target: 1 / 1.5 }
  })
}

/** A timer of three-pinata breaking the same pane into so many pieces. */
export const pinataTime = (fragmentCount) => (round) => {
  const mesh = new DestructibleMesh(new THREE.BoxGeometry(2, 1.5, 0.004), new THREE.MeshBasicMaterial())
  const voronoiOptions = {
    mode: '2.5D',
    impactPoint: new THREE.Vector3(0.1, 0.05, 0),
    impactRadius: 0.5,
    useApproximation: true,
  }
  return timed(() =>
    mesh.fracture(new FractureOptions({ fractureMethod: 'voronoi', fragmentCount, seed: round + 9, voronoiOptions })),
  )
}

export async function hits() {
  const leaves = new Leaves()
  /** From the hit until its cracks, index and density map are ready to upload. */
  const ours = (options, hit, counts) => (round) => {
    const network = new CrackNetwork({ width: 2, height: 1.5, seed: round, ...options })
    const time = timed(() => (network.hit({ x: 0.1, y: 0.05, ...hit }), new PaneRecords(network).update(leaves)))
    if (round >= 100) counts.push(network.fracture.damage.inFull().shards.records.length)
    return time
  }
  const delaunay = (count) => (round) => {
    const random = new Random(round)
    const sites = Float64Array.from({ length: 2 * count }, (_, i) => random.between(0, i % 2 ? 1 : 2))
    return timed(() => [...new Delaunay(sites).voronoi([0, 0, 2, 1]).cellPolygons()])
  }

  const rows = []
  for (const [options, hit, peerOf, peerName, target] of [
    [{ glass: 'laminated' }, { strength: 1.4 }, pinataTime, 'three-pinata, approximate', 21],
    [
      { glass: 'laminated' },
      { kind: 'blunt', strength: 4, ringDensity: 2.3 },
      pinataTime,
      'three-pinata, approximate',
      34,
    ],
    [{ glass: 'tempered', height: 1 }, {}, delaunay, 'd3-delaunay', 2],
    [{ glass: 'tempered', height: 1, collapse: true }, {}, delaunay, 'd3-delaunay', 2],
  ]) {
    const counts = []
    const timer = ours(options, hit, counts)
    // A first few hits tell the peer how many pieces to make, and let the compiler warm up.
    for (let round = 0; round < (peerOf === pinataTime ? 30 : 2); round++) timer(100 + round)
    const count = summarise(counts).median
    const times = await interleave({ ours: timer, peer: peerOf(count) }, 9)
    rows.push({
      work: `Hit to ${count} drawable shards (${options.glass}${options.collapse ? ', collapsing' : ''})`,
      ours: summarise(times.ours),
      peer: summarise(times.peer),
      peerName,
      target,
    })
  }
  return [...rows, ...lateBullets(leaves)]
}

/** From a shot at a bottle until all its shards are ready to draw, beside three-pinata making as many of the same mesh. */
export async function bottles() {
  const rows = []
  for (const [name, geometry] of Object.entries({
    'smooth jar': VESSELS.jar(),
    'six-sided bottle': VESSELS['six-sided bottle'](),
    ball: VESSELS.ball(),
  })) {
    const counts = []
    const leaves = new Leaves()
    const ours = (seed) => {
      const mesh = new THREE.Mesh(geometry, new GlassMaterial({ seed }))
      const world = GlassWorld.of(new THREE.Scene().add(mesh))
      const [pane] = makeBreakable(mesh, { floor: 0 })
      let count = 0
      world.addEventListener('detach', () => count++)
      const time = timed(() => {
        pane.hit(new THREE.Vector3(0, 0.08, 0.05))
        new PaneRecords(pane.network).update(leaves)
        world.update(0.08)
      })
      counts.push(count)
      return time
    }
    for (let seed = 0; seed < 30; seed++) ours(100 + seed)
    const fragmentCount = summarise(counts).median
    const peer = (seed) => {
      const mesh = new DestructibleMesh(geometry.clone(), new THREE.MeshBasicMaterial())
      const voronoiOptions = {
        mode: '3D',
        impactPoint: new THREE.Vector3(0, 0.08, 0.04),
        impactRadius: 0.08,
        useApproximation: true,
      }
      return timed(() =>
        mesh.fracture(
          new FractureOptions({ fractureMethod: 'voronoi', fragmentCount, seed: seed + 9, voronoiOptions }),
        ),
      )
    }
    const times = await interleave({ ours, peer }, 7)
    const work = `Smash a ${name} into ${fragmentCount} shards`
    rows.push({
      work,
      ours: summarise(times.ours),
      peer: summarise(times.peer),
      peerName: 'three-pinata, approximate',
      target: 20,
    })
  }
  return rows
}
