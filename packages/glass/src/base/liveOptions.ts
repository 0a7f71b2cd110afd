import { Color, type ColorRepresentation } from 'three'
import { checkOption, optionError, type OptionTable, resolveOptions } from '#fracture'

/**
 * Gives an object one checked property for each option in a table. A bad value throws and changes nothing;
 * `undefined` restores the default.
 */
export function defineLiveOptions<Values>(
  target: NoInfer<Values>,
  table: OptionTable<Values>,
  given: Partial<NoInfer<Values>>,
  onChange?: (name: keyof Values) => void,
): void {
  const values = resolveOptions(table, given)
  for (const name in table) {
    let held = values[name]
    Object.defineProperty(target, name, {
      get: () => held,
      set(given?: Values[typeof name]) {
        const value = given === undefined ? (table[name].default as Values[typeof name]) : given
        checkOption(name, table[name], value)
        if (value === held) return
        held = value
        onChange?.(name)
      },
    })
  }
}

/** Gives an object a property that holds one Color, and takes anything that three takes for a colour. */
export function defineLiveColor(
  target: object,
  name: string,
  fallback: ColorRepresentation,
  given?: ColorRepresentation,
): void {
  const color = new Color()
  const set = (value: ColorRepresentation = fallback) => void color.copy(toColor(name, value))
  set(given)
  Object.defineProperty(target, name, { get: () => color, set })
}

export function toColor(name: string, value: ColorRepresentation): Color {
  const color = new Color(NaN, NaN, NaN)
  if (!Number.isNaN(value)) color.set(value)
  if (!(color.r >= 0 && color.g >= 0 && color.b >= 0)) throw optionError(name, 'a colour', value)
  return color
}
