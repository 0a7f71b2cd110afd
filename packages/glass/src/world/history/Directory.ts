import { type Mesh, type Scene, Vector3 } from 'three'
import { attempt, FitError } from '../../fit/FitError.js'
import { hasPlaces, Identity, isParked, namedIn, roundedPlace, splitId } from '../../panes/ids.js'
import { MeshGlass } from '../../panes/MeshGlass.js'
import type { Pane } from '../../panes/Pane.js'
import { pathOf } from '../../panes/paths.js'
import { hasInstance, isBatched, sceneOf } from '../../scene/placement.js'
import type { History } from './History.js'
import type { Address } from './messages.js'
import { type Listing, Places } from './Places.js'

/** What stands before the id of a pane in version 1 of a world's save. */
export const OLD_ID = 'path '
/** Places within this many metres are the same. */
const SAME_PLACE = 0.005
/** Glass that is moving is at most this many metres from where a message says. */
const FURTHEST = 3
/** So few listings are not worth clearing out. */
const FEW = 1024

export const NO_SUCH_PANE = 'the scene has no such pane'

const place = /* @__PURE__ */ new Vector3()

/** A name that no other world has. */
export const randomName = (): string => crypto.getRandomValues(new Uint32Array(1))[0].toString(36)

/** That of a pane that is absent. */
export const lastAddressOf = ({ id, place }: History): Address => ({
  pane: id,
  ...(place && { near: [...place, SAME_PLACE] }),
})

/** Finds the panes of a scene by their ids, whether or not they have been fitted. It keeps none that has left. */
export class Directory {
  #listings = new Map<Identity, Listing>()
  #byId = new Map<string, Listing[]>()
  #byName = new Map<string, Listing[]>()
  readonly #parked = new Map<Mesh, number[]>()
  #byPath = new Map<string, WeakRef<Mesh>>()
  /** How many listings were left when those of glass that had gone were last cleared out. */
  #liveCount = FEW

  constructor(
    private readonly scene: Scene,
    private readonly glassOf: (mesh: Mesh) => MeshGlass,
  ) {}

  /** Lists a mesh of the scene, which settles its id. */
  add(mesh: Mesh): Listing[] {
    if (this.#listings.size > 2 * this.#liveCount) this.#clearOut()
    const reference = new WeakRef(mesh)
    this.#byPath.set(pathOf(mesh), reference)
    // It tells of instances that are added later.
    if (isBatched(mesh)) this.glassOf(mesh).keepHooked()
    this.#parked.delete(mesh)
    return namedIn(mesh).flatMap((instance) => {
      const identity = Identity.of(mesh, instance)
      if (isParked(mesh, instance)) addTo(this.#parked, mesh, instance)
      if (identity !== Identity.settled(mesh, instance)) return []
      return this.#listings.get(identity) ?? this.#list({ identity, mesh: reference, instance })
    })
  }

  /** Whether it lists all of a mesh. */
  has(mesh: Mesh): boolean {
    return namedIn(mesh).every((instance) => this.#listings.has(Identity.settled(mesh, instance)!))
  }

  /**
   * Calls back with each mesh of which some glass was scaled to nothing, and no longer is.
   * @param isWanted If it is not, this only lets go of those that have left.
   */
  checkParked(isWanted: boolean, onUnparked: (mesh: Mesh) => void): void {
    if (this.#parked.size === 0) return
    for (const [mesh, instances] of this.#parked) {
      if (sceneOf(mesh) !== this.scene) this.#parked.delete(mesh)
      else if (isWanted) {
        mesh.updateWorldMatrix(true, false)
        if (instances.some((instance) => hasInstance(mesh, instance) && !isParked(mesh, instance))) onUnparked(mesh)
      }
    }
  }

  /** Those of all the glass that it lists. */
  places(): Places {
    return new Places(this.#byName)
  }

  /** Makes sure that no other glass has a pane's id, before damage is kept under it. */
  claim({ mesh, instance }: Pane): void {
    const identity = Identity.of(mesh, instance)
    if (!this.#listings.has(identity)) this.add(mesh)
    if (!this.#listings.has(identity)) return
    const rivals = this.#under(this.#byId, identity.id).filter((listing) => listing.identity !== identity)
    if (rivals.some((rival) => rival.identity.isUsed || !identity.isUsed)) {
      console.warn(`three-shatter: ${describeTwins(identity.key)}. Other players and later saves cannot find them.`)
      identity.id = `${identity.key} (${randomName()})`
      this.#byId.set(identity.id, [this.#listings.get(identity)!])
    }
    identity.isUsed = true
  }

  /** The pane with an id, or why there is none. */
  find(id: string): Pane | string {
    if (id.startsWith(OLD_ID)) return this.#findByPath(id.slice(OLD_ID.length)) ?? NO_SUCH_PANE
    const { meshId, instance, sheet } = this.#byId.has(id) ? { meshId: id, instance: 0, sheet: 0 } : splitId(id)
    const listings = this.#under(this.#byId, meshId)
    const used = listings.filter(({ identity }) => identity.isUsed && identity.id === meshId)
    const [listing, ...others] = used.length > 0 ? used : listings
    if (others.length > 0) return describeTwins(meshId)
    return (listing?.identity.id === meshId && this.#paneOf(listing, instance, sheet)) || NO_SUCH_PANE
  }

  /**
   * The pane of the same name that is now where an address says, if just one is. It first stood elsewhere on this machine,
   * as a car does for a player who joins while it is under way.
   */
  findNear({ pane: id, near }: Address, among: Places): Pane | null {
    const { name, home, instance, sheet } = splitId(id)
    if (name === null) return null
    const [centre, radius] = near ? [new Vector3().fromArray(near), Math.min(near[3], FURTHEST)] : [home!, SAME_PLACE]
    // Glass that has never moved is no more than a neighbour of glass that is somewhere near.
    const found = among
      .near(name, centre, radius)
      .filter(({ listing, distance, hasMoved }) => (hasMoved || distance <= SAME_PLACE) && this.#isHere(listing))
    return found.length === 1 ? this.#paneOf(found[0].listing, instance, sheet) : null
  }

  /** Where a pane is, if it has left its first place. */
  placeOf({ mesh, instance }: Pane): number[] | undefined {
    const identity = Identity.of(mesh, instance)
    mesh.updateWorldMatrix(true, false)
    const hasMoved = identity.home && identity.placeOf(mesh, instance, place).distanceTo(identity.home) > SAME_PLACE / 2
    return hasMoved ? roundedPlace(place) : undefined
  }

  addressOf(pane: Pane, among = this.places()): Address {
    const at = this.placeOf(pane)
    if (!at) return { pane: pane.id }
    const identity = Identity.of(pane.mesh, pane.instance)
    const others = among
      .near(identity.name, new Vector3().fromArray(at), 2 * FURTHEST)
      .filter(({ listing }) => listing.identity !== identity && this.#isHere(listing))
    const room = others.reduce((least, { distance }) => Math.min(least, distance / 2), FURTHEST)
    return { pane: pane.id, near: [...at, Math.max(Number(room.toFixed(2)), SAME_PLACE)] }
  }

  #list(listing: Listing): Listing {
    const { identity } = listing
    this.#listings.set(identity, listing)
    for (const id of new Set([identity.key, identity.id])) addTo(this.#byId, id, listing)
    addTo(this.#byName, identity.name, listing)
    return listing
  }

  #under(index: ReadonlyMap<string, Listing[]>, key: string): Listing[] {
    return index.get(key)?.filter((listing) => this.#isHere(listing)) ?? []
  }

  #isHere({ identity, mesh: reference, instance }: Listing): boolean {
    const mesh = reference.deref()
    if (!mesh || sceneOf(mesh) !== this.scene || (hasPlaces(mesh) && !hasInstance(mesh, instance))) return false
    return Identity.settled(mesh, instance) === identity && MeshGlass.isOn(mesh) && !MeshGlass.find(mesh)?.isAttachment
  }

  #clearOut(): void {
    const live = [...this.#listings.values()].filter((listing) => this.#isHere(listing))
    this.#listings = new Map()
    this.#byId = new Map()
    this.#byName = new Map()
    this.#byPath = new Map([...this.#byPath].filter(([, mesh]) => mesh.deref()))
    for (const listing of live) this.#list(listing)
    this.#liveCount = Math.max(live.length, FEW)
  }

  #paneOf({ mesh: reference, instance }: Listing, instanceInId: number, sheet: number): Pane | null {
    const mesh = reference.deref()!
    return this.#sheetOf(mesh, hasPlaces(mesh) ? instance : instanceInId, sheet)
  }

  #findByPath(id: string): Pane | null {
    const { meshId, instance, sheet } = splitId(id)
    const mesh = this.#byPath.get(meshId)?.deref()
    return mesh && sceneOf(mesh) === this.scene && pathOf(mesh) === meshId ? this.#sheetOf(mesh, instance, sheet) : null
  }

  #sheetOf(mesh: Mesh, instance: number, sheet: number): Pane | null {
    const glass = this.glassOf(mesh)
    if (!hasInstance(mesh, instance) || !glass.isBreakable) return null
    const fitted = attempt(() => glass.instance(instance))
    return fitted instanceof FitError ? null : (fitted.panes.find((pane) => pane.sheetNumber === sheet) ?? null)
  }
}

export function addTo<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  if (!lists.get(key)?.push(item)) lists.set(key, [item])
}

const describeTwins = (id: string) =>
  `several panes have the id "${id}", and cannot be told apart: give each its own userData.glassId`
