import { CrackNetwork } from 'three-shatter'
import { indexLoad } from '#glass'
import { expect, test } from 'vitest'
import { CENTRE_X, CENTRE_Y } from '../../packages/glass/src/gpu/Leaves.js'
import { randomSequence } from '../support/sequences.js'

test('each leaf of the index names the face at its centre (seeds 0 to 99)', () => {
  let [checked, wrong] = [0, 0]
  for (let seed = 0; seed < 100; seed++) {
    const network = CrackNetwork.fromJSON(randomSequence(seed).toJSON())
    const { minX, maxX } = network.fracture.bounds
    // Records are single precision, as is the mesh that a pane is drawn on.
    if (Math.abs(minX) > 10 * (maxX - minX) || maxX > 100) continue
    const [ply] = network.fracture.damage.plies
    for (const { x, y, width, height, face } of indexLoad(network).leaves) {
      checked++
      if (face !== Math.max(ply.faceAt(x + width * CENTRE_X, y + height * CENTRE_Y), -1)) wrong++
    }
  }
  expect([checked > 30_000, wrong]).toEqual([true, 0])
})
