import { Mesh, MeshStandardMaterial, type Raycaster, Sphere, SphereGeometry, Vector2, Vector3 } from 'three'
import { Capsule } from 'three/addons/math/Capsule.js'
import { Octree } from 'three/addons/math/Octree.js'
import { GlassWorld, makeBreakable, type Pane, shoot, sweep, withoutGlass } from 'three-shatter'
import { ShatterEffect } from 'three-shatter/postprocessing'
import type { Example } from '../Example.js'

export const options = {
  player: { mass: 80, pellets: 12 },
}

// In metres and seconds.
const START = new Vector3(1.9, 0.3, 2.6)
const [WALK, DIVE, LEAP, THROW, GRAVITY] = [2, 7, 2.5, 11, 9.81]
const [REACH, STRIDE, DISC, CROWBAR, STONE, DEEPEST] = [2.2, 0.7, 0.13, 0.3, 0.07, -1.5]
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
  const goToStart = () => body.translate(START.clone().sub(body.start))
  let isOnGround = false
  function movePlayer(seconds: number) {
    if (isOnGround) velocity.copy(heading(walk.x, walk.y).clampLength(0, 1).multiplyScalar(WALK))
    const { hits, stoppedBy, ...moved } = move(body, velocity, player.mass, seconds)
    isOnGround = moved.isOnGround
    if (stoppedBy && stoppedBy.normal.y > 0.5) stoppedBy.pane.press(stoppedBy.point, player.mass, seconds)
    if (hits.length > 0 || body.start.y < DEEPEST) hurt()
    if (body.start.y < DEEPEST) goToStart()
    const feet = body.start.clone().setY(body.start.y - body.radius)
    if (!isOnGround || feet.distanceTo(lastStep) < STRIDE) return
    if (world.debrisAt(lastStep.copy(feet), body.radius) > 0) audio.play('crunch', { position: feet })
  }

  const stone = new Mesh(new SphereGeometry(STONE, 7, 5), new MeshStandardMaterial({ color: 0x9a8f80 }))
  const stones: { mesh: Mesh; velocity: Vector3 }[] = []
  function reach(raycaster: Raycaster) {
    const met = raycaster.intersectObject(scene).find(({ object, distance }) => object.visible && distance < REACH)
    return met && { ...met, pane: world.paneAt(met) }
  }
  const isSoft = (pane: Pane) => pane.options.hitPoints === null || pane.damage === 1
  const tools = {
    Pistol: (raycaster: Raycaster) => shoot(raycaster, scene),
    Shotgun: (raycaster: Raycaster) => shoot(raycaster, scene, { pellets: player.pellets }),
    Stone({ ray }: Raycaster) {
      const mesh = stones.length < 8 ? stone.clone() : stones.shift()!.mesh
      scene.add(mesh)
      stones.push({ mesh, velocity: ray.direction.clone().multiplyScalar(THROW).addScaledVector(camera.up, 1) })
      ray.at(body.radius, mesh.position)
    },
    Cutter(raycaster: Raycaster) {
      const { pane, point } = reach(raycaster) ?? {}
      if (!pane) return
      const { x, y } = pane.toPane(point!)
      const turns = Array.from({ length: 32 }, (_, i) => (i * Math.PI) / 16)
      if (isSoft(pane))
        pane.cut(turns.map((angle) => pane.toWorld(x + DISC * Math.cos(angle), y + DISC * Math.sin(angle))))
    },
    Crowbar(raycaster: Raycaster) {
      const { pane, point } = reach(raycaster) ?? {}
      if (pane && isSoft(pane)) pane.knockOut(new Sphere(point, CROWBAR))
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
        if (isOnGround) velocity.copy(heading(0, DIVE)).setY(LEAP)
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
      lastBreak = null
    },
    start() {
      goToStart()
      camera.rotation.set(0, 0.25, 0, 'YXZ')
    },
    grab(from) {
      const { x, y } = camera.rotation
      return (to) =>
        paused ||
        camera.rotation.set(Math.max(Math.min(x + 2 * (to.y - from.y), 1.4), -1.4), y - 3 * (to.x - from.x), 0)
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
        for (const { mesh, velocity } of stones)
          if (move(new Sphere(mesh.position, STONE), velocity, 2.5, seconds / steps).isOnGround)
            velocity.multiplyScalar(0.9)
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
