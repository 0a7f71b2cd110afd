import type { FractureOptions, OptionTable } from '#fracture'

export interface NetworkSettings {
  /** How fast cracks are shown to grow, in metres a second; `Infinity` is instant. It applies from the next hit. */
  growthSpeed: number
}

export const networkOptions: OptionTable<NetworkSettings> = {
  growthSpeed: { default: 7, range: [0.2, 30], limits: [1e-3, Infinity], unit: 'm/s' },
}

export interface CrackNetworkOptions extends FractureOptions, Partial<NetworkSettings> {
  /** Whether the clock runs by itself. Turn it off to call `update`, or set `time`, yourself. */
  autoUpdate?: boolean
}

export const AUTO_UPDATE = { default: true }

/** Those that apply to glass that is broken already. */
export const CLOCK_OPTIONS = ['growthSpeed', 'autoUpdate'] as const
