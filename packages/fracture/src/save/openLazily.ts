import type { Damage } from '../Damage.js'
import { Fracture } from '../Fracture.js'
import { drawCracks, restoreDamage, unread } from './damage.js'
import { type FractureJSON, readSave } from './envelope.js'

/** Before this version, a save that has been through a store may have had no check. */
const VOUCHED_FROM = 4

/** As `Fracture.fromJSON`, but where the checksum vouches for the cracks, they are drawn only once they are needed. */
export const openLazily = (json: FractureJSON): Fracture =>
  readSave(json, (save) => {
    const draw = save.version >= VOUCHED_FROM ? drawLater : drawCracks
    return new Fracture(save.options, (damage) => draw(restoreDamage(damage, save), save))
  })

function drawLater(damage: Damage, save: FractureJSON): void {
  unread.set(damage, save)
  damage.defer(() => {
    unread.delete(damage)
    try {
      drawCracks(damage, save)
    } catch (cause) {
      // Only a save that was forged, checksum and all, gets here. By now an error would stop a frame.
      console.error(`three-shatter: a pane's save was loaded only in part: ${(cause as Error).message}`)
    }
  })
}
