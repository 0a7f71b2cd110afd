import {
  Box3,
  Box2,
  type Material,
  type Mesh,
  type MeshPhysicalMaterial,
  Path,
  Scene,
  Shape,
  SRGBColorSpace,
  Texture,
  Vector2,
  Vector3,
} from 'three'
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js'
import { SVGLoader } from 'three/addons/loaders/SVGLoader.js'
import { type GlassMaterial, makeBreakable, mosaicOptions, type Pane } from 'three-shatter'
import type { HitKind } from 'three-shatter/fracture'
import { ShatterEffect, StainedGlassEffect } from 'three-shatter/postprocessing'
import { hitControls, shatterControls } from '../props/controls.js'
import { place } from '../props/places.js'
import type { CreateDemo, Demo, Stage } from '../shell/Demo.js'
import { say } from '../shell/message.js'
import { hud } from './hud.js'

/** A scene for a visitor's own file. */
export function dropped(file: File): CreateDemo {
  const open = /\.glb$/i.test(file.name) ? model : /\.svg$/i.test(file.name) ? drawing : picture
  return (stage) =>
    open(stage, file).catch((cause: Error) => {
      throw new Error(`Could not open ${file.name}: ${cause.message}`, { cause })
    })
}

async function picture({ watch, camera }: Stage, file: File): Promise<Demo> {
  const image = await createImageBitmap(file, { imageOrientation: 'flipY' })
  const background = Object.assign(new Texture(image), { colorSpace: SRGBColorSpace, needsUpdate: true })
  const [stained, shatter] = [new StainedGlassEffect({ tiles: 36 }), new ShatterEffect()]
  stained.blendMode.opacity.value = 0
  watch(shatter)
  return {
    hint: 'Your picture. Click to crack it.',
    scene: Object.assign(new Scene(), { background }),
    view: [
      [0, 0, 1],
      [0, 0, 0],
    ],
    effects: [stained, shatter],
    controls: [
      ...shatterControls(shatter),
      { title: 'Mosaic', target: stained, options: mosaicOptions, colors: ['leadColor'] },
    ],
    actions: {
      Shatter: () => shatter.shatter({ reveal: 'black' }),
      'Stained glass': () => (stained.blendMode.opacity.value ^= 1),
    },
    start: () => shatter.reset(),
    click: (event) => shatter.hit(event),
    update() {
      const stretch = (camera.aspect * image.height) / image.width
      background.repeat.set(Math.min(stretch, 1), Math.min(1 / stretch, 1))
      background.center.setScalar(0.5)
    },
  }
}

async function drawing(stage: Stage, file: File): Promise<Demo> {
  const outlines = new SVGLoader()
    .parse(await file.text())
    .paths.flatMap((path) => path.toShapes())
    .map((shape) => shape.extractPoints(16))
  if (outlines.length === 0) throw new Error('it has no filled shapes')
  const size = new Box2().setFromPoints(outlines.flatMap(({ shape }) => shape)).getSize(new Vector2())
  // SVG has y down.
  const scale = new Vector2(1, -1).multiplyScalar(480 / Math.max(size.x, size.y))
  const fit = (points: Vector2[]) => points.map((point) => point.clone().multiply(scale))
  return hud(
    stage,
    outlines.map(({ shape, holes }) =>
      Object.assign(new Shape(fit(shape)), { holes: holes.map((hole) => new Path(fit(hole))) }),
    ),
  )
}

const looksLikeGlass = (material: Material) =>
  /glass|window/i.test(material.name) || material.transparent || (material as MeshPhysicalMaterial).transmission > 0

async function model({ watch }: Stage, file: File): Promise<Demo> {
  const { scene: root } = await new GLTFLoader().parseAsync(await file.arrayBuffer(), '')
  const scene = (await place('square')).add(root)
  const bounds = new Box3().setFromObject(root)
  const centre = bounds.getCenter(new Vector3())
  const hit = { kind: 'stone' as HitKind, strength: 1 }
  const panes = new Set<Pane>()
  const materials = new Set<GlassMaterial>()
  return {
    hint: 'Your model. Click its windows, or any thin part, to break them.',
    scene,
    view: [
      new Vector3(0.45, 0.2, 1).multiplyScalar(bounds.min.distanceTo(bounds.max)).add(centre).toArray(),
      centre.toArray(),
    ],
    controls: [hitControls(hit)],
    start: () => panes.forEach((pane) => pane.reset()),
    click(_, raycaster) {
      const met = raycaster.intersectObject(root)
      const target =
        met.slice(0, 2).find(({ object }) => looksLikeGlass((object as Mesh).material as Material)) ?? met.at(0)
      if (!target) return
      try {
        for (const pane of makeBreakable(target.object, { floor: bounds.min.y })) panes.add(pane)
        const material = (target.object as Mesh).material as GlassMaterial
        if (!materials.has(material)) watch(material)
        materials.add(material)
        material.hit(target, hit)
      } catch (error) {
        say((error as Error).message)
      }
    },
  }
}
