import { type CrackNetwork } from 'three-shatter'
import { indexLoad } from '#glass'

export const DEBUG_VIEWS = ['none', 'segments', 'shards', 'index load'] as const

/** A flat drawing of the glass that was struck last. */
export class DebugView {
  view: (typeof DEBUG_VIEWS)[number] = 'none'
  readonly #canvas = document.querySelector<HTMLCanvasElement>('#debug')!
  #drawn: unknown[] = []

  update(network: CrackNetwork | null): void {
    const state = [this.view, network, network?.revision]
    if (state.every((part, i) => part === this.#drawn[i])) return
    this.#drawn = state
    this.#canvas.hidden = this.view === 'none' || !network
    if (network && !this.#canvas.hidden) this.#draw(network)
  }

  #draw(network: CrackNetwork): void {
    const { fracture } = network
    const { minX, minY, maxX, maxY } = fracture.bounds
    const scale = 420 / Math.max(maxX - minX, maxY - minY)
    const context = Object.assign(this.#canvas, {
      width: (maxX - minX) * scale,
      height: (maxY - minY) * scale,
    }).getContext('2d')!
    const pathOf = (rings: number[][]) => new Path2D(rings.map((ring) => `M${ring.join(' ')}`).join(''))
    context.setTransform(scale, 0, 0, -scale, -minX * scale, maxY * scale)
    context.lineWidth = 1 / scale
    if (this.view === 'segments') {
      for (const { points, kind, ply } of fracture.cracks) {
        context.strokeStyle = ply > 0 ? '#667' : kind === 'radial' ? '#fff' : kind === 'branch' ? '#fc6' : '#6cf'
        context.stroke(pathOf([points]))
      }
    } else if (this.view === 'shards') {
      for (const { id, outline, holes, attached } of fracture.shards) {
        context.fillStyle = `hsl(${id * 137} 55% ${attached ? 60 : 16}%)`
        context.fill(pathOf([outline, ...holes]))
      }
    } else {
      for (const { x, y, width, height, segments } of indexLoad(network).leaves) {
        context.fillStyle = `hsl(${220 - 9 * segments.length} 90% ${segments.length > 0 ? 50 : 10}%)`
        context.fillRect(x, y, width, height)
      }
    }
  }
}
