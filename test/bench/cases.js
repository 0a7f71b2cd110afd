// Every benchmark. A case gives rows of { work, ours, peer, peerName, target }; times are { median, slow } in ms.
import { DestructibleMesh, FractureOptions } from '@dgreenheck/three-pinata'
import { MeshDiscardMaterial } from '@pmndrs/vanilla/materials/MeshDiscardMaterial.js'
import { MeshTransmissionMaterial } from '@pmndrs/vanilla/materials/MeshTransmissionMaterial.js'
import { Delaunay } from 'd3-delaunay'
import { BlendFunction, EffectComposer, EffectPass, RenderPass, ShockWaveEffect } from 'postprocessing'
import * as THREE from 'three'
import { RoomEnvironment } from 'three/addons/environments/RoomEnvironment.js'
import { PaneAtlas, CrackNetwork, GlassMaterial, makeBreakable } from 'three-shatter'
import { Random } from 'three-shatter/fracture'
import { GlassShapeEffect, GlassShockwaveEffect, ShatterEffect, StainedGlassEffect } from 'three-shatter/postprocessing'
import { calls, footprints } from './calls.js'
import { addedTimes, interleave, rendererName, summarise, timed } from './measure.js'
import { mosaicEffect, passThrough, voronoiEffect } from './peers.js'

const PLACES = [
  [0.55, 0.55],
  [0.25, 0.3],
  [0.8, 0.7],
  [0.3, 0.75],
  [0.7, 0.25],
  [0.12, 0.55],
  [0.9, 0.4],
  [0.5, 0.15],
].map((xy) => new THREE.Vector2(...xy))

/** Every effect gets the same blend function, as that alone is worth over a millisecond in software. */
function passOf(camera, effects = []) {
  if (effects.length === 0) effects.push(passThrough())
  for (const { blendMode } of effects) blendMode.blendFunction = BlendFunction.SRC
  return new EffectPass(camera, ...effects)
}

function composerOf({ renderer, camera }, scene, ...effects) {
  const composer = new EffectComposer(renderer, { frameBufferType: THREE.HalfFloatType })
  composer.addPass(new RenderPass(scene, camera))
  composer.addPass(passOf(camera, effects))
  return composer
}

async function compare(rig, composers, rounds, draws = {}) {
  const plain = Object.entries(composers).map(([name, composer]) => [name, () => composer.render(0)])
  const added = await addedTimes(rig.renderer, { ...Object.fromEntries(plain), ...draws }, rounds, rig.gpuTimer)
  for (const composer of Object.values(composers)) composer.dispose()
  return added
}

/**
 * The effects do not care what the picture is, and a plain one keeps the noise down. But something must be drawn, or
 * the driver skips clearing the depth buffer, and the first effect to draw is charged for it.
 */
function backdrop() {
  const scene = new THREE.Scene().add(new THREE.Mesh(new THREE.BoxGeometry()).translateZ(-10))
  return Object.assign(scene, { background: new THREE.Color(0x6688aa) })
}

async function screen(rig) {
  const cracked = (hits, options) => {
    const effect = new ShatterEffect(options)
    const composer = composerOf(rig, backdrop(), effect)
    for (const place of PLACES.slice(0, hits)) effect.hit(place)
    effect.network.time = options?.preset === 'classic' ? 0.5 : 5
    return composer
  }
  const composers = {
    base: composerOf(rig, backdrop()),
    voronoi: composerOf(rig, backdrop(), voronoiEffect()),
    one: cracked(1),
    eight: cracked(8),
    classic: cracked(1, { preset: 'classic' }),
    mobile: cracked(1, { quality: 'mobile' }),
    low: cracked(1, { quality: 'low' }),
    idle: composerOf(rig, backdrop(), new ShatterEffect(), new GlassShockwaveEffect()),
  }
  const t = await compare(rig, composers, 25)
  const voronoi = { peer: t.voronoi, peerName: 'per-pixel Voronoi' }
  return [
    { work: 'Cracked screen, default look', ours: t.one, ...voronoi, target: 15 },
    { work: 'The same, 8 hits', ours: t.eight, peer: t.one, peerName: 'our own 1 hit', target: 1 / 1.5 },
    { work: 'The same, `classic` preset', ours: t.classic, ...voronoi },
    { work: 'The same, `mobile` quality', ours: t.mobile, ...voronoi },
    { work: 'The same, `low` quality', ours: t.low, ...voronoi },
    { work: 'Idle effects', ours: t.idle },
  ]
}

async function shockwaves(rig) {
  const { camera, renderer } = rig
  const { height } = renderer.domElement
  // Both at a quarter of their life: ours at its defaults, and the peer's ring set to the same radius and width.
  const radius = (500 * (1 - 0.75 ** 3)) / height
  const width = 80 / height
  const ours = (count) => {
    const effect = new GlassShockwaveEffect({ motion: 'full' })
    const composer = composerOf(rig, backdrop(), effect)
    for (const place of PLACES.slice(0, count)) effect.emit(place)
    effect.network.time = 0.5
    return composer
  }
  const theirs = (count) => {
    const effects = PLACES.slice(0, count).map((place) => {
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
    { base: composerOf(rig, backdrop()), one: ours(1), peerOne: theirs(1), eight: ours(8), peerEight: theirs(8) },
    60,
  )
  return [
    { work: 'One shockwave', ours: t.one, peer: t.peerOne, peerName: '`ShockWaveEffect`', target: 2 },
    { work: 'Eight shockwaves', ours: t.eight, peer: t.peerEight, peerName: 'eight of them', target: 3 },
  ]
}

/** A lit room of boxes, and `count` windows that together cover half the view. */
function room({ camera }, environment, material, count) {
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

async function panes(rig) {
  const { renderer, camera } = rig
  const environment = new THREE.PMREMGenerator(renderer).fromScene(new RoomEnvironment()).texture
  const rows = []
  for (const count of [1, 50, 1000]) {
    const empty = room(rig, environment, new THREE.MeshBasicMaterial({ visible: false }), count)
    const unhit = room(rig, environment, new GlassMaterial(), count)
    const cracked = room(rig, environment, new GlassMaterial(), count)
    const physical = room(
      rig,
      environment,
      new THREE.MeshPhysicalMaterial({ transmission: 1, roughness: 0.02, thickness: 0.004 }),
      count,
    )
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
      Object.entries({ base: empty, unhit, cracked, physical, sampled }).map(([name, { scene }]) => [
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
    const t = await compare(rig, composers, 11, { sampled: drawSampled })
    const work = count === 1 ? 'Cracked pane over half the view' : `${count} panes, ${struck.length} cracked`
    rows.push(
      { work, ours: t.cracked, peer: t.physical, peerName: '`transmission`, uncracked', target: 4 },
      { work, ours: t.cracked, peer: t.sampled, peerName: '`MeshTransmissionMaterial`', target: 6 },
      { work: `${count} unhit`, ours: t.unhit, peer: t.physical, peerName: '`transmission`' },
    )
  }
  return rows
}

async function hits({ renderer }) {
  const atlas = new PaneAtlas(renderer)
  /** From the hit until its cracks, index and density map are ready to upload. */
  const ours = (options, hit, counts) => (round) => {
    const network = new CrackNetwork({ width: 2, height: 1.5, seed: round, ...options })
    const time = timed(() => (network.hit({ x: 0.1, y: 0.05, ...hit }), atlas.sync(network)))
    counts.push(network.fracture.damage.shards.records.length)
    atlas.remove(network)
    return time
  }
  const pinata = (fragmentCount) => (round) => {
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
  const delaunay = (count) => (round) => {
    const random = new Random(round)
    const sites = Float64Array.from({ length: 2 * count }, (_, i) => random.between(0, i % 2 ? 1 : 2))
    return timed(() => [...new Delaunay(sites).voronoi([0, 0, 2, 1]).cellPolygons()])
  }

  const rows = []
  for (const [options, hit, peerOf, peerName, target] of [
    [{ glass: 'laminated' }, { strength: 1.4 }, pinata, 'three-pinata, approximate', 100],
    [
      { glass: 'laminated' },
      { kind: 'blunt', strength: 4, ringDensity: 2.3 },
      pinata,
      'three-pinata, approximate',
      200,
    ],
    [{ glass: 'tempered', height: 1 }, {}, delaunay, 'd3-delaunay', 2],
  ]) {
    const counts = []
    const timer = ours(options, hit, counts)
    // A first few hits tell the peer how many pieces to make, and let the compiler warm up.
    for (let round = 0; round < (peerOf === pinata ? 30 : 2); round++) timer(100 + round)
    const count = summarise(counts).median
    const times = await interleave({ ours: timer, peer: peerOf(count) }, 9)
    rows.push({
      work: `Hit to ${count} drawable shards (${options.glass ?? 'annealed'})`,
      ours: summarise(times.ours),
      peer: summarise(times.peer),
      peerName,
      target,
    })
  }
  atlas.dispose()
  return rows
}

async function decoration(rig) {
  const { width, height } = rig.renderer.domElement
  // A pill three times as long as it is tall.
  const tall = Math.sqrt((0.05 * width * height) / (2 + Math.PI / 4))
  const shape = { width: 3 * tall, height: tall, radius: tall / 2 }
  const twoPasses = composerOf(rig, backdrop())
  twoPasses.addPass(passOf(rig.camera))
  const composers = {
    base: composerOf(rig, backdrop()),
    twoPasses,
    pill: composerOf(rig, backdrop(), new GlassShapeEffect({ shape })),
    frosted: composerOf(rig, backdrop(), new GlassShapeEffect({ shape, preset: 'frosted' })),
    stained: composerOf(rig, backdrop(), new StainedGlassEffect()),
    mosaic: composerOf(rig, backdrop(), mosaicEffect(22)),
  }
  const t = await compare(rig, composers, 35)
  return [
    {
      work: 'A shape over 5% of the screen',
      ours: t.pill,
      peer: t.twoPasses,
      peerName: 'a pass-through pass',
      target: 4,
    },
    { work: 'The same, frosted', ours: t.frosted, peer: t.twoPasses, peerName: 'a pass-through pass' },
    { work: 'Stained-glass screen', ours: t.stained, peer: t.mosaic, peerName: '3×3 Voronoi', target: 2 },
  ]
}

export const CASES = { screen, shockwaves, panes, decoration, hits, calls }

export async function runBenchmarks(
  { only = [], width = 1280, height = 720, timerQueries = false },
  onProgress = () => {},
) {
  const renderer = new THREE.WebGLRenderer()
  renderer.setSize(width, height)
  const camera = new THREE.PerspectiveCamera(50, width / height, 0.1, 2000)
  const cases = Object.entries(CASES).filter(([name]) => only.length === 0 || only.includes(name))
  const gpuTimer = timerQueries && renderer.getContext().getExtension('EXT_disjoint_timer_query_webgl2')
  const rows = []
  for (const [i, [name, run]] of cases.entries()) {
    onProgress(i / cases.length, name)
    camera.position.z = 0
    rows.push(...(await run({ renderer, camera, gpuTimer })))
  }
  return {
    renderer: rendererName(renderer),
    timing: gpuTimer ? 'by timer queries' : 'by one-pixel reads',
    width,
    height,
    rows,
    notes: cases.some(([name]) => name === 'calls') ? footprints() : [],
  }
}
