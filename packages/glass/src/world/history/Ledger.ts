import type { Mesh, Object3D, Scene } from 'three'
import type { Holds, Impact } from '#fracture'
import { FRONT } from '../../network/actions.js'
import type { CrackNetwork } from '../../network/CrackNetwork.js'
import { isParked } from '../../panes/ids.js'
import { MeshGlass } from '../../panes/MeshGlass.js'
import type { Pane } from '../../panes/Pane.js'
import { twinsOf } from '../../panes/twins.js'
import { weather } from '../../panes/weather.js'
import { hasInstance, isBatched, sceneOf } from '../../scene/placement.js'
import { Checkpoints } from './Checkpoints.js'
import { addTo, Directory, lastAddressOf, NO_SUCH_PANE, OLD_ID, randomName } from './Directory.js'
import { History, type Strike } from './History.js'
import type { Address } from './messages.js'
import { type Listing, Places } from './Places.js'
import { misfitOf } from './replay.js'
import { Showing } from './Showing.js'

/** The characters of a save that absent glass may take. Past them, what has gone longest without news gives way. */
const MOST_REMEMBERED = 16_000_000
/** That is checked each time that so many more have been added. */
const CHECK_EVERY = 100_000
const MESSAGE_SIZE = 350
/** Past so many, it looks at the whole scene instead, so that one that is not drawn does not hold all that passes through. */
const MOST_ARRIVALS = 256

/** The histories of all of a scene's glass, whether it is there or not, and the panes that show them. */
export class Ledger {
  /** Signs this world's hits. */
  author = randomName()
  readonly directory: Directory
  readonly checkpoints = new Checkpoints()
  /** By id, with the least recent first. */
  readonly #histories = new Map<string, History>()
  /** The ids that this machine has for panes that others know by another. */
  readonly #aliases = new Map<string, string>()
  readonly #shown = new Map<History, Showing>()
  /** They outlast a spell out of the scene. */
  readonly #showings = new WeakMap<CrackNetwork, Showing>()
  /** The objects that may have new glass under them. */
  readonly #arrivals = new Set<Object3D>()
  #mayHaveLeft = false
  #growth = 0

  /**
   * @param onShown Is called when a pane comes to show a history.
   * @param onReplaced Is called when it has been given other glass for that.
   * @param holdsAtStart Says what holds a pane that starts broken.
   */
  constructor(
    private readonly scene: Scene,
    private readonly glassOf: (mesh: Mesh) => MeshGlass,
    private readonly onShown: (pane: Pane) => void,
    private readonly onReplaced: (pane: Pane) => void,
    private readonly holdsAtStart: (pane: Pane) => Holds,
  ) {
    this.directory = new Directory(scene, glassOf)
    this.#arrivals.add(scene)
  }

  /** Those of glass that is not in the scene. */
  get absent(): History[] {
    return [...this.#histories.values()].filter((history) => !this.#shown.has(history))
  }

  /** Notes that glass may have come or gone under an object. */
  expect(object: Object3D): void {
    if (this.#arrivals.has(this.scene)) return
    const isAll = object === this.scene || this.#arrivals.size >= MOST_ARRIVALS
    if (isAll) this.#arrivals.clear()
    this.#arrivals.add(isAll ? this.scene : object)
  }

  noteDeparture(): void {
    this.#mayHaveLeft = true
  }

  /** Settles, as a frame begins. */
  step(): void {
    this.directory.checkParked(this.#histories.size > this.#shown.size, this.#onUnparked)
    this.settle()
  }

  readonly #onUnparked = (mesh: Mesh) => this.expect(mesh)

  /** Stores the glass that has left, and gives that which has come its damage. */
  settle(): void {
    if (this.#arrivals.size === 0 && !this.#mayHaveLeft) return
    const meshes = [...this.#arrivals].flatMap((root) => (sceneOf(root) === this.scene ? MeshGlass.meshesIn(root) : []))
    const mayHaveLeft = this.#mayHaveLeft
    this.#arrivals.clear()
    this.#mayHaveLeft = false
    if (meshes.length === 0 && !mayHaveLeft) return
    const arrived = meshes.flatMap((mesh) => this.directory.add(mesh))
    const ids = new Set(arrived.map(({ identity }) => identity.id))
    for (const showing of this.#shown.values()) {
      const { id, parts } = showing.history
      if (!(mayHaveLeft || ids.has(parts.meshId)) || this.#isHere(showing)) continue
      this.#release(showing)
      // A copy of it may be there already.
      ids.add(id)
    }
    if (ids.size > 0) this.#deliverAll(ids, arrived)
    for (const pane of meshes.flatMap((mesh) => MeshGlass.find(mesh)?.awake ?? []))
      if (pane.isCracked && !pane.isRetired && hasInstance(pane.mesh, pane.instance)) this.showingOf(pane)
    for (const pane of meshes
      .filter((mesh) => MeshGlass.startsBroken(mesh))
      .flatMap((mesh) => this.glassOf(mesh).allPanes()))
      if (!isParked(pane.mesh, pane.instance)) this.showingOf(pane)
  }

  /** The same for the whole scene, whatever has been noticed. Returns the panes that show a history. */
  survey(): Showing[] {
    this.scene.updateMatrixWorld()
    this.expect(this.scene)
    this.noteDeparture()
    this.settle()
    return [...this.#shown.values()]
  }

  /** Lets go of every pane, until it is next needed. */
  releaseAll(): void {
    for (const showing of this.#shown.values()) this.#release(showing)
    this.expect(this.scene)
  }

  /** Gives a pane any damage that is kept for it. */
  catchUp(pane: Pane): void {
    this.settle()
    if (pane.isCracked || (this.#histories.size > 0 && this.#histories.has(pane.id))) this.showingOf(pane)
  }

  /** Whether a pane has been hit or mended in this world. */
  hasHistory({ networkIfMade: network }: Pane): boolean {
    const showing = network && this.#showings.get(network)
    return Boolean(showing && this.#isLinked(showing) && !showing.history.isBlank)
  }

  /** The side from which an impact on a pane came, as far as its history tells. */
  sideOf({ networkIfMade: network }: Pane, { x, y }: Impact): number {
    const distanceOf = ({ hit }: Strike) => Math.hypot(hit.x - x, hit.y - y)
    const hits = this.#showings.get(network!)?.history.hits ?? []
    return hits.length > 0 ? hits.reduce((a, b) => (distanceOf(b) < distanceOf(a) ? b : a)).side : FRONT
  }

  /** A pane of the scene and its history, which it has caught up with. */
  showingOf(pane: Pane): Showing {
    const showing = this.#linked(pane)
    const isReplaced = showing.catchUp()
    if (this.#weather(showing) || isReplaced) this.onReplaced(showing.pane)
    return showing
  }

  /** The pane at an address, or why there is none. */
  find(address: Address, among?: Places): Pane | string {
    this.settle()
    const id = this.#aliases.get(address.pane) ?? address.pane
    const found = this.directory.find(id)
    if (found !== NO_SUCH_PANE || id !== address.pane) return found
    return this.directory.findNear(address, among ?? this.directory.places()) ?? found
  }

  /** The same, and for an id that it has not met, after a look at the whole scene as it is now. */
  lookFor(address: Address): Pane | string {
    const found = this.find(address)
    if (found !== NO_SUCH_PANE || this.#histories.has(address.pane)) return found
    this.scene.updateMatrixWorld()
    for (const mesh of MeshGlass.meshesIn(this.scene)) if (!this.directory.has(mesh)) this.expect(mesh)
    return this.find(address)
  }

  /**
   * The history that is kept for an address. Where its pane has another id here, the two are one from now on.
   * @param news What it is first to take in.
   */
  historyAt({ pane: given, near }: Address, pane: Pane | null, news?: History): History {
    if (pane) {
      const showing = this.#linked(pane)
      if (pane.id !== given) this.#alias(given, showing.history)
      if (news) showing.history.merge(news)
      return this.showingOf(pane).history
    }
    const id = this.#aliases.get(given) ?? given
    const showing = this.#shown.get(this.#historyOf(id))
    if (showing && !this.#isHere(showing)) this.#release(showing)
    const history = this.#historyOf(id)
    if (news) history.merge(news)
    history.place = near?.slice(0, 3) ?? history.place
    this.#noteNews(history, news?.size ?? MESSAGE_SIZE)
    return history
  }

  /** Forgets some histories. The panes that showed them are whole afterwards, unless some work has given them others. */
  whileForgetting<Result>(histories: readonly History[], work: () => Result): Result {
    const panes = histories.flatMap((history) => this.#shown.get(history)?.pane ?? [])
    this.#forget(histories)
    const result = work()
    for (const pane of panes) if (!pane.isRetired && sceneOf(pane.mesh) === this.scene) this.showingOf(pane)
    return result
  }

  /** Glass with no history is as the level has it, until a mend says otherwise. */
  #weather({ pane, history: { id, isDamaged, mend } }: Showing): boolean {
    if (isDamaged) return false
    const { damage = 0 } = mend.epoch > 0 ? mend.options : pane.resolvedOptions()
    return weather(pane, damage, id, this.holdsAtStart)
  }

  #isLinked(showing: Showing): boolean {
    return this.#shown.get(showing.history) === showing
  }

  #linked(pane: Pane): Showing {
    const known = this.#showings.get(pane.networkIfMade ?? pane.network)
    return known && this.#isLinked(known) && this.#isHere(known) ? known : this.#link(pane, known)
  }

  /** Notes that a history has changed while its pane is away. */
  #noteNews(history: History, size: number): void {
    this.#histories.delete(history.id)
    this.#histories.set(history.id, history)
    this.#growth += size
    if (this.#growth < CHECK_EVERY) return
    this.#growth = 0
    let room = MOST_REMEMBERED
    this.#forget(this.absent.reverse().filter(({ size }) => (room -= size) < 0))
  }

  #forget(histories: readonly History[]): void {
    for (const history of histories) {
      this.#histories.delete(history.id)
      this.#shown.delete(history)
      this.checkpoints.drop(history)
    }
    for (const [alias, id] of this.#aliases) if (!this.#histories.has(id)) this.#aliases.delete(alias)
  }

  #historyOf(id: string): History {
    if (!this.#histories.has(id)) this.#histories.set(id, new History(id))
    return this.#histories.get(id)!
  }

  #isHere({ pane, history }: Showing): boolean {
    const { mesh, instance, isRetired } = pane
    return !isRetired && sceneOf(mesh) === this.scene && hasInstance(mesh, instance) && pane.id === history.id
  }

  #alias(given: string, own: History): void {
    const history = this.#histories.get(given)
    if (history && this.#shown.has(history)) return
    this.#aliases.set(given, own.id)
    this.#histories.delete(given)
    if (history) own.merge(history)
  }

  #deliverAll(ids: ReadonlySet<string>, arrived: readonly Listing[]): void {
    const byName = new Map<string, Listing[]>()
    for (const listing of arrived) addTo(byName, listing.identity.name, listing)
    const places = new Places(byName)
    for (const history of this.absent) {
      const { id, parts, mend } = history
      const mayBeHere = ids.has(id) || ids.has(parts.meshId) || byName.has(parts.name!) || id.startsWith(OLD_ID)
      // Glass that was mended is not fitted for that alone.
      if (mayBeHere && (history.isDamaged || Object.keys(mend.options).length > 0)) this.#deliver(history, places)
    }
  }

  /** Has the pane of an absent history show it, if that has come. */
  #deliver(history: History, arrived: Places): void {
    const address = lastAddressOf(history)
    const found = this.directory.find(history.id)
    const pane = found === NO_SUCH_PANE ? this.directory.findNear(address, arrived) : found
    if (!pane || typeof pane === 'string' || isParked(pane.mesh, pane.instance)) return
    const cause = misfitOf(history, pane)
    if (cause) return this.#refuse(history, cause)
    this.historyAt(address, pane)
  }

  /** The level has changed since. */
  #refuse(history: History, cause: string): void {
    console.warn(`three-shatter: the damage of "${history.id}" is dropped, as ${cause}`)
    history.advanceTo(history.epoch + 1)
  }

  #link(given: Pane, known: Showing | undefined): Showing {
    if (known && this.#isLinked(known)) this.#release(known)
    // Of panes that share a network, the same one speaks for it on every machine.
    const pane = twinsOf(given).reduce((a, b) => (sceneOf(b.mesh) === this.scene && b.id < a.id ? b : a), given)
    this.directory.claim(pane)
    const former = this.#shown.get(this.#historyOf(pane.id))
    if (former) this.#release(former)
    const history = this.#historyOf(pane.id)
    const isBack = known?.pane === pane && known.history.id === pane.id
    const cause = isBack || !history.isDamaged ? null : misfitOf(history, pane)
    if (cause) this.#refuse(history, cause)
    const showing = isBack ? Object.assign(known, { history }) : new Showing(pane, history, this.checkpoints)
    this.#showings.set(pane.networkIfMade!, showing)
    this.#shown.set(history, showing)
    this.onShown(pane)
    return showing
  }

  #release(showing: Showing): void {
    const { pane, history } = showing
    this.#shown.delete(history)
    this.checkpoints.drop(history)
    // A mesh that stays, with another geometry, is new glass.
    const isRemade = pane.isRetired && sceneOf(pane.mesh) === this.scene && !isBatched(pane.mesh)
    if (isRemade && history.isDamaged) history.advanceTo(history.epoch + 1)
    if (!isRemade) showing.store()
    if (!pane.isRetired) history.place = this.directory.placeOf(pane)
    if (history.isBlank || (!pane.isRetired && pane.id !== history.id)) this.#histories.delete(history.id)
    else this.#noteNews(history, history.size)
  }
}
