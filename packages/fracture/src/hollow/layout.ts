// Hollow glass is laid flat like a cone that touches it at its first hit. `around` is metres round the cone from there,
// and `along` is metres along its side. The cone is cut open along its `left` and `right`, which are one line.
import { angleOf, cos, length, sin, TURN } from '../arithmetic.js'
import { limits } from '../limits.js'
import { type OptionTable, resolveOptions } from '../options.js'

export interface HollowLayout {
  /** How far round the object the cone touches it, in radians. */
  readonly angle: number
  /** One over the distance to the cone's tip, which lies at a positive `along` if this is positive. 0 is a tube. */
  readonly bend: number
  readonly left: number
  readonly right: number
  readonly bottom: number
  readonly top: number
  /** Below its `foot` and above its `neck`, the glass is stout, and stays in one piece. */
  readonly foot: number
  readonly neck: number
  /** The end that stays when it bursts: it stands on that end, or is fixed by it, as a bulb is. */
  readonly held: 'bottom' | 'top' | 'neither'
  readonly isFixed: boolean
}

const METRES = { default: 0, range: [0, 0], limits: [-limits.maxSize, limits.maxSize] } as const

export const hollowLayoutOptions: OptionTable<HollowLayout> = {
  angle: METRES,
  bend: { ...METRES, limits: [-1e9, 1e9] },
  left: METRES,
  right: METRES,
  bottom: METRES,
  top: METRES,
  foot: METRES,
  neck: METRES,
  held: { default: 'neither', choices: ['bottom', 'top', 'neither'] },
  isFixed: { default: false },
}

/** The straight pieces of each curved end of the outline. */
const ARC_STEPS = 24

export function checkedLayout(layout: HollowLayout): HollowLayout {
  const checked = resolveOptions(hollowLayoutOptions, layout)
  if (!(checked.left < checked.right && checked.bottom < checked.top))
    throw new RangeError('three-shatter: hollow encloses no area')
  return checked
}

export function laidFlat({ bend }: HollowLayout, around: number, along: number): [x: number, y: number] {
  if (bend === 0) return [around, along]
  const radius = 1 / bend - along
  return [radius * sin(around * bend), 1 / bend - radius * cos(around * bend)]
}

export function rolledUp({ bend, left, right }: HollowLayout, x: number, y: number): [around: number, along: number] {
  if (bend === 0) return [x, y]
  const angle = angleOf(1 - y * bend, x * bend)
  const turns = Math.round(((bend * (left + right)) / 2 - angle) / TURN)
  return [(angle + TURN * turns) / bend, (1 - length(x * bend, 1 - y * bend)) / bend]
}

export function outlineOf(layout: HollowLayout): number[] {
  const { bend, left, right, bottom, top } = layout
  const steps = bend === 0 ? 1 : ARC_STEPS
  const outline: number[] = []
  for (let i = 0; i <= steps; i++) outline.push(...laidFlat(layout, left + ((right - left) * i) / steps, bottom))
  for (let i = steps; i >= 0; i--) outline.push(...laidFlat(layout, left + ((right - left) * i) / steps, top))
  return outline
}
