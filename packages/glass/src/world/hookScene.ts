import type { Object3D, Scene } from 'three'
import type { Debris } from '../debris/Debris.js'
import { wrapMethod } from '../base/wrapMethod.js'

/**
 * Has a scene step its glass before it is drawn, at a moment when three is walking nothing. Its debris is a child of the
 * scene only while three lists what to draw, so exporters, octrees, bounds and copies never meet it.
 * @param step Returns whether it sent any event.
 */
export function hookScene(
  scene: Scene,
  step: () => boolean,
  meet: (renderer: object) => void,
  allDebris: ReadonlyMap<string, Debris>,
): void {
  const guests: Object3D[] = []
  const dismissGuests = () => {
    for (let guest = guests.pop(); guest; guest = guests.pop()) {
      const place = scene.children.lastIndexOf(guest)
      if (place >= 0) scene.children.splice(place, 1)
    }
  }

  wrapMethod(scene, 'updateMatrixWorld', (updateMatrixWorld, force) => {
    dismissGuests()
    updateMatrixWorld(force)
    // Again, so that what a listener has added or moved is drawn in its place.
    if (step()) updateMatrixWorld(force)
  })
  wrapMethod(scene, 'onBeforeRender', (onBeforeRender, renderer, ...rest) => {
    dismissGuests()
    onBeforeRender(renderer, ...rest)
    if (!scene.matrixWorldAutoUpdate) step()
    // Ahead of the shadows.
    meet(renderer)
    // Another material could not place the shards.
    if (scene.overrideMaterial || guests.length > 0) return
    for (const debris of allDebris.values()) if (debris.range.count > 0) guests.push(debris.look.view(debris, renderer))
    scene.children.push(...guests)
  })
  wrapMethod(scene, 'onAfterRender', (onAfterRender, ...parameters) => {
    dismissGuests()
    onAfterRender(...parameters)
  })
}
