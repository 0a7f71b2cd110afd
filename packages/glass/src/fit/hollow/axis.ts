import { Matrix3, Matrix4, Vector3 } from 'three'
import type { Surface } from '../Surface.js'

/** An axis gives way to a later one only if that fits this much better. */
const CLEARLY_BETTER = 0.7
/** A fit this good is as good as any. */
const ROUND_ENOUGH = 0.004
const POWER_STEPS = 40

interface Facet {
  readonly middle: Vector3
  readonly normal: Vector3
  readonly area: number
}

/** The map from a surface's space to one in which some of its triangles are most nearly turned about y. */
export function standUp(surface: Surface, triangles: readonly number[]): Matrix4 {
  const facets = triangles.map((triangle) => ({
    middle: surface.middleOf(triangle),
    normal: surface.normalOf(triangle),
    area: surface.areas[triangle],
  }))
  const centre = new Vector3()
  const area = facets.reduce((sum, facet) => sum + facet.area, 0)
  for (const facet of facets) centre.addScaledVector(facet.middle, facet.area / area)
  for (const { middle } of facets) middle.sub(centre)
  const axes = [new Vector3(0, 1, 0), new Vector3(0, 0, 1), new Vector3(1, 0, 0), ...principalAxes(facets)]
  const best = axes
    .map((axis) => fitRound(axis, facets))
    .reduce((a, b) => (b.error + ROUND_ENOUGH < CLEARLY_BETTER * a.error ? b : a))
  return best.basis.setPosition(best.offset.add(centre)).invert()
}

/** On a turned shape every normal meets the axis. This finds the line along a direction that they most nearly meet. */
function fitRound(axis: Vector3, facets: readonly Facet[]) {
  const x = (Math.abs(axis.x) < 0.9 ? new Vector3(1, 0, 0) : new Vector3(0, 1, 0)).projectOnPlane(axis).normalize()
  const z = x.clone().cross(axis)
  // Least squares, with a slight pull towards the centroid.
  let [aa, ab, bb, am, bm, mm, spread] = [0, 0, 0, 0, 0, 0, 0]
  for (const { middle, normal, area } of facets) {
    const [px, pz, a, b] = [middle.dot(x), middle.dot(z), normal.dot(z), -normal.dot(x)]
    const miss = px * a + pz * b
    aa += area * (a * a + 1e-6)
    ab += area * a * b
    bb += area * (b * b + 1e-6)
    am += area * a * miss
    bm += area * b * miss
    mm += area * miss * miss
    spread += area * (px * px + pz * pz)
  }
  const alongX = (am * bb - bm * ab) / (aa * bb - ab * ab)
  const alongZ = (bm * aa - am * ab) / (aa * bb - ab * ab)
  return {
    basis: new Matrix4().makeBasis(x, axis, z),
    offset: x.clone().multiplyScalar(alongX).addScaledVector(z, alongZ),
    error: (mm - alongX * am - alongZ * bm) / spread,
  }
}

/** The ways in which it is longest and flattest, by power iteration. */
function principalAxes(facets: readonly Facet[]): Vector3[] {
  const spread = new Matrix3().multiplyScalar(0)
  const e = spread.elements
  for (const { middle, area } of facets)
    for (let i = 0; i < 9; i++) e[i] += area * middle.getComponent(i % 3) * middle.getComponent(Math.floor(i / 3))
  const trace = e[0] + e[4] + e[8]
  const rest = new Matrix3().fromArray(e.map((value, i) => (i % 4 === 0 ? trace : 0) - value))
  return [spread, rest].map((matrix) => {
    const axis = new Vector3(0.31, 0.83, 0.47)
    for (let step = 0; step < POWER_STEPS; step++) axis.applyMatrix3(matrix).normalize()
    return axis
  })
}
