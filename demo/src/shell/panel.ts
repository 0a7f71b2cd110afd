import type GUI from 'lil-gui'
import type { Controller } from 'lil-gui'
import type { OptionSpec } from 'three-shatter/fracture'
import { type Folder, NEEDS } from '../scenes.js'
import { namesOf, type Settings } from './Settings.js'

/** A slider has about this many steps. */
const STEPS = 100

/**
 * Adds a folder for each of an example's, with a control for each option as the library declares it.
 */
export function addFolders(gui: GUI, settings: Settings, onChange: (folder: Folder, name: string) => void): void {
  const refreshers: (() => void)[] = []
  const refresh = () => refreshers.forEach((refresh) => refresh())
  const changed = (folder: Folder, name: string) => {
    refresh()
    onChange(folder, name)
  }
  settings.folders.forEach((folder, i) => {
    const group = gui.addFolder(folder.title).open(i === 0)
    const target = settings.targetOf(folder)
    if (folder.presets) {
      group.add({ preset: '' }, 'preset', ['', ...folder.presets]).onChange((name: string) => {
        ;(target.usePreset as (preset: string | object) => void).call(target, name || {})
        changed(folder, 'preset')
      })
    }
    for (const name of namesOf(folder)) {
      const controller = controllerOf(group, settings, folder, name).onChange(() => changed(folder, name))
      refreshers.push(() => {
        const [isMet, need] = NEEDS[name] ?? []
        const isOff = isMet?.(target) === false
        controller.updateDisplay().disable(isOff)
        controller.domElement.dataset.why = isOff ? `needs ${need}` : ''
      })
    }
  })
  refresh()
}

function controllerOf(group: GUI, settings: Settings, folder: Folder, name: string): Controller {
  const spec = folder.options[name] as OptionSpec | undefined
  // Where an option may be infinite, the end of its slider is.
  const openEnd = spec && 'range' in spec && spec.limits?.[1] === Infinity ? spec.range[1] : NaN
  const proxy = Object.defineProperty<Record<string, number>>({}, name, {
    get: () => (settings.get(folder, name) === Infinity ? openEnd : settings.get(folder, name)),
    set: (value: number) => settings.set(folder, name, value === openEnd ? Infinity : value),
  })
  if (!spec) return group.addColor(proxy, name)
  if ('choices' in spec) return group.add(proxy, name, [...spec.choices])
  if (!('range' in spec)) return group.add(proxy, name)
  const [low, high] = spec.range
  const step = spec.integer || name === 'seed' ? 1 : 10 ** Math.floor(Math.log10((high - low) / STEPS))
  return group.add(proxy, name, low, high, step).name(spec.unit ? `${name}, ${spec.unit}` : name)
}
