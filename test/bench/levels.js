// A break in a large level: the longest step of the glass's world while its shards fall.
import * as THREE from 'three'
import { MeshBVH } from 'three-mesh-bvh'
import { GlassPane, GlassWorld } from 'three-shatter'
import { terrain } from '../support/levels.js'
import { pinataTime } from './hits.js'
import { interleave, summarise, timed } from './measure.js'

const FRAMES = 240
const hills = (x, z) => 0.2 * Math.sin(x) * Math.cos(z)

/** Each gives a level of a million triangles that no shard has met before. */
const LEVELS = {
  'one mesh': () => [terrain(1e6, hills)],
  'one mesh with a `boundsTree`': () => {
    const ground = terrain(1e6, hills)
    ground.geometry.boundsTree = new MeshBVH(ground.geometry)
    return [ground]
  },
  '1,000 meshes': () => {
    const material = new THREE.MeshStandardMaterial()
    return Array.from({ length: 1000 }, (_, i) => {
      const rock = new THREE.Mesh(new THREE.SphereGeometry(0.5, 25, 21), material)
      rock.geometry.computeBoundingSphere()
      return rock.translateX((i % 32) - 16).translateZ((i >> 5) - 16)
    })
  },
}

function longestStep(things, options) {
  const pane = new GlassPane({ width: 2, height: 1.5, ...options }).translateY(2)
  const scene = new THREE.Scene().add(pane, ...things)
  const world = GlassWorld.of(scene)
  world.update(0)
  // Its cracks are not part of the work.
  void pane.hit(pane.position, { kind: 'blunt' }).lostArea
  return Math.max(...Array.from({ length: FRAMES }, () => timed(() => world.update(1 / 60))))
}

export async function levels() {
  const rows = []
  for (const [name, build] of Object.entries(LEVELS)) {
    const timers = {
      shards: () => longestStep(build(), {}),
      dice: () => longestStep(build(), { glass: 'tempered', collapse: true }),
      peer: pinataTime(200),
    }
    const { peer, ...ours } = await interleave(timers, 3, 1)
    for (const [pieces, times] of Object.entries(ours)) {
      const work = `Longest step of falling ${pieces}, a million triangles in ${name}`
      rows.push({ work, ours: summarise(times), peer: summarise(peer), peerName: 'three-pinata, 200', target: 10 })
    }
  }
  return rows
}
