import type { Scene } from 'three'
import { ground } from './building.js'
import { place, sun } from './places.js'
import { sculptures } from './sculpture.js'
import type { Demo } from '../shell/Demo.js'

/** Something worth looking at through a screen effect. */
export async function courtyard(
  name: Parameters<typeof place>[0] = 'square',
): Promise<{ scene: Scene; view: Demo['view'] }> {
  const scene = (await place(name)).add(ground(9), sculptures(1.2), sun(-4, 7, 5))
  return {
    scene,
    view: [
      [1.1, 1.3, 3],
      [0, 1.3, 0],
    ],
  }
}
