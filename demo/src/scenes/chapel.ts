import { GlassMaterial, GlassWindow, mosaicOptions, StainedGlassLight } from 'three-shatter'
import type { HitKind } from 'three-shatter/fracture'
import { PointLight } from 'three'
import { box, ground, masonry, paint, wall } from '../props/building.js'
import { hitControls } from '../props/controls.js'
import { place } from '../props/places.js'
import { roseDesign } from '../props/roseDesign.js'
import type { CreateDemo } from '../shell/Demo.js'

export const chapel: CreateDemo = async ({ watch }) => {
  const scene = await place('city')
  scene.environmentIntensity = 0.12
  const material = new GlassMaterial({
    mosaic: { map: roseDesign(), tiles: 30, randomColorBias: 0.14, leadWidth: 0.13 },
  })
  const windows = [-1.9, 0, 1.9].map((x) =>
    new GlassWindow({ arch: 'pointed', width: 1.3, height: 2.9, frameWidth: 0.12, depth: 0.26, material })
      .translateX(x)
      .translateY(2.2),
  )
  const openings = windows.map(({ surround, position }) => surround.getPoints().map((point) => point.add(position)))
  const light = new StainedGlassLight({
    panes: windows.map(({ pane }) => pane),
    angle: 0.24,
    intensity: 7,
    resolution: 1024,
  })
  light.position.set(-2, 12, -12)
  light.target = windows[1]
  light.shadow.mapSize.setScalar(1024)
  light.shadow.normalBias = 0.03
  scene.add(
    ...windows,
    light,
    wall(22, 9, openings, masonry(38, 12, 48, 0.55)),
    ground(22),
    new PointLight(0xffc080, 14).translateY(2.5).translateZ(4.5),
  )
  for (const x of [-3.3, 3.3]) scene.add(box([0.5, 9, 0.5], [x, 4.5, 0.3], paint(0x8a8478)))

  const hit = { kind: 'stone' as HitKind, strength: 1 }
  watch(material)
  return {
    hint: 'Click to knock pieces out, and watch the light on the floor. Only a blast takes the lead.',
    scene,
    view: [
      [2.6, 2.3, 7.4],
      [0.5, 1.45, 0.8],
    ],
    controls: [
      hitControls(hit),
      {
        title: 'Mosaic',
        target: material.mosaic!,
        options: mosaicOptions,
        colors: ['leadColor'],
        code: 'new GlassMaterial({ mosaic: … })',
      },
    ],
    start: () => windows.forEach(({ pane }) => pane.reset()),
    click: (_, raycaster) =>
      material.hit(raycaster.intersectObject(scene)[0], { ...hit, direction: raycaster.ray.direction.negate() }),
  }
}
