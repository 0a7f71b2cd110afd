import { CanvasTexture, SRGBColorSpace } from 'three'
import { GlassMaterial, GlassWindow, GlassWorld, type ShotOptions, shoot, StainedGlassLight } from 'three-shatter'
import type { Example } from '../Example.js'

export const options = {
  hit: { kind: 'blunt', strength: 2.5 } as ShotOptions,
  mosaic: { tiles: 30, randomColorBias: 0.14, leadWidth: 0.13 },
}

const FRAME = { arch: 'round', width: 1.02, height: 2.34, frameWidth: 0.05, depth: 0.08 } as const

/** Three medallions on a blue ground, with a red border. */
function design() {
  const brush = Object.assign(document.createElement('canvas'), { width: 130, height: 290 }).getContext('2d')!
  const fill = (color: string, path: string) => Object.assign(brush, { fillStyle: color }).fill(new Path2D(path))
  const disc = (color: string, y: number, radius: number) =>
    fill(color, `M${65 - radius} ${y}a${radius} ${radius} 0 1 0 0-0.1Z`)
  fill('#c41428', 'M0 0H130V290H0Z')
  fill('#1848d0', 'M12 0H118V278H12Z')
  for (const [i, color] of ['#18a058', '#d01c30', '#8a3cc0'].entries()) {
    disc('#f4b020', 66 + 84 * i, 42)
    disc(color, 66 + 84 * i, 31)
    disc('#fff0b8', 66 + 84 * i, 13)
  }
  return Object.assign(new CanvasTexture(brush.canvas), { colorSpace: SRGBColorSpace })
}

export const addGlass: Example<typeof options> = (scene, _camera, options) => {
  const material = new GlassMaterial({ mosaic: { map: design(), ...options.mosaic } })
  const windows = [-1.5, -0.15, 1.2].map((z) => {
    const window = new GlassWindow({ ...FRAME, material })
    window.position.set(-2.6, 1.93, z)
    return window.rotateY(Math.PI / 2)
  })

  // It takes the place of the sun.
  const light = new StainedGlassLight({
    panes: windows.map(({ pane }) => pane),
    angle: 0.26,
    intensity: 9,
    resolution: 1024,
  })
  light.position.set(-11, 9.5, 0.6)
  light.target = windows[1]
  light.shadow.mapSize.setScalar(1024)
  light.shadow.normalBias = 0.03
  scene.add(...windows, light)
  scene.getObjectByName('Sun')?.removeFromParent()
  scene.environmentIntensity *= 0.35

  return {
    tuned: { mosaic: material.mosaic! },
    mend: () => GlassWorld.of(scene).reset(),
    start: () => windows[1].pane.hit(windows[1].position, options.hit),
    click: (raycaster) => shoot(raycaster, scene, options.hit),
  }
}
