import { Color, type ColorRepresentation } from 'three'
import { checkOption, optionError, type OptionTable, resolveOptions } from 'three-shatter/fracture'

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
    Object.defineProperty(target, name, {
      get: () => values[name],
      set(value = table[name].default as Values[typeof name]) {
        checkOption(name, table[name], value)
        if (value === values[name]) return
        values[name] = value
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
  const set = (value: ColorRepresentation = fallback) => {
    const next = new Color(NaN, NaN, NaN)
    if (!Number.isNaN(value)) next.set(value)
    if (!(next.r >= 0 && next.g >= 0 && next.b >= 0)) throw optionError(name, 'a colour', value)
    color.copy(next)
  }
  set(given)
  Object.defineProperty(target, name, { get: () => color, set })
}
