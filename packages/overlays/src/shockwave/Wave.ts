import {
  type Camera,
  type Object3D,
  type PerspectiveCamera,
  Vector2,
  Vector3,
  type Vector4,
  WebGLCoordinateSystem,
} from 'three'
import { type Device, isDepthReversed } from '#glass'
import { checkNames, checkOption, optionError } from '#fracture'
import type { Screen } from '../Screen.js'
import { type WaveCurves, waveCurves, waveOptions, type WaveSettings } from './options.js'

export type WaveOptions = Partial<WaveSettings & WaveCurves>

/** Nearer than any depth, so that nothing is in front of a screen wave. */
const IN_FRONT = -2
/** What stands level with a world wave's centre is part of the blast, so only what is nearer than this share is spared. */
const SPARED = 0.92
/** A wave is born this share of its width, and gains so much for each unit of growth. */
const BIRTH_WIDTH = 0.35
const WIDENING = 1.3
/** A close wave may not throw the picture about: it shifts it at most this many times its `displacement`. */
const MOST_MAGNIFIED = 3

/** One wave. The options that `emit` was not given follow those of its effect. */
export class Wave {
  /** Whether its end has been reported. */
  hasEnded = false
  readonly #own: WaveOptions
  readonly #place = new Vector2()
  readonly #point = new Vector3()
  #stoppedAt = Infinity

  /** @internal
   * @param origin In screen heights from the centre of the screen; or a world point; or an object to follow. */
  constructor(
    private readonly effect: WaveSettings & WaveCurves & { readonly network: { readonly time: number } },
    /** Where it starts. Once it has ended, an object that it followed is let go, and this is where that was. */
    public origin: Vector2 | Vector3 | Object3D,
    /** When it started, by the network's clock. */
    readonly startTime: number,
    options: WaveOptions,
  ) {
    checkNames(options, waveOptions, waveCurves)
    for (const name of Object.keys(waveOptions) as (keyof WaveSettings)[]) {
      if (options[name] !== undefined) checkOption(name, waveOptions[name], options[name])
    }
    for (const name of ['growth', 'fade'] as const) checkCurve(name, options[name] ?? effect[name])
    this.#own = { ...options }
  }

  /** When it is over: `Infinity` while it repeats. */
  get endTime(): number {
    const laps = this.#get('repeat') ? Math.floor(Math.max(this.#stoppedAt - this.startTime, 0) / this.#period) + 1 : 1
    return this.startTime + laps * this.#period
  }

  /** Lets a repeating wave run out. */
  stop(): void {
    this.#stoppedAt = Math.min(this.#stoppedAt, this.effect.network.time)
  }

  /** @internal */
  end(): void {
    this.hasEnded = true
    if ('isObject3D' in this.origin) this.origin = this.origin.getWorldPosition(new Vector3())
  }

  /** @internal Writes its two rows of the wave table, as networkBlock.glsl has them. Returns false if it does not show. */
  write(time: number, screen: Screen, strength: number, ring: Vector4, shape: Vector4): boolean {
    if (time < this.startTime || time >= this.endTime) return false
    const age = ((time - this.startTime) / this.#period) % 1
    const { origin } = this
    const place = this.#place
    let radius = this.#get('radius') / screen.height
    let scale = 1 / screen.height
    let depth = IN_FRONT
    if ('isVector2' in origin) {
      place.copy(origin)
    } else {
      const camera = screen.needCamera()
      const distance = screen.project('isObject3D' in origin ? origin.getWorldPosition(this.#point) : origin, place)
      if (distance <= 0) return false
      place.set((place.x - 0.5) * screen.aspect, place.y - 0.5)
      const { elements } = camera.projectionMatrix
      const onScreen = (this.#get('worldRadius') * elements[5]) / 2 / (elements[15] - elements[11] * distance)
      scale *= onScreen / radius
      radius = onScreen
      depth = depthOf(distance * SPARED, camera, screen.device, this.#point)
    }
    const grown = this.#get('growth')(age)
    const left = this.#get('fade')(age) * strength
    ring.set(place.x, place.y, radius * grown, this.#get('width') * scale * Math.min(BIRTH_WIDTH + WIDENING * grown, 1))
    shape.set(
      this.#get('displacement') * Math.min(scale, MOST_MAGNIFIED / screen.height) * left,
      this.#get('rings'),
      depth,
      this.#get('crest') * left,
    )
    return ring.z > 0 && ring.w > 0 && left > 0 && Number.isFinite(ring.x + ring.y + ring.z + ring.w + left)
  }

  get #period(): number {
    return this.#get('lifetime') / this.#get('speed')
  }

  #get<Name extends keyof WaveOptions>(name: Name): (WaveSettings & WaveCurves)[Name] {
    return this.#own[name] ?? this.effect[name]
  }
}

export function checkCurve(name: string, curve: unknown): void {
  if (typeof curve !== 'function') throw optionError(name, 'a function', curve)
}

/** What the depth buffer holds at a distance, negated if it is reversed, so that larger is always further. */
function depthOf(distance: number, camera: Camera, device: Device, scratch: Vector3): number {
  const { isPerspectiveCamera, far } = camera as PerspectiveCamera
  if (device.hasLogarithmicDepth && isPerspectiveCamera) return Math.log2(1 + distance) / Math.log2(1 + far)
  const { z } = scratch.set(0, 0, -distance).applyMatrix4(camera.projectionMatrix)
  if (isDepthReversed(camera)) return -z
  return camera.coordinateSystem === WebGLCoordinateSystem ? z / 2 + 0.5 : z
}
