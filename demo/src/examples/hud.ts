import { Path, Shape, Vector2 } from 'three'
import { CrackNetwork } from 'three-shatter'
import { GlassShapeEffect, type GlassShapeOptions } from 'three-shatter/postprocessing'
import type { Example } from '../Example.js'

export const options = {
  shape: {},
  // In place of the pill: polygons, each an outline and its holes, each as x, y, x, y, … in pixels.
  drawing: { polygons: [] as number[][][] },
}

const pointsOf = (ring: number[]) =>
  Array.from({ length: ring.length / 2 }, (_, i) => new Vector2().fromArray(ring, 2 * i))
const shapeOf = ([outline, ...holes]: number[][]) =>
  Object.assign(new Shape(pointsOf(outline)), { holes: holes.map((hole) => new Path(pointsOf(hole))) })

const ring = Object.assign(new Shape().absarc(0, 0, 75, 0, 2 * Math.PI), {
  holes: [new Path().absarc(0, 0, 36, 0, 2 * Math.PI)],
})
const OTHERS: GlassShapeOptions[] = [
  { position: { x: 0.2, y: 0.76 }, shape: { width: 240, height: 140, radius: 26 }, preset: 'frosted' },
  { position: { x: 0.8, y: 0.74 }, shape: ring, bevel: 0.7, refraction: 22 },
  { position: { x: 0.18, y: 0.25 }, shape: { radius: 44 }, preset: 'neon' },
  { position: { x: 0.75, y: 0.22 }, shape: { width: 240, height: 110, radius: 55 }, preset: 'liquid' },
]

export const addGlass: Example<typeof options> = (_scene, _camera, options) => {
  const { polygons } = options.drawing
  const scale = Math.min(innerWidth / 1000, innerHeight / 600, 1)
  const own = polygons.length > 0 ? polygons.map(shapeOf) : undefined
  const shapes = [{ shape: own, ...options.shape }, ...(own ? [] : OTHERS.map((other) => ({ ...other, scale })))]
  const hud = new GlassShapeEffect({
    shapes: shapes.map((shape) => ({ ...shape, network: new CrackNetwork({ glass: 'laminated' }) })),
  })
  const shapeAt = (place: Vector2) => hud.shapes.findLast((shape) => !shape.cracks!.transition && shape.contains(place))
  return {
    tuned: { shape: hud },
    effects: [hud],
    mend: () => hud.shapes.forEach((shape) => shape.reset()),
    start: () => hud.shapes.at(1)?.hit(),
    grab(from) {
      const shape = shapeAt(from)
      const offset = shape?.position.clone().sub(from)
      return shape && ((to) => (shape.position = to.clamp(new Vector2(), new Vector2(1, 1)).add(offset!)))
    },
    click(_, place) {
      const shape = shapeAt(place)
      if (shape && shape.network!.fracture.impacts.length >= 2) void shape.shatter()
      else shape?.hit(place)
    },
  }
}
