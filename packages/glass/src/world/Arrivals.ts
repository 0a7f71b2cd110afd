import type { Object3D, Scene } from 'three'
import { sceneOf } from '../scene/placement.js'

/** Tells when an object comes to be in a scene, by the `added` event of whatever it is a part of. */
export class Arrivals {
  constructor(private readonly onArrival: (scene: Scene) => void) {}

  expect(object: Object3D): void {
    const scene = sceneOf(object)
    if (scene) return this.onArrival(scene)
    object.addEventListener('added', this.#onAdded)
    object.traverseAncestors((parent) => parent.addEventListener('added', this.#onAdded))
  }

  readonly #onAdded = ({ target }: { target: Object3D }): void => {
    if (sceneOf(target)) target.traverse((part) => part.removeEventListener('added', this.#onAdded))
    this.expect(target)
  }
}
