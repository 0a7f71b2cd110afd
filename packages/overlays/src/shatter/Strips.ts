import { type CrackRecords, drawSpans, IMPACT, SEGMENT, SEGMENT_LOST } from '#glass'
import { createLayerGeometry } from '../layer.js'
import { STRAIGHT } from '../ScreenRecords.js'
import type { ShatterLook } from './options.js'

/** Beside a crack that gapes less, the strained zone is no wider than the line that covers it. */
export const HALO_GAPE = 0.4
/** In CSS pixels. A strip is shaded at its corners, so a longer one would lose the changes along its crack. */
const LONGEST = 22
export const QUAD_CORNERS = 6

/**
 * The strips along a network's cracks. Once a hit's cracks have stopped growing, each run of segments that is nearly
 * straight is one strip, from the first one's start to the last one's end.
 */
export class Strips {
  readonly cracks = createLayerGeometry()
  readonly halo = createLayerGeometry()
  /** How many impacts had stopped growing when the strips were made. */
  settled = NaN
  /** Where each impact's strips start in the index of the cracks, and last, where they all end. */
  readonly starts: number[] = []
  #hasBackPly = true
  #isHealing = false

  /** @param time In seconds from the epoch. @param pixel In metres. */
  update(records: CrackRecords, hasChanged: boolean, time: number, pixel: number, look: ShatterLook): void {
    const [hasBackPly, isHealing] = [look.quality === 'desktop', look.heal > 0]
    const { impacts, texels, segments } = records
    let settled = 0
    while (settled < impacts.length && texels.float(impacts[settled].address, IMPACT.endTime) <= time) settled++
    if (!hasChanged && settled === this.settled && hasBackPly === this.#hasBackPly && isHealing === this.#isHealing)
      return
    this.settled = settled
    this.#hasBackPly = hasBackPly
    this.#isHealing = isHealing

    // A crack may have healed back to any of its segments.
    const growing = isHealing ? 0 : (impacts[settled]?.address ?? Infinity)
    const plies = segments.slice(0, hasBackPly ? 2 : 1).map((writer) => writer.inOrder())
    const gapes = (segment: number) =>
      Math.max(texels.share(segment, SEGMENT.gape), texels.share(segment, SEGMENT.gape, 1)) > HALO_GAPE
    const spans = plies.map((ply) => spansOf(records, ply, growing, pixel, false))
    drawSpans(this.cracks, this.#byImpact(records, spans))
    drawSpans(this.halo, spansOf(records, plies[0].filter(gapes), growing, pixel, true))
  }

  /** How many strips a run of impacts has. */
  countOf(from: number, to: number): number {
    return (this.starts[to] - this.starts[from]) / QUAD_CORNERS
  }

  /** Merges the spans of the plies, each of which has them in the order of their impacts. */
  #byImpact({ impacts, texels }: CrackRecords, plies: readonly number[][]): number[] {
    const merged: number[] = []
    const taken = plies.map(() => 0)
    this.starts.length = 0
    this.starts.push(0)
    for (const { address } of impacts) {
      plies.forEach((spans, ply) => {
        while (taken[ply] < spans.length && texels.uint(spans[taken[ply]], SEGMENT.impact) <= address)
          merged.push(spans[taken[ply]++], spans[taken[ply]++])
      })
      this.starts.push((QUAD_CORNERS * merged.length) / 2)
    }
    return merged
  }
}

/** The first and the last segment of each strip. Impacts from the address `growing` on keep a strip to a segment. */
function spansOf(
  { texels }: CrackRecords,
  segments: readonly number[],
  growing: number,
  pixel: number,
  showsShards: boolean,
): number[] {
  const same = (a: number, b: number, field: typeof SEGMENT.left) => texels.uint(a, field) === texels.uint(b, field)
  const follows = (a: number, b: number) =>
    texels.float(a, SEGMENT.end) === texels.float(b, SEGMENT.start) &&
    texels.float(a, SEGMENT.end, 1) === texels.float(b, SEGMENT.start, 1) &&
    same(a, b, SEGMENT.impact) &&
    texels.tag(a, SEGMENT.role) === texels.tag(b, SEGMENT.role) &&
    (!(showsShards || texels.tag(a, SEGMENT.role) === SEGMENT_LOST) ||
      (same(a, b, SEGMENT.left) && same(a, b, SEGMENT.right)))
  const isStraight = (first: number, last: number) => {
    const x = texels.float(segments[first], SEGMENT.start)
    const y = texels.float(segments[first], SEGMENT.start, 1)
    const dx = texels.float(segments[last], SEGMENT.end) - x
    const dy = texels.float(segments[last], SEGMENT.end, 1) - y
    const span = Math.sqrt(dx * dx + dy * dy)
    for (let i = first; i < last; i++) {
      const aside =
        dx * (texels.float(segments[i], SEGMENT.end, 1) - y) - dy * (texels.float(segments[i], SEGMENT.end) - x)
      if (Math.abs(aside) > STRAIGHT * pixel * span) return false
    }
    return span <= LONGEST * pixel
  }
  const spans: number[] = []
  for (let first = 0, last = 0; first < segments.length; first = ++last) {
    const mayJoin = texels.uint(segments[first], SEGMENT.impact) < growing
    while (
      mayJoin &&
      last + 1 < segments.length &&
      follows(segments[last], segments[last + 1]) &&
      isStraight(first, last + 1)
    )
      last++
    spans.push(segments[first], segments[last])
  }
  return spans
}
