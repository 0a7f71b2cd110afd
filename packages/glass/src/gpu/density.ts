import { clamp } from '#fracture'
import { LOST, type PackedCracks, SEGMENT_SIZE } from './PackedCracks.js'

/** Texels along each side of a density map. */
export const DENSITY_SIZE = 256
/** The value that one full-width crack leaves in the texels it crosses. crackLookup.glsl undoes it. */
const PER_CRACK = 64

/** Draws how much crack there is about each point of the pane: all that can be seen of it from far away. */
export function drawDensity(packed: PackedCracks, map: Uint8ClampedArray): void {
  const { bounds, impacts } = packed.network.fracture
  const { floats, words } = packed.texels
  const scaleX = DENSITY_SIZE / (bounds.maxX - bounds.minX)
  const scaleY = DENSITY_SIZE / (bounds.maxY - bounds.minY)
  const perMetre = PER_CRACK * Math.sqrt(scaleX * scaleY)
  const last = DENSITY_SIZE - 1.001
  const splat = (x: number, y: number, amount: number) => {
    const u = clamp((x - bounds.minX) * scaleX - 0.5, 0, last)
    const v = clamp((y - bounds.minY) * scaleY - 0.5, 0, last)
    const at = (v | 0) * DENSITY_SIZE + (u | 0)
    const right = u - (u | 0)
    const above = (v - (v | 0)) * amount
    map[at] += (amount - above) * (1 - right)
    map[at + 1] += (amount - above) * right
    map[at + DENSITY_SIZE] += above * (1 - right)
    map[at + DENSITY_SIZE + 1] += above * right
  }

  map.fill(0)
  for (let i = 0; i < packed.segmentCount; i++) {
    const at = 4 * (packed.segmentsAt + SEGMENT_SIZE * i)
    // A crack between two shards that fall would hang in the hole.
    if (words[at + 10] === 0 || words[at + 7] >> 24 === LOST) continue
    const dx = floats[at + 2] - floats[at]
    const dy = floats[at + 3] - floats[at + 1]
    const steps = Math.ceil(Math.max(Math.abs(dx) * scaleX, Math.abs(dy) * scaleY))
    const gape = ((words[at + 7] & 255) + ((words[at + 7] >> 8) & 255)) / 508
    const amount = (Math.sqrt(dx * dx + dy * dy) * perMetre * (0.25 + 0.75 * gape)) / steps
    for (let step = 0.5; step < steps; step++)
      splat(floats[at] + (dx * step) / steps, floats[at + 1] + (dy * step) / steps, amount)
  }

  for (const { x, y, crater, index } of impacts) {
    if (packed.isCraterLost(index)) continue
    const radius = crater * 0.7
    const [across, up] = [Math.ceil(radius * scaleX), Math.ceil(radius * scaleY)]
    const amount = 255 * ((radius * scaleX) / across) * ((radius * scaleY) / up)
    for (let i = 0.5 - across; i < across; i++) {
      for (let j = 0.5 - up; j < up; j++) {
        if ((i / across) ** 2 + (j / up) ** 2 < 1) splat(x + (radius * i) / across, y + (radius * j) / up, amount)
      }
    }
  }
}
