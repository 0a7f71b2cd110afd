import { Mesh, MeshBasicMaterial, SphereGeometry, Vector2 } from 'three'
import { GlassShockwaveEffect } from 'three-shatter/postprocessing'
import type { Example } from '../Example.js'

export const options = {
  wave: { displacement: 18, worldRadius: 1.8, crest: 1.5 },
}

export const addGlass: Example<typeof options> = (scene, camera, options) => {
  const wave = new GlassShockwaveEffect({ camera, depthAware: true, ...options.wave })
  const orb = new Mesh(new SphereGeometry(0.14), new MeshBasicMaterial())
  orb.material.color.setRGB(2, 5, 8)
  orb.position.set(-0.5, 1.6, -1.3)
  scene.add(orb)
  return {
    tuned: { wave },
    effects: [wave],
    mend: () => wave.reset(),
    start() {
      wave.emit(new Vector2(0.25, 0.55))
      wave.emit(orb, { repeat: true })
    },
    click: (_, place) => wave.emit(place),
  }
}
