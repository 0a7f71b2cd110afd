// Math.sin, Math.hypot and their kin round differently from engine to engine. These use + - * / and sqrt alone.

export const TURN = 2 * Math.PI

export const clamp = (value: number, low: number, high: number): number => Math.min(Math.max(value, low), high)

export const length = (x: number, y: number): number => Math.sqrt(x * x + y * y)

/** By its Taylor series, to within 1e-7. */
export function sin(angle: number): number {
  const halfTurns = Math.floor(angle * (1 / Math.PI) + 0.5)
  const x = angle - halfTurns * Math.PI
  const q = x * x
  const value = x * (1 - q * (1 / 6 - q * (1 / 120 - q * (1 / 5040 - q * (1 / 362880 - q * (1 / 39916800))))))
  return halfTurns & 1 ? -value : value
}

export const cos = (angle: number): number => sin(angle + Math.PI / 2)

/** The angle of a vector in [-π, π], to within 2e-6, by a polynomial fitted to the arctangent from 0 to 1. */
export function angleOf(x: number, y: number): number {
  const across = Math.abs(x)
  const up = Math.abs(y)
  if (across + up === 0) return 0
  const t = Math.min(across, up) / Math.max(across, up)
  const q = t * t
  const eighth =
    t * (0.99997726 + q * (-0.33262347 + q * (0.19354346 + q * (-0.11643287 + q * (0.05265332 - q * 0.0117212)))))
  const quarter = up > across ? Math.PI / 2 - eighth : eighth
  const half = x < 0 ? Math.PI - quarter : quarter
  return y < 0 ? -half : half
}

/** Twice the signed area of the triangle a, b, c: positive when c is left of a→b. Exact on the lattice. */
export const orient = (ax: number, ay: number, bx: number, by: number, cx: number, cy: number): number =>
  (bx - ax) * (cy - ay) - (by - ay) * (cx - ax)

/** The signed area of a flat polygon: positive when counter-clockwise. */
export function polygonArea(points: readonly number[]): number {
  let doubled = 0
  for (let i = 4; i < points.length; i += 2) {
    doubled += orient(points[0], points[1], points[i - 2], points[i - 1], points[i], points[i + 1])
  }
  return doubled / 2
}

/** Whether a flat polygon holds a point, by the crossings of a ray. */
export function encloses(ring: readonly number[], x: number, y: number): boolean {
  let isInside = false
  for (let i = 0, j = ring.length - 2; i < ring.length; j = i, i += 2) {
    const straddles = ring[i + 1] > y !== ring[j + 1] > y
    if (straddles && x < ring[i] + ((y - ring[i + 1]) / (ring[j + 1] - ring[i + 1])) * (ring[j] - ring[i]))
      isInside = !isInside
  }
  return isInside
}
