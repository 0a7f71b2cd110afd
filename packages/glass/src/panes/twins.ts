import { pick } from '#fracture'
import type { CrackNetworkOptions } from '../network/options.js'
import { MeshGlass } from './MeshGlass.js'
import { paneOptions } from './options.js'
import { ownersOf } from './owners.js'
import { Pane } from './Pane.js'
import { authoredOptions } from './resolve.js'

/** The panes that show a pane's network, which is most often just that one. */
export const twinsOf = (pane: Pane): Pane[] =>
  pane.networkIfMade ? ownersOf(pane.networkIfMade).filter((owner) => owner instanceof Pane) : [pane]

/** Gives them options of their own, which outrank all others. */
export function giveOptions(pane: Pane, options: CrackNetworkOptions): void {
  const own = pick(options, paneOptions(), ['framed', 'mosaic'])
  for (const { mesh, instance, index, material } of Object.keys(own).length > 0 ? twinsOf(pane) : [])
    MeshGlass.find(mesh)!.description.setForPane(instance, index, own, authoredOptions(mesh, material))
}
