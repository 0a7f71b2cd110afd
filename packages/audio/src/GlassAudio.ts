import { AudioListener, type Vector3Like } from 'three'
import {
  defineLiveOptions,
  type GlassMaterial,
  type GlassPane,
  type GlassWindow,
  type GlassWorld,
  type Pane,
  type PaneEvents,
} from '#glass'
import { checkFinite, checkNames, checkOption, clamp, optionError, type OptionTable } from '#fracture'
import type { ShatterOverlay } from '#overlays'
import { Gate } from './Gate.js'
import { crackSound, creakSound, crunchSound, landSound, pitchOf, scratchSound, shatterSound } from './synthesis.js'

export type GlassSound = 'crack' | 'shatter' | 'land' | 'creak' | 'scratch' | 'crunch'

export interface AudioSettings {
  /** How loud all its sounds are. */
  volume: number
  /** The most sounds at once. Past it, a crack or a shatter takes the oldest voice, and a landing is dropped. */
  voices: number
  /** The distance at which a sound has its full volume, in metres. */
  refDistance: number
}

export const audioOptions: OptionTable<AudioSettings> = {
  volume: { default: 0.8, range: [0, 1] },
  voices: { default: 24, range: [4, 64], limits: [1, 256], integer: true },
  refDistance: { default: 3, range: [0.5, 20], limits: [1e-3, 1e6], unit: 'm' },
}

export interface GlassAudioOptions extends Partial<AudioSettings> {
  /** The `AudioListener` that hears it, usually a child of the camera. Without one, it makes its own at the origin. */
  listener?: AudioListener
  /** Recordings to play in place of the synthesised sounds. Several for one sound are taken in turn. */
  buffers?: Partial<Record<GlassSound, AudioBuffer | readonly AudioBuffer[]>>
}

/** The options of `play()`. */
export interface PlayOptions {
  /** Where it sounds from, in world space. Without it, the sound comes from no direction. */
  position?: Vector3Like
  /** How loud this sound is. 1 is usual. */
  gain?: number
  /** Above 1, it plays higher and shorter, as small hollow glass does. */
  rate?: number
  /** The width of a landing shard, in metres. Larger shards sound lower. */
  size?: number
  /** The thickness of a landing shard, in metres. Thicker shards sound higher. */
  thickness?: number
}

/** Small glass shatters when it loses this share of itself. */
const SHATTER_SHARE = 0.15
/** Hollow glass under this many metres across, laid flat, sounds higher in proportion, up to this rate. */
const HOLLOW_SIZE = 0.7
const HIGHEST_RATE = 1.6
const SYNTHS = {
  crack: crackSound,
  shatter: shatterSound,
  land: landSound,
  creak: creakSound,
  scratch: scratchSound,
  crunch: crunchSound,
}
/** A cutter that is dragged along, a little in each frame, is heard afresh after so many seconds. */
const SCRATCH_GAP = 0.15
const AMOUNT = { default: 1, range: [0, 1] } as const
/** The gain of a creak or a scratch. */
const QUIET = 0.45
const VARIANTS = 3
/** Landings closer together than this, in seconds, blur into one anyway. */
const LANDING_GAP = 0.012
/** Of the hits that come within that time, as those of a blast do, only so many are heard. */
const MOST_AT_ONCE = 8
/** A hit that brings down more than this many square metres is heard as a shatter. */
const SHATTER_AREA = 0.003

/** What can be listened to. A screen is a ShatterEffect, or the `cracks` of a shape or of stained glass. */
export type GlassSource = GlassWorld | GlassMaterial | GlassPane | GlassWindow | Pane | ShatterOverlay

interface Emitter {
  addEventListener(type: string, listener: (event: never) => void): void
  removeEventListener(type: string, listener: (event: never) => void): void
}

/** It holds its source weakly, as one GlassAudio outlasts many levels. */
interface Subscription {
  readonly events: WeakRef<Emitter>
  readonly listeners: Record<string, (event: never) => void>
}

/** Each kind of source has one of these. */
const MARKS = ['isGlassMaterial', 'isGlassPane', 'isCracked', 'surround', 'timeScale']

function eventsOf(source: GlassSource): Emitter {
  if (typeof source !== 'object' || !source || !MARKS.some((mark) => mark in source))
    throw optionError('source', 'a GlassWorld, a GlassMaterial, a pane or a ShatterEffect', source)
  return ('isGlassMaterial' in source ? source.events : source) as unknown as Emitter
}

export interface GlassAudio extends AudioSettings {}

/** Plays the cracks, shatters, creaks, cuts and landing shards of whatever it listens to. */
export class GlassAudio {
  readonly #buffers: NonNullable<GlassAudioOptions['buffers']>
  readonly #synthesised = new Map<string, AudioBuffer>()
  readonly #playing: AudioBufferSourceNode[] = []
  readonly #subscriptions = new Set<Subscription>()
  readonly #gate = new Gate(() => this.listener.context)
  #listener: AudioListener | null
  #master: GainNode | null = null
  #turn = 0
  #lastLanding = -Infinity
  #lastScratch = -Infinity
  /** When the latest hits were heard, the oldest first. */
  readonly #hitTimes = Array<number>(MOST_AT_ONCE).fill(-Infinity)

  constructor(options: GlassAudioOptions = {}) {
    checkNames(options, audioOptions, ['listener', 'buffers'])
    defineLiveOptions<AudioSettings>(
      this,
      audioOptions,
      options,
      () => this.#master && (this.#master.gain.value = this.volume / 4),
    )
    this.#listener = options.listener ?? null
    this.#buffers = options.buffers ?? {}
  }

  get listener(): AudioListener {
    return (this.#listener ??= new AudioListener())
  }

  /** Sounds a whole world, every pane of a material, one pane, or a screen. Returns a function that stops listening. */
  listen(source: GlassSource): () => void {
    const events = eventsOf(source)
    this.#gate.watch()
    const isScreen = 'shatter' in source && !('knockOut' in source)
    const listeners: Record<string, (event: never) => void> = isScreen
      ? { crack: () => this.play('crack'), shatter: () => this.play('shatter') }
      : { crack: this.#onCrack.bind(this), land: this.#onLand.bind(this), creak: this.#onCreak.bind(this) }
    for (const [type, listener] of Object.entries(listeners)) events.addEventListener(type, listener)
    for (const subscription of this.#subscriptions)
      if (!subscription.events.deref()) this.#subscriptions.delete(subscription)
    const subscription = { events: new WeakRef(events), listeners }
    this.#subscriptions.add(subscription)
    return this.#stop.bind(this, subscription)
  }

  /** Plays one sound now. Returns false if it was dropped: the game has suspended the context, or every voice is in use. */
  play(sound: GlassSound, options: PlayOptions = {}): boolean {
    checkNames(options, ['position', 'gain', 'size', 'thickness', 'rate'])
    const { position, gain = 1, size = 0.06, thickness = 0.004, rate = 1 } = options
    checkOption('sound', { default: 'crack', choices: Object.keys(SYNTHS) }, sound)
    for (const [name, value] of Object.entries({ gain, size, thickness, rate })) checkOption(name, AMOUNT, value)
    if (position) checkFinite('position', position.x + position.y + position.z)
    const { context } = this.listener
    if (!this.#gate.isOpen) return false
    if (this.#playing.length >= this.voices && sound === 'land') return false
    while (this.#playing.length >= this.voices) this.#playing.shift()!.stop()

    const source = this.#voiceOf(sound, pitchOf(size, thickness))
    source.playbackRate.value *= rate
    let output: AudioNode = source.connect(new GainNode(context, { gain }))
    if (position) {
      const { x: positionX, y: positionY, z: positionZ } = position
      output = output.connect(
        new PannerNode(context, { positionX, positionY, positionZ, refDistance: this.refDistance }),
      )
    }
    output.connect(this.#masterOf(context))
    source.onended = () => {
      output.disconnect()
      if (this.#playing.includes(source)) this.#playing.splice(this.#playing.indexOf(source), 1)
    }
    this.#playing.push(source)
    source.start()
    this.#gate.admit(() => source.stop())
    return true
  }

  /** Stops listening and playing. It can listen again. */
  dispose(): void {
    this.#gate.dispose()
    for (const subscription of this.#subscriptions) this.#stop(subscription)
    for (const source of this.#playing.splice(0)) source.stop()
  }

  #stop(subscription: Subscription): void {
    this.#subscriptions.delete(subscription)
    for (const [type, listener] of Object.entries(subscription.listeners))
      subscription.events.deref()?.removeEventListener(type, listener)
  }

  #onCrack(event: PaneEvents['crack']): void {
    const now = this.listener.context.currentTime
    if (event.impact.kind === 'cut') return this.#onCut(event, now)
    if (now - this.#hitTimes[0] < LANDING_GAP) return
    this.#hitTimes.push(now)
    this.#hitTimes.shift()
    const { pane, position, impact, isSmash } = event
    const { area } = pane.network.fracture
    const lostArea = isSmash ? area : event.lostArea
    // Glass that has only lost its hold is silent until it lands.
    if (impact.bruise === 0 && impact.kind === 'load') return
    this.play(lostArea > Math.min(SHATTER_AREA, SHATTER_SHARE * area) ? 'shatter' : 'crack', {
      position,
      rate: pane.isHollow ? clamp(HOLLOW_SIZE / Math.sqrt(area), 1, HIGHEST_RATE) : 1,
      gain: Math.min(0.7 * Math.sqrt(impact.strength) + lostArea, 1.5),
    })
  }

  #onCut({ position }: PaneEvents['crack'], now: number): void {
    if (now - this.#lastScratch < SCRATCH_GAP) return
    this.#lastScratch = now
    this.play('scratch', { position, gain: QUIET })
  }

  #onCreak({ position }: PaneEvents['creak']): void {
    this.play('creak', { position, gain: QUIET })
  }

  #onLand({ pane, position, size, speed }: PaneEvents['land']): void {
    const now = this.listener.context.currentTime
    // A large shard is heard through a rain of small ones.
    if (now - this.#lastLanding < LANDING_GAP && size < 0.08) return
    this.#lastLanding = now
    this.play('land', {
      position,
      size,
      thickness: pane.network.fracture.settings.thickness,
      gain: Math.min(0.25 * Math.sqrt(size * Math.abs(speed)), 0.6),
    })
  }

  #voiceOf(sound: GlassSound, pitch: number): AudioBufferSourceNode {
    const { context } = this.listener
    const turn = this.#turn++
    const own = [this.#buffers[sound] ?? []].flat()
    if (own.length > 0) return new AudioBufferSourceNode(context, { buffer: own[turn % own.length] })

    // Landings are made once an octave, and tuned from there.
    const audible = clamp(pitch, 100, 16_000)
    const octave = sound === 'land' ? 2 ** Math.round(Math.log2(audible)) : audible
    const key = `${sound} ${turn % VARIANTS} ${sound === 'land' ? octave : ''}`
    if (!this.#synthesised.has(key)) {
      const { sampleRate } = context
      const samples = SYNTHS[sound](sampleRate, turn % VARIANTS, octave)
      const buffer = new AudioBuffer({ length: samples.length, sampleRate })
      buffer.copyToChannel(samples, 0)
      this.#synthesised.set(key, buffer)
    }
    return new AudioBufferSourceNode(context, { buffer: this.#synthesised.get(key), playbackRate: audible / octave })
  }

  /** The mix goes through tanh, which is straight for one voice and never reaches 1 however many there are. */
  #masterOf(context: BaseAudioContext): GainNode {
    if (this.#master) return this.#master
    const curve = Float32Array.from({ length: 1025 }, (_, i) => 0.98 * Math.tanh((i - 512) / 128))
    this.#master = new GainNode(context, { gain: this.volume / 4 })
    this.#master.connect(new WaveShaperNode(context, { curve })).connect(this.listener.getInput())
    return this.#master
  }
}
