import type { Mesh, WebGLRenderer } from 'three'
import type { MeshGlass } from '../panes/MeshGlass.js'
import { meshGlassOf, worldOf } from './GlassWorld.js'
import { writeRecords } from './Schedule.js'
import { WorldClock } from './WorldClock.js'

/** For glass that is drawn though it is in no scene, and so has no world. */
let looseClock: WorldClock | undefined

/** Readies the glass of a mesh to be drawn. It sends no event. */
export function prepareToDraw(mesh: Mesh, renderer: WebGLRenderer): MeshGlass {
  const glass = meshGlassOf(mesh)
  const world = worldOf(mesh)
  glass.follow()
  glass.layLead()
  if (world) world.prepareToDraw(glass, renderer)
  else prepareLoose(glass)
  glass.isDrawn = true
  return glass
}

function prepareLoose(glass: MeshGlass): void {
  looseClock ??= new WorldClock()
  looseClock.tick(1)
  glass.clock = looseClock
  for (const { networkShown } of glass.shown) if (networkShown) writeRecords(networkShown)
}
