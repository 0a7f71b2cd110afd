/**
 * The part of a polygon where `a·x + b·y + c` is not negative, by Sutherland and Hodgman's method. Each point is `size`
 * numbers, of which x and y are the first two.
 */
export function clip(points: readonly number[], size: number, a: number, b: number, c: number): number[] {
  const kept: number[] = []
  let from = points.length - size
  let before = a * points[from] + b * points[from + 1] + c
  for (let to = 0; to < points.length; from = to, to += size) {
    const after = a * points[to] + b * points[to + 1] + c
    if (before * after < 0) {
      const share = before / (before - after)
      for (let i = 0; i < size; i++) kept.push(points[from + i] + share * (points[to + i] - points[from + i]))
    }
    if (after >= 0) for (let i = 0; i < size; i++) kept.push(points[to + i])
    before = after
  }
  return kept
}
