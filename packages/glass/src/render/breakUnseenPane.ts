import { BoxGeometry, type Material, Mesh, PlaneGeometry, Scene } from 'three'
import type { Exercise } from '../gpu/WarmUp.js'
import { GlassWorld, meshGlassOf } from '../world/GlassWorld.js'

/** In metres across the pane. */
const PLACES = [0, -0.6, 0.6]
/** In seconds: until its first shards leave, and until they land. */
const STEPS = [0.05, 0.6]

/** Runs the scripts of a hit on a pane that nobody sees, so that the player's first shot finds them optimised. */
export function* breakUnseenPane(Glass: new () => Material): Exercise {
  yield
  const mesh = new Mesh(new PlaneGeometry(2, 1), new Glass())
  const world = GlassWorld.of(new Scene().add(mesh, new Mesh(new BoxGeometry(4, 1, 4)).translateY(-1)))
  const glass = meshGlassOf(mesh)
  const [pane] = glass.panesOf(0)
  // So that its records are written too.
  glass.isDrawn = true
  for (const x of PLACES) {
    yield void pane.hit({ x, y: 0, z: 0 })?.lostArea
    for (const seconds of STEPS) yield world.update(seconds)
  }
}
