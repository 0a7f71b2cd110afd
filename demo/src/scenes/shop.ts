import { PointLight, Vector2, Vector3 } from 'three'
import { GlassMaterial, GlassWindow } from 'three-shatter'
import type { HitKind } from 'three-shatter/fracture'
import { GlassShockwaveEffect, ShatterEffect } from 'three-shatter/postprocessing'
import { box, ground, masonry, paint, wall } from '../props/building.js'
import { hitControls, materialControls, shatterControls, shockwaveControls } from '../props/controls.js'
import { place, sun } from '../props/places.js'
import { sculptures } from '../props/sculpture.js'
import type { CreateDemo } from '../shell/Demo.js'

export const shop: CreateDemo = async ({ camera, watch }) => {
  const scene = await place('square', Math.PI)
  const material = new GlassMaterial({ seed: 4 })
  const frameMaterial = paint(0x14302a, 0.45)
  const windows = [-1.62, 0, 1.62].map((x) =>
    new GlassWindow({ arch: 'round', width: 1.3, height: 1.9, frameWidth: 0.06, depth: 0.16, material, frameMaterial })
      .translateX(x)
      .translateY(1.5),
  )
  const openings = windows.map(({ surround, position }) => surround.getPoints().map((point) => point.add(position)))
  const interior = paint(0x15181c)
  scene.add(
    ...windows,
    wall(16, 5, openings, masonry(14, 34, 34, 0.24)),
    ground(30),
    sun(-4, 7, 5),
    sculptures(1.62).translateZ(-1.1),
  )
  scene.add(
    box([16, 5, 0.1], [0, 2.5, -2.6], interior),
    box([16, 0.1, 2.5], [0, 3, -1.32], interior),
    box([16, 0.02, 2.5], [0, 0.01, -1.32], interior),
  )
  scene.add(new PointLight(0xffc890, 9).translateY(2.7).translateZ(-0.5))

  const shatter = new ShatterEffect({ camera, duration: 3 })
  const wave = new GlassShockwaveEffect({ network: shatter.network })
  const hit = { kind: 'stone' as HitKind, strength: 1 }
  watch(material, shatter)

  return {
    hint: 'Click a window to break it, or anything else to crack the screen. Drag to look round, or drop in an image, SVG or GLB.',
    scene,
    view: [
      [1.3, 1.5, 3.7],
      [0.45, 1.42, 0],
    ],
    effects: [shatter, wave],
    controls: [hitControls(hit), ...materialControls(material), ...shatterControls(shatter), shockwaveControls(wave)],
    start() {
      shatter.reset()
      for (const { pane } of windows) pane.reset()
      windows[0].pane.hit(new Vector3(-1.5, 1.3, 0), { kind: 'blunt', strength: 1.3 })
      for (const [x, y] of [new Vector2(1.4, 1.75), new Vector2(1.62, 1.2)])
        windows[2].pane.hit(new Vector3(x, y, 0), { kind: 'bullet', strength: 1.4 })
      windows[1].pane.hit(new Vector3(0.18, 1.62, 0), { strength: 2.2, ringDensity: 1.8, hold: true })
    },
    click(event, raycaster) {
      if (!material.hit(raycaster.intersectObject(scene)[0], { ...hit, direction: raycaster.ray.direction }))
        shatter.hit(event)
    },
  }
}
