import { checkObject, checkOption, givenIn } from '#fracture'

export function presetNamed<Presets extends Record<string, object>>(
  presets: Presets,
  name: keyof Presets & string,
): Presets[keyof Presets] {
  checkOption('preset', { default: '', choices: Object.keys(presets) }, name)
  return presets[name]
}

/** Options on top of a named preset. One that is `undefined` leaves the preset's in place. */
export function withPreset<Presets extends Record<string, object>, Options extends { preset?: keyof Presets & string }>(
  presets: Presets,
  options: Options,
): Options {
  checkObject('options', 'an object', options)
  return { ...(options.preset === undefined ? {} : presetNamed(presets, options.preset)), ...givenIn(options) }
}
