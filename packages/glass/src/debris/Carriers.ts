import { Matrix4, type Scene } from 'three'
import type { Anchor } from '../level/Anchor.js'
import { CARRIER } from '../records/debrisLayouts.js'
import { Texels } from '../records/Texels.js'
import { claim } from './PiecePool.js'

const matrix = /* @__PURE__ */ new Matrix4()

/** A `CARRIER` record for each anchor that some burst's pieces lie on. */
export class Carriers {
  readonly texels = new Texels()
  readonly #free: number[] = []
  readonly #written: Matrix4[] = []

  /** Returns a slot. */
  take(): number {
    const slot = this.#free.pop() ?? this.#written.length
    claim(this.texels, slot, CARRIER.size)
    this.#written[slot] = new Matrix4().multiplyScalar(NaN)
    return slot
  }

  release(slot: number): void {
    this.#free.push(slot)
  }

  follow(slot: number, anchor: Anchor, scene: Scene | null): void {
    if (anchor.carry(scene, matrix).equals(this.#written[slot])) return
    const { elements: e } = this.#written[slot].copy(matrix)
    const address = claim(this.texels, slot, CARRIER.size)
    this.texels.setVec4(address, CARRIER.toX, e[0], e[4], e[8], e[12])
    this.texels.setVec4(address, CARRIER.toY, e[1], e[5], e[9], e[13])
    this.texels.setVec4(address, CARRIER.toZ, e[2], e[6], e[10], e[14])
  }
}
