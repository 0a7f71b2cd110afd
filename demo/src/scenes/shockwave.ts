import { Mesh, MeshBasicMaterial, SphereGeometry, Vector2 } from 'three'
import { GlassShockwaveEffect } from 'three-shatter/postprocessing'
import { shockwaveControls } from '../props/controls.js'
import { courtyard } from '../props/courtyard.js'
import type { CreateDemo } from '../shell/Demo.js'

export const shockwave: CreateDemo = async ({ camera, watch }) => {
  const { scene, view } = await courtyard()
  const orb = new Mesh(new SphereGeometry(0.05), new MeshBasicMaterial())
  orb.material.color.setRGB(2, 5, 8)
  scene.add(orb)
  const wave = new GlassShockwaveEffect({ camera, depthAware: true, displacement: 12, worldRadius: 2 })
  watch(wave)
  return {
    hint: 'Click the sky for a screen wave, or an object for one in the world. The orb pulses, behind what is in front of it.',
    scene,
    view,
    effects: [wave],
    controls: [shockwaveControls(wave)],
    start() {
      wave.reset()
      wave.emit(new Vector2(0.4, 0.6))
      wave.emit(orb, { repeat: true, worldRadius: 0.9, rings: 8, width: 260, displacement: 22 })
    },
    click: (event, raycaster) => wave.emit(raycaster.intersectObject(scene)[0]?.point ?? event),
    update: () => orb.position.setFromCylindricalCoords(1.5, 0.5 * wave.network.time + 3, 1.4),
  }
}
