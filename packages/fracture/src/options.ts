/** One option, declared once. Validation, live properties and the demo's panel all read this. */
export type OptionSpec =
  | {
      readonly default: number
      /** The useful range, for a slider. */
      readonly range: readonly [number, number]
      /** The accepted range. Without it, any finite number from zero up. */
      readonly limits?: readonly [number, number]
      readonly integer?: boolean
      readonly unit?: string
    }
  | { readonly default: string; readonly choices: readonly string[] }
  | { readonly default: boolean }

export type OptionTable<Values> = { readonly [Name in keyof Values]-?: OptionSpec }

const show = (value: unknown) => (typeof value === 'string' ? `"${value}"` : String(value))

/** The error for a bad option: it names the option, what was expected and what came. */
export function optionError(name: string, expected: string, value: unknown): RangeError {
  return new RangeError(`three-shatter: ${name} must be ${expected}, but is ${show(value)}`)
}

export function checkFinite(name: string, value: unknown): asserts value is number {
  if (!Number.isFinite(value)) throw optionError(name, 'a finite number', value)
}

export function checkOption(name: string, spec: OptionSpec, value: unknown): void {
  if ('choices' in spec) {
    if (!spec.choices.includes(value as string))
      throw optionError(name, `one of ${spec.choices.map(show).join(', ')}`, value)
  } else if ('range' in spec) {
    const [min, max] = spec.limits ?? [0, Number.MAX_VALUE]
    if (typeof value === 'number' && value >= min && value <= max && (!spec.integer || Number.isInteger(value))) return
    const noun = spec.integer ? 'a whole number' : 'a number'
    throw optionError(name, spec.limits ? `${noun} from ${min} to ${max}` : 'a finite number, zero or more', value)
  } else if (typeof value !== 'boolean') {
    throw optionError(name, 'true or false', value)
  }
}

/** Checks the given options and fills in the rest, from `inherited` or else the defaults. Other keys are dropped. */
export function resolveOptions<Values>(
  table: OptionTable<Values>,
  given: Partial<NoInfer<Values>>,
  inherited: Partial<NoInfer<Values>> = {},
): Values {
  const values: Record<string, unknown> = {}
  for (const name in table) {
    values[name] = given[name] ?? inherited[name] ?? table[name].default
    checkOption(name, table[name], values[name])
  }
  return values as Values
}
