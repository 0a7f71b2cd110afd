import { checkOption } from '#fracture'

export function presetNamed<Presets extends Record<string, object>>(
  presets: Presets,
  name: keyof Presets & string,
): Presets[keyof Presets] {
  checkOption('preset', { default: '', choices: Object.keys(presets) }, name)
  return presets[name]
}

/** Options on top of a named preset. One that is `undefined` leaves the preset's in place. */
export function withPreset<Presets extends Record<string, object>, Options extends object>(
  presets: Presets,
  name: (keyof Presets & string) | undefined,
  options: Options,
): Options {
  const given = Object.entries(options).filter(([, value]) => value !== undefined)
  return { ...(name === undefined ? {} : presetNamed(presets, name)), ...Object.fromEntries(given) } as Options
}
