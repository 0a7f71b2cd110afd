// The operators and functions of a shader, on lists of numbers. True is 1.
import { MathUtils } from 'three'

export type Value = readonly number[]

type Scalar = (a: number, b: number, c: number) => number | boolean

const modulo: Scalar = (a, b) => a - b * Math.floor(a / b)

/** By a node's `op` or `method`. Those that are not here are named as JavaScript's `Math` names them. */
const EACH: Partial<Record<string, Scalar>> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': modulo,
  '<': (a, b) => a < b,
  '>': (a, b) => a > b,
  '<=': (a, b) => a <= b,
  '>=': (a, b) => a >= b,
  '==': (a, b) => a === b,
  '!=': (a, b) => a !== b,
  '&&': (a, b) => a !== 0 && b !== 0,
  '||': (a, b) => a !== 0 || b !== 0,
  '^^': (a, b) => !a !== !b,
  '!': (a) => a === 0,
  mod: modulo,
  fract: (a) => a - Math.floor(a),
  negate: (a) => -a,
  oneMinus: (a) => 1 - a,
  difference: (a, b) => Math.abs(a - b),
  step: (edge, a) => a >= edge,
  atan: (a, b = 1) => Math.atan2(a, b),
  mix: (a, b, share) => a + share * (b - a),
  clamp: (a, least, most) => MathUtils.clamp(a, least, most),
  smoothstep: (from, to, a) => MathUtils.smoothstep((a - from) / (to - from), 0, 1),
  select: (condition, a, b) => (condition ? a : b),
  // A shot has no width.
  fwidth: () => Number.EPSILON,
}

const WHOLE: Partial<Record<string, (a: Value, b: Value) => Value | null>> = {
  length: (a) => [Math.hypot(...a)],
  distance: (a, b) => [Math.hypot(...a.map((value, i) => value - b[i]))],
  dot: (a, b) => [a.reduce((sum, value, i) => sum + value * b[i], 0)],
  normalize: (a) => a.map((value) => value / Math.hypot(...a)),
  all: (a) => [Number(a.every(Boolean))],
  any: (a) => [Number(a.some(Boolean))],
}

/** Null if it is not known. A single number stands for a vector of them. */
export function calculate(name: string, operands: readonly Value[]): Value | null {
  if (name in WHOLE) return WHOLE[name]!(operands[0], operands[1])
  const scalar = EACH[name] ?? (Reflect.get(Math, name) as Scalar | undefined)
  if (!scalar) return null
  return Array.from({ length: Math.max(...operands.map(({ length }) => length)) }, (_, i) => {
    const numbers = operands.map((operand) => operand.at(i) ?? operand[0])
    return numbers.includes(NaN) ? NaN : Number(scalar(...(numbers as Parameters<Scalar>)))
  })
}
