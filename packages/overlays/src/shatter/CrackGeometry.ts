import { type CrackNetwork, drawTheseQuads } from '#glass'
import { createLayerGeometry } from '../layer.js'
import type { Screen } from '../Screen.js'
import { ScreenRecords } from '../ScreenRecords.js'
import type { ShatterLook } from './options.js'
import { fillShards } from './shardGeometry.js'
import { Strips } from './Strips.js'

/** A network on the screen: shards as polygons, cracks as strips, craters as quads. A quad's number is its record's address. */
export class CrackGeometry extends ScreenRecords {
  readonly shards = createLayerGeometry()
  readonly dice = createLayerGeometry()
  readonly craters = createLayerGeometry()
  readonly strips = new Strips()
  /** The index of the shards starts with this many corners of the whole pane. */
  paneCorners = 0

  /** Catches up with a network. */
  follow(network: CrackNetwork, { device, height }: Screen, look: ShatterLook): void {
    const pixel = roundedPixel((2 * network.block.frame.w) / height)
    const hasChanged = this.update(device, network, pixel)
    const { damage, impacts } = this.records
    this.strips.update(this.records, hasChanged, network.time - network.epoch, pixel, look)
    if (!hasChanged) return

    this.paneCorners = fillShards(this.shards, this, 1)
    if (damage.dice) this.dice.drawRange.start = fillShards(this.dice, this, 0)
    drawTheseQuads(
      this.craters,
      impacts.map(({ address }) => address),
    )
  }
}

/** Metres to a CSS pixel, to the nearest power of two, so that glass whose scale is tweened is seldom simplified afresh. */
const roundedPixel = (metres: number) => 2 ** Math.floor(Math.log2(metres) + 0.5)
