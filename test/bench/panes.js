// What windows add to a frame.
import { MeshDiscardMaterial } from '@pmndrs/vanilla/materials/MeshDiscardMaterial.js'
import { MeshTransmissionMaterial } from '@pmndrs/vanilla/materials/MeshTransmissionMaterial.js'
import * as THREE from 'three'
import { RoomEnvironment } from 'three/addons/environments/RoomEnvironment.js'
import { GlassMaterial, makeBreakable } from 'three-shatter'
import { Random } from '#fracture'
import { compare, composerOf } from './rig.js'

export const physicalGlass = () =>
  new THREE.MeshPhysicalMaterial({ transmission: 1, roughness: 0.02, thickness: 0.004 })

/** A lit room of boxes, and `count` windows that together cover half the view. */
export function room({ camera }, environment, material, count) {
  const scene = Object.assign(new THREE.Scene(), { environment, background: new THREE.Color(0x8899aa) })
  const plaster = new THREE.MeshStandardMaterial({ color: 0xbb9977 })
  const random = new Random(2)
  scene.add(
    new THREE.DirectionalLight(0xffffff, 2),
    new THREE.Mesh(new THREE.BoxGeometry(40, 0.1, 40), plaster).translateY(-1.5),
  )
  for (let i = 0; i < 24; i++)
    scene.add(
      new THREE.Mesh(new THREE.BoxGeometry(), plaster)
        .translateX(random.between(-6, 6))
        .translateY(random.between(-1, 2))
        .translateZ(-random.between(3, 9)),
    )

  const columns = Math.ceil(Math.sqrt(count))
  const rows = Math.ceil(count / columns)
  const [width, height] = [2, 1.5]
  const area = count * width * height
  const distance = Math.sqrt((2 * area) / camera.aspect) / 2 / Math.tan((camera.fov * Math.PI) / 360)
  const geometry = new THREE.PlaneGeometry(width, height)
  const windows = count === 1 ? new THREE.Mesh(geometry, material) : new THREE.InstancedMesh(geometry, material, count)
  for (let i = 0; i < count && count > 1; i++) {
    windows.setMatrixAt(
      i,
      new THREE.Matrix4().makeTranslation(
        ((i % columns) - (columns - 1) / 2) * width,
        (Math.floor(i / columns) - (rows - 1) / 2) * height,
        0,
      ),
    )
  }
  // The windows keep their size, so the room grows round them instead.
  scene.children.forEach(
    (child) => child.isMesh && child.applyMatrix4(new THREE.Matrix4().makeScale(...Array(3).fill(distance / 2))),
  )
  scene.add(windows)
  return { scene, windows, distance }
}

export async function panes(rig) {
  const { renderer, camera } = rig
  const environment = new THREE.PMREMGenerator(renderer).fromScene(new RoomEnvironment()).texture
  const rows = []
  for (const count of [1, 50, 1000]) {
    const empty = room(rig, environment, new THREE.MeshBasicMaterial({ visible: false }), count)
    const unhit = room(rig, environment, new GlassMaterial(), count)
    const plain = room(
      rig,
      environment,
      new THREE.MeshPhysicalMaterial({ transparent: true, opacity: 0.2, roughness: 0.02 }),
      count,
    )
    const cracked = room(rig, environment, new GlassMaterial(), count)
    const physical = room(rig, environment, physicalGlass(), count)
    const sampled = room(
      rig,
      environment,
      new MeshTransmissionMaterial({ samples: 6, roughness: 0.02, thickness: 0.004 }),
      count,
    )
    const struck = makeBreakable(cracked.windows).filter((_, i) => i % Math.ceil(count / 50) === 0)
    for (const pane of struck) {
      pane.hit(pane.toWorld(0.1, 0.05))
      pane.network.time = 60
    }
    camera.position.z = empty.distance
    const composers = Object.fromEntries(
      Object.entries({ base: empty, unhit, plain, cracked, physical, sampled }).map(([name, { scene }]) => [
        name,
        composerOf(rig, scene),
      ]),
    )
    // As its own examples use it: the scene is drawn once more, without the glass, for it to sample.
    const behind = new THREE.WebGLRenderTarget(renderer.domElement.width, renderer.domElement.height, {
      type: THREE.HalfFloatType,
    })
    const [discard, { material }] = [new MeshDiscardMaterial(), sampled.windows]
    const drawSampled = () => {
      sampled.windows.material = discard
      renderer.setRenderTarget(behind)
      renderer.clear()
      renderer.render(sampled.scene, camera)
      sampled.windows.material = Object.assign(material, { buffer: behind.texture })
      composers.sampled.render(0)
    }
    const t = await compare(rig, composers, rig.rounds(7), { sampled: drawSampled })
    const work = count === 1 ? 'Cracked pane over half the view' : `${count} panes, ${struck.length} cracked`
    rows.push(
      { work, ours: t.cracked, peer: t.physical, peerName: '`transmission`, uncracked', target: count === 1 ? 3 : 2.5 },
      { work, ours: t.cracked, peer: t.sampled, peerName: '`MeshTransmissionMaterial`', target: 2 },
      {
        work: `${count} unhit`,
        ours: t.unhit,
        peer: t.plain,
        peerName: 'a plain transparent material',
        target: 1 / 1.25,
      },
    )
  }
  return rows
}

/** One pane over half the view, in its other forms. */
export async function materials(rig) {
  const environment = new THREE.PMREMGenerator(rig.renderer).fromScene(new RoomEnvironment()).texture
  const composerWith = (material, hit, time = 60) => {
    const { scene, windows, distance } = room(rig, environment, material, 1)
    rig.camera.position.z = distance
    for (const pane of hit ? makeBreakable(windows, { autoUpdate: false }) : []) {
      pane.hit(pane.toWorld(0.1, 0.05), hit)
      pane.network.time = time
    }
    return composerOf(rig, scene)
  }
  const forms = {
    Laminated: composerWith(new GlassMaterial({ glass: 'laminated' }), { kind: 'blunt' }),
    Tempered: composerWith(new GlassMaterial({ glass: 'tempered' }), {}),
    Stained: composerWith(new GlassMaterial({ mosaic: {} }), {}),
    'Frosted, with `backdrop`': composerWith(new GlassMaterial({ roughness: 0.3, backdrop: true }), {}),
    'At `mobile` quality': composerWith(new GlassMaterial({ quality: 'mobile' }), {}),
    'At `low` quality': composerWith(new GlassMaterial({ quality: 'low' }), {}),
    'Shards in the air': composerWith(new GlassMaterial(), { kind: 'blunt' }, 0.3),
    'Dice in the air': composerWith(new GlassMaterial({ glass: 'tempered', collapse: true }), {}, 0.6),
  }
  const base = composerWith(new THREE.MeshBasicMaterial({ visible: false }))
  const peer = composerWith(physicalGlass())
  const t = await compare(rig, { base, peer, ...forms }, rig.rounds(9))
  return Object.keys(forms).map((work) => ({
    work,
    ours: t[work],
    peer: t.peer,
    peerName: '`transmission`, uncracked',
  }))
}
