import type { Object3D, Scene } from 'three'
import { sceneOf } from '../scene/placement.js'

/** Tells when an object comes to be in a scene. Events do not bubble, so it listens to each part that could send one. */
export class Arrivals {
  /**
   * @param onGlass Is called for an object that was expected.
   * @param onChild Is called for one that is added where it watches.
   */
  constructor(
    private readonly onGlass: (scene: Scene, object: Object3D) => void,
    private readonly onChild: (scene: Scene, object: Object3D) => void,
  ) {}

  /** Tells of an object now, or once it or whatever it is a part of is added to a scene. */
  expect(object: Object3D): void {
    const scene = sceneOf(object)
    if (scene) return this.onGlass(scene, object)
    object.addEventListener('added', this.#onAdded)
    object.traverseAncestors((parent) => parent.addEventListener('added', this.#onAdded))
  }

  /** Tells of whatever is added to an object or to a group under it. */
  watch(root: Object3D): void {
    const isLeaf = (part: Object3D) => 'geometry' in part && part.children.length === 0
    root.traverse((part) => isLeaf(part) || part.addEventListener('childadded', this.#onChildAdded))
  }

  unwatch(root: Object3D): void {
    root.traverse((part) => part.removeEventListener('childadded', this.#onChildAdded))
  }

  readonly #onAdded = ({ target }: { target: Object3D }): void => {
    if (sceneOf(target)) target.traverse((part) => part.removeEventListener('added', this.#onAdded))
    this.expect(target)
  }

  readonly #onChildAdded = ({ child }: { child: Object3D }): void => {
    const scene = sceneOf(child)
    if (!scene) return
    this.watch(child)
    this.onChild(scene, child)
  }
}
