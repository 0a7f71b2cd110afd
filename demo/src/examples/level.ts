import { GlassWorld, makeBreakable, type ShotOptions, shoot } from 'three-shatter'
import type { Example } from '../Example.js'

export const options = {
  hit: { kind: 'stone', strength: 1 } as ShotOptions,
}

export const addGlass: Example<typeof options> = (scene, _camera, options) => {
  const panes = makeBreakable(scene)
  return {
    mend: () => GlassWorld.of(scene).reset(),
    start: () => panes.at(0)?.hit(panes[0].toWorld(0, 0), options.hit),
    click(raycaster) {
      const { hits, stoppedBy } = shoot(raycaster, scene, options.hit)
      if (hits.length > 0 || !stoppedBy) return
      // It did not look like glass, but it can be taken for glass.
      makeBreakable(scene, { filter: (mesh) => mesh === stoppedBy.object })
      shoot(raycaster, scene, options.hit)
    },
  }
}
