import type { Color } from 'three'
import { checkOption } from '#fracture'
import type { Controls } from './Demo.js'

type Value = number | string | boolean

const valueOf = ({ target, colors }: Controls, name: string): Value => {
  const value = Reflect.get(target, name) as Value | Color
  return colors?.includes(name) ? `#${(value as Color).getHexString()}` : (value as Value)
}

const namesOf = ({ options, colors = [] }: Controls) => [...Object.keys(options), ...colors]

/** A scene's options as text: for the URL, and as code. */
export class Settings {
  readonly #initial = new Map<string, Value>()

  constructor(private readonly controls: readonly Controls[]) {
    for (const folder of controls)
      for (const name of namesOf(folder)) this.#initial.set(`${folder.title}.${name}`, valueOf(folder, name))
  }

  /** What has changed since the scene was made. */
  toQuery(): URLSearchParams {
    const query = new URLSearchParams()
    for (const folder of this.controls) {
      for (const name of namesOf(folder)) {
        const key = `${folder.title}.${name}`
        if (valueOf(folder, name) !== this.#initial.get(key)) query.set(key, String(valueOf(folder, name)))
      }
    }
    return query
  }

  /** Applies what it can, and returns the keys of the rest. */
  apply(query: URLSearchParams): string[] {
    return [...query].flatMap(([key, text]) => {
      const [title, name] = key.split('.')
      const folder = this.controls.find((controls) => controls.title === title)
      if (!folder || !this.#initial.has(key)) return key
      const kind = typeof this.#initial.get(key)
      const value =
        kind === 'number'
          ? Number(text || NaN)
          : kind === 'boolean'
            ? ({ true: true, false: false }[text] ?? text)
            : text
      try {
        if (name in folder.options) checkOption(name, folder.options[name], value)
        else if (!/^#[\da-f]{6}$/i.test(text)) return key
        Reflect.set(folder.target, name, value)
        return []
      } catch {
        return key
      }
    })
  }

  /** Calls that give the look on screen: every colour, and each option that is not the library's default. */
  toCode(): string {
    const calls = new Map<string, string[]>()
    for (const folder of this.controls) {
      if (!folder.code) continue
      const lines = namesOf(folder).flatMap((name) => {
        const value = valueOf(folder, name)
        return value === folder.options[name]?.default
          ? []
          : `  ${name}: ${typeof value === 'string' ? `'${value}'` : value},\n`
      })
      calls.set(folder.code, [...(calls.get(folder.code) ?? []), ...lines])
    }
    return [...calls]
      .map(([call, lines]) => call.replace('…', lines.length > 0 ? `{\n${lines.join('')}}` : '{}'))
      .join('\n')
  }
}
