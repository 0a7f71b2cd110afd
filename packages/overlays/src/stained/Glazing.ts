import type { Fracture, MosaicLayout } from '#fracture'
import type { CrackNetwork } from '#glass'

/**
 * Keeps a network in the lead that its effect asks for. A change of lead mends the glass. Damage that
 * arrives with other lead, as a save may, keeps it until the glass is mended.
 */
export class Glazing {
  #layout: MosaicLayout | null = null
  #fracture: Fracture | null = null

  /** @param layout The same object for as long as the lead is the same. */
  follow(network: CrackNetwork, layout: MosaicLayout | null): void {
    const { fracture } = network
    const isSameGlass = fracture === this.#fracture
    if (layout === this.#layout && isSameGlass) return
    const hasOpinion = layout !== null || this.#layout !== null
    this.#layout = layout
    this.#fracture = fracture
    if (!hasOpinion || (fracture.impacts.length > 0 && !isSameGlass)) return
    if (JSON.stringify(fracture.damage.mosaic?.layout ?? null) === JSON.stringify(layout)) return
    network.reset(layout ? { mosaic: layout, glass: 'annealed' } : { mosaic: null })
    this.#fracture = network.fracture
  }
}
