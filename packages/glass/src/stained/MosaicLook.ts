import { Color, type ColorRepresentation, type Texture, Uniform, Vector4 } from 'three'
import { checkNames, type MosaicLayout, mosaicLayoutOptions, optionError, type OptionTable, pick } from '#fracture'
import { WIDEST_LEAD } from '../records/Grid.js'
import { defineLiveColor, defineLiveOptions, toColor } from '../base/liveOptions.js'

export interface MosaicSettings extends MosaicLayout {
  /** How much of a random tint is mixed into each piece. */
  randomColorBias: number
  /** How wide the lead is, as a share of a piece's width. */
  leadWidth: number
  /** Scales the streaks of handmade glass. */
  waviness: number
}

export const mosaicOptions: OptionTable<MosaicSettings> = {
  ...mosaicLayoutOptions,
  randomColorBias: { default: 0.08, range: [0, 1], limits: [0, 1] },
  leadWidth: { default: 0.1, range: [0, WIDEST_LEAD], limits: [0, WIDEST_LEAD] },
  waviness: { default: 1, range: [0, 2], limits: [0, 2] },
}

export interface MosaicOptions extends Partial<MosaicSettings> {
  /** The picture that the pieces take their colours from, stretched over the pane. */
  map?: Texture | null
  /** Up to eight colours to draw from instead. */
  palette?: readonly ColorRepresentation[] | null
  /** The colour of the lead. */
  leadColor?: ColorRepresentation
}

/** The names in `MosaicOptions` that are in no table. */
export const MOSAIC_PAINTS = ['map', 'palette', 'leadColor'] as const

/** Cobalt, ruby, amber, emerald, violet and pale blue. */
const CHURCH_COLORS = [0x1846c8, 0xc81428, 0xf0a818, 0x1846c8, 0x14964b, 0x7832aa, 0x8cc8e6, 0xf0dca0]
export const PALETTE_SIZE = 8

export interface MosaicLook extends MosaicSettings {
  get leadColor(): Color
  set leadColor(value: ColorRepresentation | undefined)
}

/** The live options of stained glass. Changing `tiles`, `jitter` or `seed` lays the lead afresh, which mends the glass. */
export class MosaicLook {
  /** @internal For mosaicLook.glsl. */
  readonly uniforms = {
    mosaicMap: new Uniform<Texture | null>(null),
    mosaicPalette: new Uniform(Array.from({ length: PALETTE_SIZE }, () => new Vector4())),
    mosaicColorCount: new Uniform(0),
    mosaicColorBias: new Uniform(0),
    mosaicLeadWidth: new Uniform(0),
    mosaicLeadColor: new Uniform(new Color()),
    mosaicWaviness: new Uniform(0),
    mosaicRows: new Uniform(1),
  }
  #palette: readonly Color[] | null = null
  #layout: MosaicLayout | null = null
  readonly #color = new Color()

  constructor(options: MosaicOptions = {}) {
    if (!(options instanceof MosaicLook)) checkNames(options, mosaicOptions, MOSAIC_PAINTS)
    defineLiveOptions<MosaicSettings>(
      this,
      mosaicOptions,
      options,
      (name) => name in mosaicLayoutOptions && (this.#layout = null),
    )
    defineLiveColor(this, 'leadColor', 0x55585c, options.leadColor)
    this.map = options.map
    this.palette = options.palette
  }

  /** @internal Its options, to give to another. */
  get options(): MosaicOptions {
    return pick<MosaicOptions>(this, mosaicOptions, MOSAIC_PAINTS)
  }

  get map(): Texture | null {
    return this.uniforms.mosaicMap.value
  }

  set map(map: Texture | null | undefined) {
    this.uniforms.mosaicMap.value = checkedTexture('map', map)
  }

  get palette(): readonly Color[] | null {
    return this.#palette
  }

  set palette(palette: readonly ColorRepresentation[] | null | undefined) {
    if (palette && !(Array.isArray(palette) && palette.length > 0 && palette.length <= PALETTE_SIZE)) {
      throw optionError('palette', `a list of 1 to ${PALETTE_SIZE} colours`, palette)
    }
    this.#palette =
      (palette as ColorRepresentation[] | null | undefined)?.map((color) => toColor('palette', color)) ?? null
  }

  /** @internal A new object whenever the lead would run differently. */
  get layout(): MosaicLayout {
    return (this.#layout ??= { tiles: this.tiles, jitter: this.jitter, seed: this.seed })
  }

  /** @internal Fills in the uniforms.
   * @param hasPicture Whether there is something else to take colours from when there is no map. */
  update(hasPicture: boolean): void {
    const { uniforms } = this
    const palette = isLoaded(this.map) ? null : (this.#palette ?? (hasPicture ? null : CHURCH_COLORS))
    for (let i = 0; palette && i < palette.length; i++) {
      const { r, g, b } = this.#color.set(palette[i])
      uniforms.mosaicPalette.value[i].set(r, g, b, 1)
    }
    uniforms.mosaicColorCount.value = palette?.length ?? 0
    uniforms.mosaicColorBias.value = this.randomColorBias
    uniforms.mosaicLeadWidth.value = this.leadWidth
    uniforms.mosaicLeadColor.value = this.leadColor
    uniforms.mosaicWaviness.value = this.waviness
    uniforms.mosaicRows.value = this.tiles
  }
}

export function checkedTexture(name: string, texture: Texture | null | undefined): Texture | null {
  if (texture && !texture.isTexture) throw optionError(name, 'a Texture', texture)
  return texture ?? null
}

/** A texture that is still loading reads as black, so it is treated as absent until it arrives. */
export const isLoaded = (texture: Texture | null): texture is Texture =>
  Boolean(texture && (texture.version > 0 || texture.isRenderTargetTexture) && texture.image)
