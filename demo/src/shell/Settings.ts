import type { Color } from 'three'
import { checkOption, type OptionSpec } from '#fracture'
import type { Glass, Options } from '../Example.js'
import type { Folder } from '../scenes.js'

type Value = number | string | boolean

export const namesOf = ({ options, colors = [] }: Folder): string[] => [...Object.keys(options), ...colors]

/** The options of a running example: to read and set, as a URL's query, and as its constructors would take them. */
export class Settings {
  readonly #initial = new Map<string, Value>()

  constructor(
    readonly folders: readonly Folder[],
    private readonly options: Options,
    private readonly tuned: NonNullable<Glass['tuned']> = {},
  ) {
    for (const folder of folders)
      for (const name of namesOf(folder)) this.#initial.set(`${folder.key}.${name}`, this.get(folder, name))
  }

  targetOf({ key }: Folder): Record<string, unknown> {
    return (this.tuned[key] ?? this.options[key]) as Record<string, unknown>
  }

  get(folder: Folder, name: string): Value {
    const value = this.targetOf(folder)[name]
    return folder.colors?.includes(name) ? `#${(value as Color).getHexString()}` : (value as Value)
  }

  /** Throws, and changes nothing, if the option cannot have the value. */
  set(folder: Folder, name: string, value: Value): void {
    const target = this.targetOf(folder)
    if (name in folder.options) checkOption(name, onSlider(folder.options[name], value), value)
    else if (!/^#[\da-f]{6}$/i.test(String(value))) throw new RangeError(`${name} must be a colour`)
    // A material's colour is set, never replaced.
    if (name in folder.options) target[name] = value
    else (target[name] as Color).set(value as string)
  }

  /** What has changed since the example was started. */
  toQuery(): URLSearchParams {
    return new URLSearchParams(
      this.#changes().map(({ folder, name, value }) => [`${folder.key}.${name}`, String(value)]),
    )
  }

  /** Applies what it can, and returns the keys of the rest. */
  apply(query: URLSearchParams): string[] {
    return [...query].flatMap(([key, text]) => {
      const [part, name] = key.split('.')
      const folder = this.folders.find((folder) => folder.key === part && namesOf(folder).includes(name))
      try {
        this.set(folder!, name, parse(text, this.#initial.get(key)))
        return []
      } catch {
        return key
      }
    })
  }

  /** The example's options with every change in them. */
  toOptions(): Options {
    const options = structuredClone(this.options)
    for (const { folder, name, value } of this.#changes()) options[folder.key][name] = value
    return options
  }

  #changes() {
    return this.folders
      .flatMap((folder) => namesOf(folder).map((name) => ({ folder, name, value: this.get(folder, name) })))
      .filter(({ folder, name, value }) => value !== this.#initial.get(`${folder.key}.${name}`))
  }
}

/** The library takes far more than a slider offers, and than makes a picture. */
const onSlider = (spec: OptionSpec, value: Value): OptionSpec =>
  'range' in spec && value !== Infinity ? { ...spec, limits: spec.range } : spec

function parse(text: string, like: Value | undefined): Value {
  if (typeof like === 'number') return Number(text || NaN)
  return typeof like === 'boolean' && /^(true|false)$/.test(text) ? text === 'true' : text
}
