import { type Audio, Color, Vector2, type WebGLRenderer, type WebGLRenderTarget } from 'three'
import { CrackNetwork, defineLiveColor, defineLiveOptions } from '#glass'
import {
  blowOptions,
  checkNames,
  checkObject,
  checkOption,
  crackStyleOptions,
  glassOptions,
  type HitResult,
  optionError,
  pick,
  resolveOptions,
  withResult,
} from '#fracture'
import { listenWeakly } from '../listenWeakly.js'
import { EFFECT_OPTIONS, type EffectOptions, Overlay } from '../Overlay.js'
import { presetNamed, withPreset } from '../presets.js'
import type { Where } from '../Screen.js'
import { writeAllWaves } from '../shockwave/waveTable.js'
import { showingGlass } from '../showingGlass.js'
import { STEADY_FRAMES } from './Baker.js'
import { breakApart } from './breakApart.js'
import { Cascade } from './Cascade.js'
import { checkedHit, checkKeepsSave, type ScreenHitOptions } from './checks.js'
import { Confinement, type Region } from './Confinement.js'
import { CrackLayers, type View } from './CrackLayers.js'
import { forgetOldHits, hasLiveHit } from './expiry.js'
import { FallLayer, type FallOptions, resolveFall } from './FallLayer.js'
import { Healing } from './Healing.js'
import {
  type ShatterBreakage,
  shatterBreakageOptions,
  type ShatterColors,
  type ShatterLook,
  shatterLookOptions,
  type ShatterPreset,
  shatterPresets,
} from './options.js'
import { ShatterTransition } from './ShatterTransition.js'
import { Stencil } from './Stencil.js'

export interface ShatterOptions extends EffectOptions, ShatterPreset {
  /** Options to start from; the others given here come on top. */
  preset?: keyof typeof shatterPresets
  /** Confines the glass to part of the screen. */
  region?: Region | null
  /** A three `Audio` to play at each hit. */
  sound?: Audio<AudioNode> | null
}

/** The events that a `ShatterEffect` sends. */
export interface ShatterEvents {
  /** A hit has landed on the network. `position` runs from 0 to 1 across the screen. */
  crack: HitResult & { readonly position: Vector2 }
  /** A transition has begun. The event has it as `transition`. */
  shatter: { readonly transition: ShatterTransition }
  /** The last crack has gone: timed out, healed, fallen or reset. */
  cleared: object
}

export interface ShatterOverlay extends ShatterLook, ShatterBreakage {
  get tintColor(): Color
  set tintColor(value: ShatterColors['tintColor'] | undefined)
  get crackColor(): Color
  set crackColor(value: ShatterColors['crackColor'] | undefined)
}

const SECONDS = { default: 1, range: [0, 10] } as const
const CASCADE_INTERVAL = 0.12
const COLORS = ['tintColor', 'crackColor']
/** A small hit, and the seconds after it at which every layer shows, and at which it can be baked. */
const EXERCISE = { radius: 30, seconds: 0.1, settled: 5 }

/** Cracks the screen. */
export class ShatterOverlay extends Overlay<ShatterEvents, CrackNetwork> {
  /** @internal For GlassShape, which cuts the glass to its shapes. */
  readonly stencil = new Stencil()
  /** @internal For shapes that do not overlap, which share one. */
  view: View | null = null
  readonly #cracks = new CrackLayers(this.painter, this.stencil)
  readonly #fall = new FallLayer(this.painter, this.stencil)
  #sound: Audio<AudioNode> | null
  #transition: ShatterTransition | null = null
  readonly #confinement = new Confinement()
  readonly #cascade = new Cascade<ScreenHitOptions>()
  /** What a preset that names no glass goes back to. */
  readonly #firstGlass: ShatterBreakage['glass']
  #healing: Healing | null = null
  #wasCracked = false
  #stopsListening: (() => void)[] = []

  constructor(given: ShatterOptions = {}) {
    const options = withPreset(shatterPresets, given)
    checkNames(options, shatterLookOptions, shatterBreakageOptions(), COLORS, EFFECT_OPTIONS, [
      'preset',
      'region',
      'sound',
    ])
    const breakage = resolveOptions(shatterBreakageOptions(), options, options.network?.fracture?.settings)
    super(options, showingGlass(), () => new CrackNetwork(pick(breakage, glassOptions)))
    checkKeepsSave(this.network, breakage)
    defineLiveOptions<ShatterLook>(this, shatterLookOptions, options)
    defineLiveOptions<ShatterBreakage>(this, shatterBreakageOptions(), breakage, (name) => this.#passOn(name))
    defineLiveColor(this, 'tintColor', new Color(0.85, 0.9, 0.98), options.tintColor)
    defineLiveColor(this, 'crackColor', 0x000000, options.crackColor)
    this.#sound = options.sound ?? null
    this.#confinement.set(this.network, options.region ?? null, this.screen.aspect, true)
    this.#firstGlass = breakage.glass
    this.#passOn('glass')
    this.#passOn('seed')
    this.#listen()
  }

  get sound(): Audio<AudioNode> | null {
    return this.#sound
  }

  set sound(sound: Audio<AudioNode> | null | undefined) {
    this.#sound = sound ?? null
  }

  /** Confines the glass to part of the screen. Setting it mends the glass, unless its damage is from a save. */
  get region(): Region | null {
    return this.#confinement.region
  }

  set region(region: Region | null | undefined) {
    this.#confinement.set(this.network, region ?? null, this.screen.aspect, this.network.hasLoadedDamage)
  }

  /** @internal */
  get clip(): readonly number[] | null {
    return this.#confinement.clip
  }

  /** Whether any crack is on the glass now, visible or not. */
  get isCracked(): boolean {
    return this.heal < 1 && this.#transition?.progress !== 1 && hasLiveHit(this.network, this.duration)
  }

  /** The transition that is under way, or over and not yet followed by a hit or a reset. */
  get transition(): ShatterTransition | null {
    return this.#transition
  }

  get isAnimating(): boolean {
    const isGrowing = this.visible && this.intensity > 0 && this.network.time <= this.#cracks.settledAt(this.network)
    const isChanging = this.isCracked && (this.duration < Infinity || isGrowing)
    return isChanging || this.#healing !== null || this.#cascade.isRunning || Boolean(this.#transition?.isPlaying)
  }

  /** Cracks the glass. Returns null for a miss: off the glass, behind the camera, or while the shards are falling. */
  hit(where: Where = new Vector2(0.5, 0.5), given: ScreenHitOptions = {}): HitResult | null {
    const { network, screen } = this
    const { radius = this.radius, ...options } = checkedHit(given)
    const hit = {
      ...options,
      ...resolveOptions(crackStyleOptions, options, this),
      ...resolveOptions(blowOptions, { hold: true, ...options }, this),
    }
    const place = screen.locate(where)
    const progress = this.#transition?.progress ?? 0
    if (!place || Math.max(Math.abs(place.x - 0.5), Math.abs(place.y - 0.5)) > 0.5 || (progress > 0 && progress < 1))
      return null

    this.#listen()
    if (progress === 1) network.reset()
    this.#makeRoom()
    const { x, y } = network.block.toPane(place)
    if (!this.#confinement.admits(x, y)) return null
    return network.hit({ ...hit, x, y, reach: (radius / screen.height) * 2 * network.block.frame.w })
  }

  /** Lands hits one after another: at the places given, or at so many scattered ones. */
  cascade(places: number | readonly Where[], given: ScreenHitOptions & { interval?: number } = {}): void {
    checkObject('options', 'an object', given)
    const { interval = CASCADE_INTERVAL, ...options } = given
    checkOption('interval', SECONDS, interval)
    checkedHit(options)
    if (typeof places !== 'number' && !Array.isArray(places))
      throw optionError('places', 'a count or a list of places', places)
    const { time, clock, fracture } = this.network
    const located =
      typeof places === 'number'
        ? Cascade.scatter(places, this.seed + fracture.damage.hitCount)
        : places.map((where: Where) => this.screen.locate(where))
    this.#cascade.add(located, time, interval, options)
    clock.markEvent()
    this.#cascade.run(time, this)
  }

  /** Runs `heal` up to 1, then mends the glass. A new hit stops it, and brings the cracks back. Either way the promise resolves. */
  healOver(seconds = 1): Promise<void> {
    checkOption('seconds', SECONDS, seconds)
    this.#healing?.end()
    this.network.clock.markEvent()
    this.#healing = new Healing(this.heal, this.network.time, seconds)
    return this.#healing.ended
  }

  /** Breaks the picture along its cracks, and lets the shards fall. The glass is cracked first if it is whole. */
  shatter(options: FallOptions = {}): ShatterTransition {
    const fall = resolveFall(options)
    if (this.#transition?.isPlaying) return this.#transition
    const { network, screen } = this
    const { lastFrame } = this.painter
    this.#stopHealing()
    this.#cascade.clear()
    if (this.#transition?.progress === 1 || !this.isCracked) this.#mend()
    this.#makeRoom()

    this.#fall.begin(fall, network, breakApart(network, this))
    // The last frame is taken now, so that a game may change its scene straight after this call.
    if (lastFrame) this.#fall.takePicture(screen.device, lastFrame, network)
    const transition = (this.#transition = new ShatterTransition(network.clock, fall.duration))
    this.announce({ type: 'shatter', transition })
    return transition
  }

  /** Mends the glass, and stops any healing, cascade or transition. */
  reset(): void {
    this.#cascade.clear()
    this.#mend()
  }

  /** Goes back to the default look and breakage, then takes on a preset. */
  usePreset(preset: keyof typeof shatterPresets | ShatterPreset): void {
    const values: ShatterPreset = typeof preset === 'string' ? presetNamed(shatterPresets, preset) : preset
    checkNames(values, shatterLookOptions, shatterBreakageOptions(), COLORS)
    const { tintColor, crackColor } = values
    const kept = { visible: this.visible, seed: this.seed, glass: this.#firstGlass }
    Object.assign(this, resolveOptions({ ...shatterLookOptions, ...shatterBreakageOptions() }, values, kept), {
      tintColor,
      crackColor,
    })
  }

  override dispose(): void {
    super.dispose()
    this.#cracks.dispose()
    this.#fall.dispose()
    this.#ignore()
    // It may never be drawn again, so nothing may go on waiting for it.
    this.#healing?.end()
    this.#transition?.release()
  }

  protected changeNetwork(): void {
    this.#ignore()
    this.#listen()
    ShatterOverlay.#hearReset(this)
    this.#cascade.clear()
    Object.assign(this, resolveOptions(shatterBreakageOptions(), this.network.fracture.settings, this))
  }

  protected override *exercise(renderer: WebGLRenderer, buffer: WebGLRenderTarget): Generator<void, void> {
    const standIn = new ShatterOverlay({
      glass: this.glass,
      baseGlass: this.baseGlass,
      radius: EXERCISE.radius,
      motion: 'full',
    })
    standIn.resize(buffer.width, buffer.height)
    standIn.hit()
    try {
      yield standIn.drawOver(renderer, buffer, EXERCISE.seconds)
      standIn.#cracks.baker.leastStrips = 0
      standIn.network.time = EXERCISE.settled
      for (let frame = 0; frame < STEADY_FRAMES; frame++) yield standIn.drawOver(renderer, buffer, 0)
      standIn.shatter()
      standIn.drawOver(renderer, buffer, EXERCISE.seconds)
    } finally {
      standIn.dispose()
    }
  }

  protected advance(): void {
    this.#listen()
    this.#confinement.follow(this.network, this.screen.aspect)
    this.#cascade.run(this.network.time, this)
    if (this.#healing) this.heal = this.#healing.healAt(this.network.time)
    if (this.#healing?.shareAt(this.network.time) === 1) this.#mend()
    this.#transition?.settle()
    this.#noticeClearing()
    if (!this.isCracked) this.#cracks.baker.dispose()
  }

  protected draw(buffer: WebGLRenderTarget): void {
    const { network, isCracked, isMotionReduced } = this
    const strength = this.intensity * this.blendOpacity
    const progress = this.#transition?.progress ?? 0
    // Once it has been reversed all the way, the glass is simply cracked again.
    const isFalling = progress > 0 || Boolean(this.#transition?.isPlaying)
    const showsGlass = strength > 0 && (isCracked || this.baseGlass > 0)
    if (!this.visible || (!isFalling && !showsGlass) || (progress === 1 && !this.#fall.leavesTrace)) return

    writeAllWaves(network)
    const needsPicture = isFalling && progress < 1 && this.#fall.needsPicture(this.screen.device)
    if (showsGlass && (!isFalling || needsPicture))
      this.#cracks.draw(network, this.screen, this, strength, isMotionReduced, isFalling ? null : this.view)
    else this.painter.capture()
    if (needsPicture) this.#fall.takePicture(this.screen.device, buffer, network)
    if (!isFalling) return
    this.#fall.show(progress, isMotionReduced)
    this.painter.paint()
  }

  /** Readies the glass for a hit. */
  #makeRoom(): void {
    const { network, screen } = this
    this.#endTransition()
    forgetOldHits(network, this.duration)
    this.#confinement.follow(network, screen.aspect)
    network.block.fit(screen.aspect)
  }

  /** The network holds the glass and the seed. Every other option of the breakage goes with each hit. */
  #passOn(name: keyof ShatterBreakage): void {
    if (name !== 'glass' && name !== 'seed') return
    if (this[name] !== this.network.fracture.settings[name]) this.network.reset({ [name]: this[name] })
  }

  #mend(): void {
    this.#listen()
    this.network.reset()
  }

  #stopHealing(): void {
    if (!this.#healing) return
    this.heal = 0
    this.#healing.end()
    this.#healing = null
  }

  #endTransition(): void {
    this.#transition?.settle(true)
    this.#transition = null
  }

  #noticeClearing(): void {
    const wasCracked = this.#wasCracked
    this.#wasCracked = this.isCracked
    if (wasCracked && !this.#wasCracked) this.announce({ type: 'cleared' })
  }

  #listen(): void {
    if (this.#stopsListening.length > 0) return
    this.#stopsListening = [
      listenWeakly(this.network, 'crack', this, ShatterOverlay.#hearCrack),
      listenWeakly(this.network, 'reset', this, ShatterOverlay.#hearReset),
    ]
  }

  #ignore(): void {
    for (const stop of this.#stopsListening.splice(0)) stop()
  }

  static #hearCrack(this: void, overlay: ShatterOverlay, result: HitResult): void {
    const { impact } = result
    const { network, sound } = overlay
    overlay.#stopHealing()
    overlay.#wasCracked = overlay.isCracked
    if (sound?.isPlaying) sound.stop()
    sound?.play()
    // A hit of no strength only finishes the cracks for a transition.
    if (impact.strength === 0) return
    network.block.fit(overlay.screen.aspect)
    const position = network.block.toScreen(new Vector2(impact.x, impact.y))
    overlay.announce(withResult({ type: 'crack', position }, result))
  }

  static #hearReset(this: void, overlay: ShatterOverlay): void {
    Object.assign(overlay, pick(overlay.network.fracture.settings, ['glass', 'seed']))
    overlay.#stopHealing()
    overlay.#endTransition()
    overlay.#noticeClearing()
  }
}
