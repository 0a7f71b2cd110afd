import type GUI from 'lil-gui'
import type { Color } from 'three'
import type { OptionSpec } from 'three-shatter/fracture'
import type { Controls } from './Demo.js'

/** Adds a folder with a control for each option, as the library declares it. */
export function addFolder(gui: GUI, { title, target, options, colors = [], presets }: Controls): GUI {
  const folder = gui.addFolder(title)
  const values = target as Record<string, unknown> & { usePreset(name: string): void }
  if (presets) {
    folder.add({ preset: '' }, 'preset', ['', ...presets]).onChange((name: string) => {
      if (name) values.usePreset(name)
      for (const controller of gui.controllersRecursive()) controller.updateDisplay()
    })
  }
  for (const [name, spec] of Object.entries(options)) addOption(folder, values, name, spec)
  for (const name of colors) {
    const proxy: Record<string, string> = {}
    Object.defineProperty(proxy, name, {
      get: () => `#${(values[name] as Color).getHexString()}`,
      set: (hex: string) => (values[name] as Color).set(hex),
    })
    folder.addColor(proxy, name)
  }
  return folder
}

function addOption(folder: GUI, values: Record<string, unknown>, name: string, spec: OptionSpec): void {
  if ('choices' in spec) {
    folder.add(values, name, [...spec.choices])
  } else if ('range' in spec) {
    const [low, high] = spec.range
    // Where an option may be infinite, the end of its slider is.
    const isOpenEnded = spec.limits?.[1] === Infinity
    const proxy: Record<string, number> = {}
    Object.defineProperty(proxy, name, {
      get: () => Math.min(values[name] as number, high),
      set: (value: number) => (values[name] = isOpenEnded && value === high ? Infinity : value),
    })
    const step = spec.integer || name === 'seed' ? 1 : 10 ** Math.floor(Math.log10((high - low) / 100))
    folder.add(proxy, name, low, high, step).name(spec.unit ? `${name}, ${spec.unit}` : name)
  } else {
    folder.add(values, name)
  }
}
