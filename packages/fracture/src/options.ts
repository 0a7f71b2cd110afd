/** One option, declared once. Validation, live properties and the demo's panel all read this. */
export type OptionSpec =
  | {
      /** If it is null, so may the option be. */
      readonly default: number | null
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

function show(value: unknown): string {
  if (typeof value === 'string') return `"${value}"`
  if (Array.isArray(value)) return `a list of ${value.length}`
  return typeof value === 'object' && value ? `of type ${value.constructor?.name ?? 'Object'}` : String(value)
}

/** The error for a bad option: it names the option, what was expected and what came. */
export function optionError(name: string, expected: string, value: unknown): RangeError {
  return new RangeError(`three-shatter: ${name} must be ${expected}, but is ${show(value)}`)
}

export function checkFinite(name: string, value: unknown): asserts value is number {
  if (!Number.isFinite(value)) throw optionError(name, 'a finite number', value)
}

export function checkObject(name: string, expected: string, value: unknown): asserts value is object {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) throw optionError(name, expected, value)
}

const namesIn = (names: object | readonly string[]) => (Array.isArray(names) ? (names as string[]) : Object.keys(names))

/** Refuses options that would do nothing: those that are in none of some tables or lists of names. */
export function checkNames(options: unknown, ...known: (object | readonly string[])[]): void {
  checkObject('options', 'an object', options)
  for (const name of Object.keys(options)) {
    const isKnown = known.some((names) => (Array.isArray(names) ? names.includes(name) : name in names))
    if (isKnown || Reflect.get(options, name) === undefined) continue
    const all = known.flatMap(namesIn)
    throw new RangeError(`three-shatter: there is no option "${name}" here. There are: ${[...new Set(all)].join(', ')}`)
  }
}

/** The options that have a value, so that spreading them leaves defaults in place. */
export const givenIn = <Options extends object>(options: Options): Options => pick(options, options)

/** The options that have a value and are in some tables or lists of names. */
export function pick<Options extends object>(options: Options, ...known: (object | readonly string[])[]): Options {
  const picked = {} as Options
  for (const names of known)
    for (const name of namesIn(names) as (keyof Options)[])
      if (options[name] !== undefined) picked[name] = options[name]
  return picked
}

export function checkOption(name: string, spec: OptionSpec, value: unknown): void {
  if ('choices' in spec) {
    if (!spec.choices.includes(value as string))
      throw optionError(name, `one of ${spec.choices.map(show).join(', ')}`, value)
  } else if ('range' in spec) {
    if (value === null && spec.default === null) return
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
    const spec = table[name]
    const value = given[name] ?? inherited[name] ?? spec.default
    if (value !== spec.default) checkOption(name, spec, value)
    values[name] = value
  }
  return values as Values
}
