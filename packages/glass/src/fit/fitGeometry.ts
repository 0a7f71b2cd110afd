import { type BufferGeometry, Matrix3, Matrix4, Vector3 } from 'three'
import { Fit } from './Fit.js'
import { attempt, FitError, scaledToNothing } from './FitError.js'
import type { Range } from './weld.js'

/** Flat sheets are the same at any scale, which only tells a slab from a box. For that, this many steps an octave do. */
const SCALE_STEPS = 4
/** Curved sheets are laid flat at a mesh's true proportions, to this many parts. */
const PRECISION = 1e4

/** A piece that is less than about this many metres wide is no pane. A mesh's scale counts to the nearest octave. */
const SPECK = 0.008

/** The fits of one geometry, and its refusals, so that neither is worked out twice. */
export type FitCache = Map<string, Fit | FitError>

const caches = new WeakMap<BufferGeometry, FitCache>()

export function cacheOf(geometry: BufferGeometry): FitCache {
  if (!caches.has(geometry)) caches.set(geometry, new Map())
  return caches.get(geometry)!
}

/**
 * The panes in some ranges of a geometry. Meshes of like proportions share a fit, and it follows from those proportions
 * alone, never from which mesh asked first. Throws a FitError if there are none.
 * @param toWorld The scale and rotation of the mesh.
 * @param others As `Fit.of` takes them.
 */
export function fitGeometry(
  geometry: BufferGeometry,
  ranges: readonly Range[],
  toWorld: Matrix3,
  cache: FitCache,
  others: readonly Range[] = [],
): Fit {
  const speck = SPECK / 2 ** Math.round(Math.log2(scaleOf(toWorld)))
  const fitAt = (proportions: Matrix3) => {
    const key = `${ranges.map(({ start, count }) => `${start}+${count}`).join()} ${proportions.elements.join()} ${speck}`
    if (!cache.has(key))
      cache.set(
        key,
        attempt(() => Fit.of(geometry, ranges, proportions, others, speck)),
      )
    return cache.get(key)!
  }
  const exact = proportionsOf(toWorld)
  const rough = fitAt(roughly(exact))
  const fit = rough instanceof Fit && rough.sheets.every(({ isPlanar }) => isPlanar) ? rough : fitAt(exact)
  if (fit instanceof FitError) throw fit
  return fit
}

const scaleOf = (toWorld: Matrix3) => new Matrix4().setFromMatrix3(toWorld).getMaxScaleOnAxis()

/** A matrix with its rotation, its mirroring and its overall size taken out, by Gram-Schmidt. */
function proportionsOf(toWorld: Matrix3): Matrix3 {
  const determinant = toWorld.determinant()
  if (!Number.isFinite(determinant)) throw new FitError('its scale is not a finite number')
  if (determinant === 0) throw scaledToNothing()
  const [x, y, z] = [0, 1, 2].map((column) => new Vector3().setFromMatrix3Column(toWorld, column))
  const across = x.clone().normalize()
  const up = y.clone().projectOnPlane(across).normalize()
  const depth = Math.abs(across.clone().cross(up).dot(z))
  const proportions = new Matrix3(x.length(), y.dot(across), z.dot(across), 0, y.dot(up), z.dot(up), 0, 0, depth)
  const size = scaleOf(toWorld)
  const round = (value: number, i: number) =>
    // A very thin axis keeps its digits, and a shear that is only rounding goes.
    isDiagonal(i)
      ? Number((value / size).toPrecision(Math.log10(PRECISION) + 1))
      : Math.round((value / size) * PRECISION) / PRECISION
  return proportions.fromArray(proportions.elements.map(round))
}

function roughly({ elements }: Matrix3): Matrix3 {
  // Engines differ in the last digit of a power.
  const round = (value: number) => Math.fround(2 ** (Math.round(Math.log2(value) * SCALE_STEPS) / SCALE_STEPS))
  return new Matrix3().fromArray(elements.map((value, i) => (isDiagonal(i) ? round(value) : 0)))
}

const isDiagonal = (element: number) => element % 4 === 0
