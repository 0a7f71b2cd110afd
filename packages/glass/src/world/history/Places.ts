import { type Mesh, Vector3 } from 'three'
import type { Identity } from '../../panes/ids.js'
import { hasInstance } from '../../scene/placement.js'

/** A mesh, or one instance of it. */
export interface Listing {
  readonly identity: Identity
  readonly mesh: WeakRef<Mesh>
  readonly instance: number
}

/** Where some glass is at one moment, by its name. Each name is looked at once, however often it is asked for. */
export class Places {
  readonly #known = new Map<string, { readonly listing: Listing; readonly place: Vector3 }[]>()

  constructor(private readonly byName: ReadonlyMap<string, readonly Listing[]>) {}

  /** The glass of a name that is within some metres of a point, how far each is, and whether it has left its first place. */
  near(name: string, centre: Vector3, radius: number) {
    if (!this.byName.has(name)) return []
    if (!this.#known.has(name)) this.#known.set(name, this.byName.get(name)!.flatMap(placed))
    return this.#known
      .get(name)!
      .filter(({ place }) => place.distanceToSquared(centre) <= radius * radius)
      .map(({ listing, place }) => ({
        listing,
        distance: place.distanceTo(centre),
        hasMoved: !place.equals(listing.identity.home!),
      }))
  }
}

function placed(listing: Listing) {
  const { identity, instance } = listing
  const mesh = listing.mesh.deref()
  if (!mesh || !identity.home || !hasInstance(mesh, instance)) return []
  return { listing, place: identity.placeOf(mesh, instance, new Vector3()) }
}
