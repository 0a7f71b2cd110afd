import { MathUtils, Mesh, MeshStandardMaterial, type Raycaster, Sphere, SphereGeometry, Vector2, Vector3 } from 'three'
import { Capsule } from 'three/addons/math/Capsule.js'
import { Octree } from 'three/addons/math/Octree.js'
import { GlassWorld, makeBreakable, type Pane, shoot, sweep, withoutGlass } from 'three-shatter'
import { ShatterEffect } from 'three-shatter/postprocessing'
import type { Example } from '../Example.js'

export const options = {
  player: { mass: 80, pellets: 12 },
}

// In metres, seconds, kilograms and radians.
const START = { place: new Vector3(1.9, 0.3, 2.6), yaw: 0.25 }
const PLAYER = { walk: 2, dive: 7, leap: 2.5, stride: 0.7, reach: 2.2, deepest: -1.5 }
const LOOK = { yaw: 3, pitch: 2, steepest: 1.4 }
const STONE = { radius: 0.07, mass: 2.5, speed: 11, rolling: 0.9, most: 8 }
const RADIUS = { disc: 0.13, crowbar: 0.3 }
const GRAVITY = 9.81
const REPLAY = { before: 0.05, after: 1, rate: 0.2, distance: 1.8 }
const SAVE = 'three-shatter shop'

export const addGlass: Example<typeof options> = (scene, camera, { player }, audio) => {
  makeBreakable(scene, { shardLifetime: Infinity })
  const world = GlassWorld.of(scene)
  const walls = new Octree().fromGraphNode(withoutGlass(scene))
  const visor = new ShatterEffect({ camera, duration: 5, radius: 280 })
  const hurt = () => visor.hit(new Vector2(Math.random() < 0.5 ? 0.15 : 0.85, 0.2 + 0.6 * Math.random()))

  // Every tab has the same damage, and so has the next visit.
  const tabs = new BroadcastChannel(SAVE)
  const save = () => localStorage.setItem(SAVE, JSON.stringify(world))
  const saved = localStorage.getItem(SAVE)
  if (saved) world.apply(saved)
  tabs.onmessage = ({ data }) => (data ? world.apply(data as string) : tabs.postMessage(JSON.stringify(world)))
  tabs.postMessage(null)
  world.addEventListener('change', ({ message }) => tabs.postMessage(JSON.stringify(message)))
  document.addEventListener('visibilitychange', save)

  // Glass stops a body or gives way, and then the walls have their say.
  function move(shape: Capsule | Sphere, velocity: Vector3, mass: number, seconds: number) {
    velocity.y -= GRAVITY * seconds
    const moved = sweep(shape, velocity, scene, { seconds, mass })
    shape.translate(moved.offset)
    velocity.copy(moved.velocity)
    const wall = shape instanceof Sphere ? walls.sphereIntersect(shape) : walls.capsuleIntersect(shape)
    if (wall) shape.translate(wall.normal.clone().multiplyScalar(wall.depth))
    if (wall) velocity.addScaledVector(wall.normal, Math.max(-velocity.dot(wall.normal), 0))
    return { ...moved, isOnGround: (wall && wall.normal.y > 0.5) || (moved.stoppedBy?.normal.y ?? 0) > 0.5 }
  }

  const body = new Capsule(new Vector3(), new Vector3(0, 1.25, 0), 0.3)
  const [velocity, lastStep, walk] = [new Vector3(), new Vector3(), new Vector2()]
  const heading = (x: number, y: number) => new Vector3(x, 0, -y).applyAxisAngle(camera.up, camera.rotation.y)
  const goToStart = () => body.translate(START.place.clone().sub(body.start))
  let isOnGround = false
  function movePlayer(seconds: number) {
    if (isOnGround) velocity.copy(heading(walk.x, walk.y).clampLength(0, 1).multiplyScalar(PLAYER.walk))
    const { hits, stoppedBy, ...moved } = move(body, velocity, player.mass, seconds)
    isOnGround = moved.isOnGround
    if (stoppedBy && stoppedBy.normal.y > 0.5) stoppedBy.pane.press(stoppedBy.point, player.mass, seconds)
    if (hits.length > 0 || body.start.y < PLAYER.deepest) hurt()
    if (body.start.y < PLAYER.deepest) goToStart()
    const feet = body.start.clone().setY(body.start.y - body.radius)
    if (!isOnGround || feet.distanceTo(lastStep) < PLAYER.stride) return
    if (world.debrisAt(lastStep.copy(feet), body.radius) > 0) audio.play('crunch', { position: feet })
  }

  const stone = new Mesh(new SphereGeometry(STONE.radius, 7, 5), new MeshStandardMaterial({ color: 0x9a8f80 }))
  const stones: { mesh: Mesh; velocity: Vector3 }[] = []
  function reach(raycaster: Raycaster) {
    const met = raycaster
      .intersectObject(scene)
      .find(({ object, distance }) => object.visible && distance < PLAYER.reach)
    return met && { ...met, pane: world.paneAt(met) }
  }
  const isSoft = (pane: Pane) => pane.options.hitPoints === null || pane.damage === 1
  const tools = {
    Pistol: (raycaster: Raycaster) => shoot(raycaster, scene),
    Shotgun: (raycaster: Raycaster) => shoot(raycaster, scene, { pellets: player.pellets }),
    Stone({ ray }: Raycaster) {
      const mesh = stones.length < STONE.most ? stone.clone() : stones.shift()!.mesh
      scene.add(mesh)
      stones.push({ mesh, velocity: ray.direction.clone().multiplyScalar(STONE.speed).addScaledVector(camera.up, 1) })
      ray.at(body.radius, mesh.position)
    },
    Cutter(raycaster: Raycaster) {
      const { pane, point } = reach(raycaster) ?? {}
      if (!pane || !isSoft(pane)) return
      const { x, y } = pane.toPane(point!)
      const turns = Array.from({ length: 32 }, (_, i) => (i * Math.PI) / 16)
      pane.cut(turns.map((turn) => pane.toWorld(x + RADIUS.disc * Math.cos(turn), y + RADIUS.disc * Math.sin(turn))))
    },
    Crowbar(raycaster: Raycaster) {
      const { pane, point } = reach(raycaster) ?? {}
      if (pane && isSoft(pane)) pane.knockOut(new Sphere(point, RADIUS.crowbar))
    },
  }
  let tool: keyof typeof tools = 'Pistol'
  const jewels = scene.getObjectsByProperty('name', 'Jewel')

  // A replay sets the time back, and watches from where the player was.
  let lastBreak: { time: number; position: Vector3; eye: Vector3 } | null = null
  let paused: { time: number; x: number; y: number } | null = null
  world.addEventListener('crack', ({ position }) => {
    const eye = camera.position.clone().sub(position).setY(0.2).setLength(REPLAY.distance).add(position)
    if (!paused) lastBreak = { time: world.time, position, eye }
  })
  function replay() {
    if (!lastBreak || paused) return
    paused = { time: world.time, x: camera.rotation.x, y: camera.rotation.y }
    Object.assign(world, { time: lastBreak.time - REPLAY.before, timeScale: REPLAY.rate })
    camera.position.copy(lastBreak.eye)
    camera.lookAt(lastBreak.position)
  }
  function resume() {
    if (!paused) return
    Object.assign(world, { time: Math.max(paused.time, world.time), timeScale: 1 })
    camera.rotation.set(paused.x, paused.y, 0)
    paused = null
  }

  return {
    effects: [visor],
    walk,
    actions: {
      ...Object.fromEntries(Object.keys(tools).map((name) => [name, () => (tool = name as typeof tool)])),
      Dive() {
        resume()
        if (isOnGround) velocity.copy(heading(0, PLAYER.dive)).setY(PLAYER.leap)
        isOnGround = false
      },
      Replay: replay,
    },
    status: () =>
      paused ? 'Replay' : `${tool} · ${jewels.filter(({ visible }) => !visible).length} of ${jewels.length} jewels`,
    mend() {
      resume()
      for (const glass of [world, visor]) glass.reset()
      for (const jewel of jewels) jewel.visible = true
      for (const { mesh } of stones.splice(0)) scene.remove(mesh)
      lastBreak = null
    },
    start() {
      goToStart()
      camera.rotation.set(0, START.yaw, 0, 'YXZ')
    },
    grab(from) {
      const { x, y } = camera.rotation
      return (to) => {
        const pitch = MathUtils.clamp(x + LOOK.pitch * (to.y - from.y), -LOOK.steepest, LOOK.steepest)
        if (!paused) camera.rotation.set(pitch, y - LOOK.yaw * (to.x - from.x), 0)
      }
    },
    click(raycaster) {
      const met = reach(raycaster)
      if (paused) resume()
      else if (met && jewels.includes(met.object)) met.object.visible = false
      else tools[tool](raycaster)
    },
    update(seconds) {
      if (paused && world.time < lastBreak!.time + REPLAY.after) return
      resume()
      for (let steps = Math.ceil(seconds * 60), i = 0; i < steps; i++) {
        movePlayer(seconds / steps)
        for (const { mesh, velocity } of stones) {
          const moved = move(new Sphere(mesh.position, STONE.radius), velocity, STONE.mass, seconds / steps)
          if (moved.isOnGround) velocity.multiplyScalar(STONE.rolling)
        }
      }
      camera.position.copy(body.end)
    },
    dispose() {
      save()
      tabs.close()
      document.removeEventListener('visibilitychange', save)
    },
  }
}
