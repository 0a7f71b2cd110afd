import { Vector2 } from 'three'
import { StainedGlassEffect } from 'three-shatter/postprocessing'
import type { Example } from '../Example.js'

export const options = {
  mosaic: { tiles: 36, randomColorBias: 0.03 },
}

export const addGlass: Example<typeof options> = (_scene, _camera, options) => {
  const mosaic = new StainedGlassEffect(options.mosaic)
  return {
    tuned: { mosaic },
    effects: [mosaic],
    mend: () => mosaic.reset(),
    start: () => mosaic.hit(new Vector2(0.6, 0.5), { kind: 'blunt' }),
    click: (_, place) => mosaic.hit(place, { kind: 'blunt' }),
  }
}
