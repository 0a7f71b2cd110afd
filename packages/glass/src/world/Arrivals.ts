import type { Object3D, Scene } from 'three'
import { sceneOf } from '../scene/placement.js'

/** Tells when an object comes to be in a scene. Events do not bubble, so it listens to each part that could send one. */
export class Arrivals {
  /**
   * @param onGlass Is called for an object that was expected.
   * @param onChild Is called for one that is added where it watches.
   * @param onRemoved Is called for one that is taken out there, with the parent that it had.
   */
  constructor(
    private readonly onGlass: (scene: Scene, object: Object3D) => void,
    private readonly onChild: (scene: Scene, object: Object3D) => void,
    private readonly onRemoved: (scene: Scene, object: Object3D, parent: Object3D) => void,
  ) {}

  /** Tells of an object now, or once it or whatever it is a part of is added to a scene. */
  expect(object: Object3D): void {
    const scene = sceneOf(object)
    if (scene) return this.onGlass(scene, object)
    object.addEventListener('added', this.#onAdded)
    object.traverseAncestors((parent) => parent.addEventListener('added', this.#onAdded))
  }

  /** Tells of whatever is added to or removed from an object, or a group under it. */
  watch(root: Object3D): void {
    const isLeaf = (part: Object3D) => 'geometry' in part && part.children.length === 0
    root.traverse((part) => {
      if (isLeaf(part)) return
      part.addEventListener('childadded', this.#onChildAdded)
      part.addEventListener('childremoved', this.#onChildRemoved)
    })
  }

  unwatch(root: Object3D): void {
    root.traverse((part) => {
      part.removeEventListener('childadded', this.#onChildAdded)
      part.removeEventListener('childremoved', this.#onChildRemoved)
    })
  }

  readonly #onAdded = ({ target }: { target: Object3D }): void => {
    if (sceneOf(target)) target.traverse((part) => part.removeEventListener('added', this.#onAdded))
    this.expect(target)
  }

  readonly #onChildRemoved = ({ child, target }: { child: Object3D; target: Object3D }): void => {
    const scene = sceneOf(target)
    if (scene) this.onRemoved(scene, child, target)
  }

  readonly #onChildAdded = ({ child }: { child: Object3D }): void => {
    const scene = sceneOf(child)
    if (!scene) return
    this.watch(child)
    this.onChild(scene, child)
  }
}
