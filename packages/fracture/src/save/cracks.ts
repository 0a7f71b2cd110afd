// The cracks of a pane as a list of integers. docs/saves.md gives the layout.
import type { Cracked } from '../Cracked.js'
import { NONE } from '../graph/HalfEdges.js'
import { limits } from '../limits.js'
import { CRACK_KINDS, type CrackKind, GLAZIER, type Ply, type Source, WIDTH_STEPS } from '../Ply.js'

const WIDTHS = WIDTH_STEPS + 1
const TOO_SHORT = 'its cracks end too soon'

/** Codes one axis of a run of points: in grains from the last point where that is exact, and else in units. */
class Axis {
  #last = 0

  constructor(private readonly grain: number) {}

  encode(units: number): number {
    const offset = units - this.#last
    this.#remember(units)
    return offset % this.grain === 0 ? (2 * offset) / this.grain : 2 * offset + 1
  }

  decode(code: number): number {
    const units = this.#last + (code & 1 ? (code - 1) / 2 : (code / 2) * this.grain)
    this.#remember(units)
    return units
  }

  #remember(units: number): void {
    this.#last = Math.round(units / this.grain) * this.grain
  }
}

export function writeCracks({ plies, impacts, outline }: Omit<Cracked, 'shards'>, firstImpact = 0): number[] {
  const [x, y] = [new Axis(outline.lattice.grain), new Axis(outline.lattice.grain)]
  const codes: number[] = []
  const written = plies.map(() => 0)
  for (const { index } of [GLAZIER, ...impacts.slice(firstImpact)]) {
    plies.forEach(({ cracks, course, graph }, depth) => {
      while (cracks[written[depth]]?.impact < index) written[depth]++
      for (; cracks[written[depth]]?.impact === index; written[depth]++) {
        const { kind, start, count, startWidth, endWidth } = cracks[written[depth]]
        codes.push(
          count,
          CRACK_KINDS.indexOf(kind),
          Math.round(startWidth * WIDTH_STEPS) * WIDTHS + Math.round(endWidth * WIDTH_STEPS),
        )
        for (let i = start; i < start + count; i++)
          codes.push(x.encode(graph.x[course[i]]), y.encode(graph.y[course[i]]))
      }
      codes.push(0)
    })
  }
  return codes
}

/**
 * Draws the cracks again on an unbroken pane whose impacts are already listed.
 * @param strict Whether a step that cannot be taken is an error, or just ends its crack.
 */
export function replayCracks(damage: Cracked, codes: readonly number[], strict: boolean): void {
  const [x, y] = [new Axis(damage.outline.lattice.grain), new Axis(damage.outline.lattice.grain)]
  let at = 0
  let points = 0
  const read = () => {
    if (at === codes.length) throw new Error(TOO_SHORT)
    return codes[at++]
  }
  const replay = (ply: Ply, impact: Source, count: number) => {
    const kind = CRACK_KINDS[read()] as CrackKind | undefined
    const widths = read()
    if (!kind || (kind === 'lead') !== (impact === GLAZIER) || count < 0 || widths < 0 || widths >= WIDTHS * WIDTHS)
      throw new Error('a crack has no valid kind, length or width')
    if ((points += count) > limits.savePoints) throw new Error(`it has more than ${limits.savePoints} crack points`)
    if (at + 2 * count > codes.length) throw new Error(TOO_SHORT)
    const began = ply.begin(kind, impact, x.decode(read()), y.decode(read()))
    let isWhole = began
    for (let i = 1; i < count; i++) {
      const [toX, toY] = [x.decode(read()), y.decode(read())]
      isWhole &&= ply.step(toX, toY) !== 'stuck'
    }
    if (began) ply.end(Math.floor(widths / WIDTHS) / WIDTH_STEPS, (widths % WIDTHS) / WIDTH_STEPS)
    if (strict && !isWhole) throw new Error('a crack crosses another or leaves the pane')
  }

  for (const impact of [GLAZIER, ...damage.impacts]) {
    try {
      for (const ply of damage.plies) for (let count = read(); count !== 0; count = read()) replay(ply, impact, count)
    } finally {
      // Whatever was drawn still bounds shards.
      damage.shards.update(impact.index)
    }
  }
  if (at < codes.length) throw new Error('it has cracks that belong to no impact')
}

/** Every shard once, in an order that follows from the cracks alone: left then right of each edge, crack by crack. */
export function shardsInOrder({ plies: [{ cracks, graph }] }: Cracked): number[] {
  const order = new Set<number>()
  for (const { first } of cracks) {
    for (let edge = first; edge !== NONE; edge = graph.onward[edge])
      order.add(graph.face[2 * edge]).add(graph.face[2 * edge + 1])
  }
  return [...order.add(0)]
}
