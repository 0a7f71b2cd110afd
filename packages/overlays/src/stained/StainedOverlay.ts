import { NormalBlending, SRGBColorSpace, type Texture, Uniform, WebGLRenderTarget } from 'three'
import { checkNames, checkObject, type HitResult, pick } from '#fracture'
import {
  type CrackNetwork,
  constants,
  drawTheseQuads,
  isLoaded,
  MOSAIC_PAINTS,
  MosaicLook,
  mosaicLookChunk,
  mosaicOptions,
  type MosaicOptions,
} from '#glass'
import fade from '../glsl/fade.glsl'
import colors from '../glsl/stainedColors.glsl'
import lead from '../glsl/stainedLead.glsl'
import pieces from '../glsl/stainedPieces.glsl'
import { type Layer, OVER } from '../layer.js'
import { EFFECT_OPTIONS, type EffectOptions, Overlay } from '../Overlay.js'
import { fillsScreen, showingGlass } from '../showingGlass.js'
import { Glazing } from './Glazing.js'
import type { Where } from '../Screen.js'
import { ScreenRecords } from '../ScreenRecords.js'
import { fillShards } from '../shatter/shardGeometry.js'
import type { ScreenHitOptions } from '../shatter/checks.js'
import { ShatterOverlay } from '../shatter/ShatterOverlay.js'

/** Pixels per row in the table of piece colours. */
const ROW = 128
/** Rows of pieces, unless told otherwise. */
const TILES = 22
/** A piece leaves within the first of these seconds after its hit, and is off the screen after the second. */
const LATEST_FALL = 1.2
const FALL_SECONDS = 1

export interface StainedGlassOptions extends EffectOptions, MosaicOptions {}

type LiveMosaic = Omit<MosaicLook, 'uniforms' | 'options' | 'layout' | 'update' | 'leadColor' | 'map' | 'palette'>

export interface StainedOverlay extends LiveMosaic {
  get leadColor(): MosaicLook['leadColor']
  set leadColor(value: MosaicOptions['leadColor'])
  get map(): Texture | null
  set map(value: MosaicOptions['map'])
  get palette(): MosaicLook['palette']
  set palette(value: MosaicOptions['palette'])
}

/** Turns the picture, or a `map` or `palette`, into a leaded window. It gives its network the lead. */
export class StainedOverlay extends Overlay<object, CrackNetwork> {
  /** Its cracks, with the options and events of a `ShatterEffect`. */
  readonly cracks: ShatterOverlay
  readonly #parts: readonly ShatterOverlay[]
  readonly #look: MosaicLook
  readonly #colors = new WebGLRenderTarget(ROW, 1, { depthBuffer: false, colorSpace: SRGBColorSpace })
  readonly #screen = new ScreenRecords()
  readonly #glazing = new Glazing()
  readonly #uniforms = {
    crackAtlas: this.#screen.uniform,
    stainedReadsPicture: new Uniform(true),
    stainedRows: new Uniform(1),
    stainedCell: new Uniform(1),
    stainedFallSeconds: new Uniform(0),
    fadeAmount: new Uniform(0),
  }
  readonly #layers: Record<'colors' | 'pieces' | 'lead' | 'fade', Layer>

  constructor(options: StainedGlassOptions = {}) {
    checkNames(options, mosaicOptions, MOSAIC_PAINTS, EFFECT_OPTIONS)
    super(options, showingGlass())
    const look = new MosaicLook({ tiles: TILES, ...pick<MosaicOptions>(options, mosaicOptions, MOSAIC_PAINTS) })
    this.#look = look
    for (const name of [...Object.keys(mosaicOptions), ...MOSAIC_PAINTS]) {
      Object.defineProperty(this, name, {
        get: () => Reflect.get(look, name) as unknown,
        set: (value) => Reflect.set(look, name, value ?? (name === 'tiles' ? TILES : undefined)),
      })
    }
    const uniforms = { ...this.#uniforms, ...look.uniforms }
    const shared = constants('uint', { STAINED_ROW: ROW }) + mosaicLookChunk()
    this.#layers = {
      colors: this.painter.addLayer(shared + colors, uniforms),
      pieces: this.painter.addLayer(shared + pieces, { ...uniforms, stainedColors: new Uniform(this.#colors.texture) }),
      lead: this.painter.addLayer(shared + lead, uniforms, OVER),
      fade: this.painter.addLayer(fade, uniforms, {
        blending: NormalBlending,
        transparent: true,
        forceSinglePass: true,
      }),
    }
    this.advance()
    this.cracks = new ShatterOverlay({ network: this.network, kind: 'stone', refraction: 1, tint: 0, quality: 'low' })
    this.#parts = [this.cracks]
  }

  get isAnimating(): boolean {
    const { network } = this
    const { length } = network.fracture.impacts
    return (
      this.cracks.isAnimating || (length > 0 && network.time < network.timeOf(length - 1) + LATEST_FALL + FALL_SECONDS)
    )
  }

  /** Breaks the piece at a place. Pieces that fall leave the plain picture. */
  hit(where?: Where, options: ScreenHitOptions = {}): HitResult | null {
    this.advance()
    this.cracks.camera = this.camera
    checkObject('options', 'an object', options)
    return this.cracks.hit(where, { ...options, hold: options.hold ?? false })
  }

  /** Mends the glass. */
  reset(): void {
    this.cracks.reset()
  }

  override dispose(): void {
    super.dispose()
    this.#colors.dispose()
    this.#screen.dispose()
  }

  protected override get parts(): readonly ShatterOverlay[] {
    return this.#parts
  }

  protected changeNetwork(): void {
    this.advance()
    this.cracks.network = this.network
  }

  protected advance(): void {
    this.#glazing.follow(this.network, this.#look.layout)
  }

  protected draw(): void {
    const { colors, pieces, lead, fade } = this.#layers
    const { stainedReadsPicture, stainedRows, stainedCell, fadeAmount } = this.#uniforms
    const hasChanged = this.#screen.update(this.screen.device, this.network)
    const { shards, segments, damage } = this.#screen.records
    const { minY, maxY } = damage.outline.bounds
    if (hasChanged) {
      pieces.geometry.drawRange.start = fillShards(pieces.geometry, this.#screen, 0)
      drawTheseQuads(colors.geometry, shards)
      drawTheseQuads(lead.geometry, segments[0].lead)
      this.#colors.setSize(ROW, Math.ceil(shards.length / ROW))
    }
    this.#look.update(true)
    stainedReadsPicture.value = !isLoaded(this.map)
    stainedRows.value = this.#colors.height
    // A save with no lead has no cell of its own.
    stainedCell.value = damage.mosaic?.cell ?? (maxY - minY) / this.tiles
    this.#uniforms.stainedFallSeconds.value = this.isMotionReduced ? 0 : FALL_SECONDS
    fadeAmount.value = 1 - this.blendOpacity

    // Whole, the pieces of a pane that fills the screen replace every pixel.
    if (damage.impacts.length === 0 && fillsScreen(this.network)) this.painter.captureToReplace()
    else this.painter.capture()
    colors.visible = true
    this.painter.paintInto(this.#colors)
    pieces.visible = true
    lead.visible = this.leadWidth > 0
    fade.visible = this.blendOpacity < 1
    this.painter.paint()
  }
}
