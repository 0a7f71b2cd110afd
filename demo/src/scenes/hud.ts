import { Path, Shape, Vector2 } from 'three'
import { CrackNetwork } from 'three-shatter'
import {
  GlassShapeEffect,
  type GlassShapeOptions,
  shapeLookOptions,
  shapePresets,
  type Silhouette,
} from 'three-shatter/postprocessing'
import { courtyard } from '../props/courtyard.js'
import type { Demo, Stage } from '../shell/Demo.js'
import { placeOf } from '../shell/pointer.js'

const star = new Shape(
  Array.from({ length: 10 }, (_, i) => new Vector2(0, i % 2 ? 48 : 100).rotateAround(new Vector2(), (i * Math.PI) / 5)),
)
const ring = Object.assign(new Shape().absarc(0, 0, 85, 0, 2 * Math.PI), {
  holes: [new Path().absarc(0, 0, 42, 0, 2 * Math.PI)],
})

const SHAPES: GlassShapeOptions[] = [
  { position: { x: 0.4, y: 0.5 }, bevel: 0.3, refraction: 22 },
  { position: { x: 0.17, y: 0.72 }, shape: { width: 260, height: 150, radius: 26 }, preset: 'frosted' },
  { position: { x: 0.45, y: 0.77 }, shape: star, bevel: 0.7, refraction: 24 },
  { position: { x: 0.66, y: 0.62 }, shape: ring, bevel: 0.7, refraction: 22 },
  { position: { x: 0.16, y: 0.33 }, shape: { radius: 48 }, preset: 'neon' },
  { position: { x: 0.6, y: 0.27 }, shape: { width: 280, height: 120, radius: 60 }, preset: 'liquid' },
]

/** @param own A shape to show in place of the usual ones. */
export async function hud({ watch }: Stage, own?: Silhouette): Promise<Demo> {
  const shapes = own ? [{ shape: own, bevel: 0.6, refraction: 20 }] : SHAPES
  const glass = new GlassShapeEffect({
    shapes: shapes.map((shape) => ({
      ...shape,
      scale: Math.min(innerWidth / 800, 1),
      network: new CrackNetwork({ glass: 'laminated' }),
    })),
  })
  const shapeAt = (event: PointerEvent) =>
    glass.shapes.findLast((shape) => !shape.cracks!.transition && shape.contains(event))
  watch(...glass.shapes.map(({ cracks }) => cracks!))
  return {
    hint: 'Drag the glass about. Click a piece to crack it, and twice more to shatter it. The panel tunes the pill.',
    ...(await courtyard()),
    effects: [glass],
    controls: [
      {
        title: 'Shape',
        target: glass,
        options: shapeLookOptions,
        colors: ['tintColor', 'edgeColor'],
        presets: Object.keys(shapePresets),
        code: 'const glass = new GlassShapeEffect(…)',
      },
    ],
    start: () => glass.shapes.forEach((shape) => shape.reset()),
    grab(press) {
      const shape = shapeAt(press)
      const offset = shape?.position.clone().sub(placeOf(press))
      return shape && ((move) => (shape.position = placeOf(move).add(offset!)))
    },
    click(event) {
      const shape = shapeAt(event)
      if (shape && shape.network!.fracture.impacts.length >= 2) void shape.shatter()
      else shape?.hit(event)
    },
  }
}
