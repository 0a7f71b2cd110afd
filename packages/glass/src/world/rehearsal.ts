// JavaScript is several times slower on its first runs. So once glass is being drawn, a pane that nobody sees is broken,
// a step in each render, and the player's first shot does not stall.
import { BoxGeometry, type Material, Mesh, PlaneGeometry, Scene } from 'three'
import { Leaves } from '../records/Leaves.js'
import { PaneRecords } from '../records/PaneRecords.js'
import { GlassWorld, meshGlassOf } from './GlassWorld.js'

/** In metres across the pane. */
const PLACES = [0, -0.6, 0.6]
/** In seconds: until its first shards leave, and until they land. */
const STEPS = [0.05, 0.6]
/** The first renders compile shaders. */
const BUSY_RENDERS = 3

let steps: Generator<void, void> | undefined
let lastRender = NaN

/** @param render How many renders have drawn glass. */
export function rehearse(render: number, Glass: new () => Material): void {
  if (render <= BUSY_RENDERS || render === lastRender) return
  lastRender = render
  steps ??= play(Glass)
  steps.next()
}

function* play(Glass: new () => Material): Generator<void, void> {
  const mesh = new Mesh(new PlaneGeometry(2, 1), new Glass())
  const world = GlassWorld.of(new Scene().add(mesh, new Mesh(new BoxGeometry(4, 1, 4)).translateY(-1)))
  const [pane] = meshGlassOf(mesh).panesOf(0)
  const records = new PaneRecords(pane.network)
  const leaves = new Leaves()
  for (const x of PLACES) {
    yield void pane.hit({ x, y: 0, z: 0 })?.lostArea
    yield void records.update(leaves)
    for (const seconds of STEPS) yield world.update(seconds)
  }
}
