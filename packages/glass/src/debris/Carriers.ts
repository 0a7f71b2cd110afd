import { Matrix4, type Scene } from 'three'
import type { Anchor } from '../level/Anchor.js'
import { CARRIER } from '../records/debrisLayouts.js'
import { Texels } from '../records/Texels.js'
import { claim } from './PiecePool.js'

interface Carrier {
  readonly slot: number
  readonly written: Matrix4
  /** The groups of pieces that lie on it. */
  users: number
}

/** A `CARRIER` record for each anchor that some pieces lie on. */
export class Carriers {
  readonly texels = new Texels()
  readonly #byAnchor = new Map<Anchor, Carrier>()
  readonly #free: number[] = []
  #scene: Scene | null = null

  /** Returns its slot. */
  take(anchor: Anchor): number {
    if (!this.#byAnchor.has(anchor)) {
      const slot = this.#free.pop() ?? this.texels.length / CARRIER.size
      claim(this.texels, slot, CARRIER.size)
      this.#byAnchor.set(anchor, { slot, written: new Matrix4().multiplyScalar(NaN), users: 0 })
    }
    const carrier = this.#byAnchor.get(anchor)!
    carrier.users++
    return carrier.slot
  }

  release(anchor: Anchor): void {
    const carrier = this.#byAnchor.get(anchor)!
    if (--carrier.users > 0) return
    this.#byAnchor.delete(anchor)
    this.#free.push(carrier.slot)
  }

  follow(scene: Scene): void {
    this.#scene = scene
    this.#byAnchor.forEach(this.#write)
    this.#scene = null
  }

  readonly #write = ({ slot, written }: Carrier, anchor: Anchor) => {
    if (anchor.follow(this.#scene).equals(written)) return
    const { elements: e } = written.copy(anchor.carry)
    const address = claim(this.texels, slot, CARRIER.size)
    this.texels.setVec4(address, CARRIER.toX, e[0], e[4], e[8], e[12])
    this.texels.setVec4(address, CARRIER.toY, e[1], e[5], e[9], e[13])
    this.texels.setVec4(address, CARRIER.toZ, e[2], e[6], e[10], e[14])
  }
}
