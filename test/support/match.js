// A level in chunks, and players who break it while it streams in and out.
import * as THREE from 'three'
import { blast, GlassMaterial, GlassPane, GlassWorld, makeBreakable, shoot, sweep } from 'three-shatter'
import { Random } from '#fracture'
import { WINDOWS } from './meshes.js'
import { VESSELS } from './vessels.js'

const named = (name, object) => Object.assign(object, { name })
const group = (x, ...parts) => named('Scene', new THREE.Group().add(...parts).translateX(x))
const inARow = (parts, gap) => parts.map((part, i) => part.translateX(gap * i))

const KINDS = [{}, { glass: 'laminated' }, { glass: 'tempered', thickness: 0.012 }, { mosaic: { tiles: 4 } }]

/** Each makes its chunk afresh, as a loader would. */
export const CHUNKS = [
  () =>
    group(
      0,
      ...inARow(
        KINDS.map((kind) => new GlassPane({ width: 0.6, height: 0.5, ...kind })),
        1,
      ),
    ),
  () => {
    const bottle = named('Bottle', new THREE.Mesh(VESSELS.bottle(), new GlassMaterial()))
    return group(10, ...inARow([bottle, bottle.clone()], 0.3))
  },
  () => {
    const row = new THREE.InstancedMesh(new THREE.PlaneGeometry(0.5, 0.5), new GlassMaterial(), 2)
    for (let i = 0; i < 2; i++) row.setMatrixAt(i, new THREE.Matrix4().makeRotationZ(i).setPosition(i, 0, 0))
    return group(20, row, new THREE.Mesh(WINDOWS.windscreen(), new GlassMaterial()).translateY(2))
  },
  () => {
    const batch = new THREE.BatchedMesh(2, 4, 6, new GlassMaterial())
    const geometry = batch.addGeometry(new THREE.PlaneGeometry(0.5, 0.4))
    for (const x of [0, 1]) batch.setMatrixAt(batch.addInstance(geometry), new THREE.Matrix4().setPosition(x, 0, 0))
    return group(30, batch)
  },
  () => {
    const plinth = new THREE.Mesh(new THREE.BoxGeometry(), new THREE.MeshBasicMaterial()).translateY(-0.7)
    const derelict = new GlassPane({ width: 0.6, height: 0.5, damage: 0.3 }).translateX(2)
    return group(
      40,
      plinth,
      new THREE.Mesh(new THREE.BoxGeometry(0.4, 0.4, 0.4), new GlassMaterial({ hitPoints: 2 })),
      derelict,
    )
  },
]

export class Player {
  scene = new THREE.Scene()
  world = GlassWorld.of(this.scene)
  chunks = []

  /** @param send Is given the text of each message. */
  constructor(seed, send) {
    this.random = new Random(seed)
    this.world.addEventListener('change', ({ message }) => send(JSON.stringify(message)))
    const first = this.pick([...CHUNKS.keys()])
    for (const i of CHUNKS.keys()) if (this.random.chance(0.8)) this.stream((first + i) % CHUNKS.length)
  }

  pick(list) {
    return list[Math.floor(this.random.between(0, list.length))]
  }

  /** Takes a chunk out, or brings it in: the one that it had, or a new one. */
  stream(index) {
    const chunk = this.chunks[index]
    if (chunk?.parent) return void chunk.removeFromParent()
    this.chunks[index] = chunk && this.random.chance(0.5) ? chunk : CHUNKS[index]()
    this.scene.add(this.chunks[index])
    if (this.random.chance(0.5)) makeBreakable(this.chunks[index])
  }

  act() {
    const { random, world, scene } = this
    const pane = this.pick(world.panes)
    if (!pane || random.chance(0.15)) return this.stream(this.pick([...CHUNKS.keys()]))
    const { min, max } = pane.frame.sheet.bounds
    const target = pane.frame.sheetToWorld(random.between(min.x, max.x), random.between(min.y, max.y))
    const direction = new THREE.Vector3(random.between(-0.5, 0.5), 0, random.sign()).normalize()
    const before = target.clone().sub(direction)
    const hit = () =>
      pane.hit(target, { kind: this.pick(['bullet', 'stone', 'blunt']), strength: random.between(0.1, 1) })
    const shot = () => shoot(new THREE.Raycaster(before, direction), scene)
    const rare = [() => world.reset(), () => pane.isCracked && pane.reset({ thickness: random.between(0.003, 0.01) })]
    const near = () => target.clone().add(new THREE.Vector3(random.between(-0.2, 0.2), random.between(-0.2, 0.2), 0))
    const commands = [
      () => pane.shatter(),
      () => pane.knockOut(new THREE.Sphere(target, random.between(0.02, 0.2))),
      () => pane.cut([target, near(), near(), target]),
      () => pane.press(target, 300, random.between(0, 1)),
      () => pane.healOver(0.1),
      () => sweep(new THREE.Sphere(before, 0.1), direction.clone().multiplyScalar(9), scene, { mass: 3, seconds: 0.2 }),
    ]
    const command = () => this.pick(commands)()
    const deeds = [
      hit,
      hit,
      hit,
      shot,
      shot,
      command,
      command,
      command,
      () => blast(before, 1.5, scene),
      () => pane.reset(),
    ]
    this.pick(random.chance(0.04) ? rare : deeds)()
    if (random.chance(0.3)) world.update(0.01)
  }

  /** With every chunk in: the cracks and fallen shards of each damaged pane, and how it lies on its mesh. */
  glass() {
    for (const i of CHUNKS.keys()) if (!this.chunks[i]?.parent) this.stream(i)
    const entries = this.world.panes
      .filter(({ isCracked }) => isCracked)
      .map(({ id, network, frame }) => {
        // Loaded glass whose cracks have not been drawn would only hand its save back.
        network.fracture.damage.catchUp()
        return [id, `${network.toJSON().checksum} ${frame.fromSheet.elements.join()}`]
      })
    return Object.fromEntries(entries)
  }
}

/** Four players, of whom two join late, over a network that delays, reorders and repeats. Returns the glass of each. */
export function playMatch(seed, turns) {
  const random = new Random(seed)
  const players = []
  const post = []
  const heard = []
  const deliver = (to, text) => {
    do post.push({ to, text, due: turn + random.between(0, 25) })
    while (random.chance(0.2))
  }
  const join = () => {
    const player = new Player(random.seed(), (text) => {
      heard.push(text)
      for (const other of players) deliver(other, text)
    })
    const host = players[0]
    players.push(player)
    return { player, host }
  }
  let turn = 0
  join()
  join()
  for (; turn < turns; turn++) {
    if (turn === turns / 4 || turn === turns / 2) {
      const { player, host } = join()
      const save = JSON.stringify(host.world)
      if (players.length === 3) player.world.load(save)
      else deliver(player, save)
      // What is still on its way to the host is not in the save, and some that it has had comes again.
      const missed = post.filter(({ to }) => to === host).map(({ text }) => text)
      for (const text of [...missed, ...heard.slice(-5)]) deliver(player, text)
    }
    players[Math.floor(random.between(0, players.length))].act()
    post.sort((a, b) => a.due - b.due)
    while (post[0]?.due <= turn || (turn === turns - 1 && post.length > 0)) {
      const { to, text } = post.shift()
      to.world.apply(text)
    }
  }
  return players.map((player) => player.glass())
}

const TURNS_ONLINE = 60
/** In milliseconds. */
const TURN = 15

/**
 * Plays with one other player through the manual's client, and returns its glass once both have finished. Each starts
 * before it is connected, and shoots a flag of its own when it is ready and when it is done.
 */
export async function playOver({ code, seed }, Socket = WebSocket) {
  const player = new Player(seed, () => {})
  const { scene } = player
  const pause = () => new Promise((resolve) => setTimeout(resolve, TURN))
  for (let turn = 0; turn < 10; turn++) player.act()
  const socket = new Function('GlassWorld', 'scene', 'WebSocket', `${code}; return socket`)(GlassWorld, scene, Socket)
  const heard = new Set()
  // Not from `hit`, which a mend made at once would silence.
  socket.addEventListener('message', ({ data }) => heard.add(JSON.parse(data).userData))
  let signals = 0
  // A new flag each time, taken down at once, so that no player breaks it first.
  const signal = (userData) => {
    const flag = new GlassPane().translateX(signals++).translateY(100 + seed)
    scene.add(flag)
    flag.hit(flag.position, { hold: true, reach: 0, userData })
    scene.remove(flag)
  }
  // The other may not be there yet, so each repeats itself until it is heard.
  while (!heard.has('ready') && !heard.has('done')) {
    signal('ready')
    await new Promise((resolve) => setTimeout(resolve, 20 * TURN))
  }
  signal('ready')
  for (let turn = 0; turn < TURNS_ONLINE; turn++) {
    player.act()
    await pause()
  }
  signal('done')
  while (!heard.has('done')) await pause()
  // Either may have ended by mending everything.
  for (const pane of player.world.panes) pane.hit(pane.toWorld(0.02 * seed, 0), { hold: true })
  signal('last')
  while (!heard.has('last')) await pause()
  socket.close()
  return player.glass()
}

/** The glass of a player who hears some messages, the last first. */
export function hearBackwards(messages) {
  const player = new Player(0, () => {})
  for (const message of messages.toReversed()) player.world.apply(message)
  return player.glass()
}
