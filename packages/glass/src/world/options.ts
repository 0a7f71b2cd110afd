import type { OptionTable } from '#fracture'

export interface WorldSettings {
  /** How fast time runs for all the glass in the scene: 0.2 is slow motion, and 0 pauses. */
  timeScale: number
  /** Whether time runs by itself, as the scene is drawn. Calling `update` turns it off. */
  autoUpdate: boolean
}

export const worldOptions: OptionTable<WorldSettings> = {
  timeScale: { default: 1, range: [0, 2] },
  autoUpdate: { default: true },
}
