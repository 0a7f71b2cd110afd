import {
  NormalBlending,
  SRGBColorSpace,
  type Texture,
  Uniform,
  Vector3,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three'
import {
  type AtlasEntry,
  CrackAtlas,
  mosaicChunk,
  drawQuads,
  isLoaded,
  MosaicLook,
  mosaicOptions,
  type MosaicOptions,
} from '#glass'
import type { HitResult, MosaicLayout } from '#fracture'
import fade from '../glsl/fade.glsl'
import colors from '../glsl/stainedColors.glsl'
import lead from '../glsl/stainedLead.glsl'
import pieces from '../glsl/stainedPieces.glsl'
import { type EffectOptions, InPlaceEffect } from '../InPlaceEffect.js'
import { type Layer, OVER } from '../layer.js'
import type { Where } from '../Screen.js'
import { fillShards } from '../shatter/shardGeometry.js'
import { type ScreenHitOptions, ShatterEffect } from '../shatter/ShatterEffect.js'

/** Pixels per row in the table of piece colours. */
const ROW = 128

export interface StainedGlassOptions extends EffectOptions, MosaicOptions {}

type LiveMosaic = Omit<MosaicLook, 'uniforms' | 'layout' | 'update' | 'leadColor' | 'map' | 'palette'>

export interface StainedGlassEffect extends LiveMosaic {
  get leadColor(): MosaicLook['leadColor']
  set leadColor(value: MosaicOptions['leadColor'])
  get map(): Texture | null
  set map(value: MosaicOptions['map'])
  get palette(): MosaicLook['palette']
  set palette(value: MosaicOptions['palette'])
}

/** Turns the picture, or a `map` or `palette`, into a leaded window. It gives its network the lead. */
export class StainedGlassEffect extends InPlaceEffect<object> {
  /** Draws its cracks, and has their options and events. */
  readonly cracks: ShatterEffect
  readonly #parts: readonly ShatterEffect[]
  readonly #look: MosaicLook
  readonly #colors = new WebGLRenderTarget(ROW, 1, { depthBuffer: false, colorSpace: SRGBColorSpace })
  readonly #uniforms = {
    crackAtlas: new Uniform<Texture | null>(null),
    stainedShards: new Uniform(new Vector3()),
    stainedLead: new Uniform(0),
    stainedCell: new Uniform(1),
    fadeAmount: new Uniform(0),
  }
  readonly #layers: Record<'colors' | 'pieces' | 'lead' | 'fade', Layer>
  #layout: MosaicLayout | null = null
  #atlas: CrackAtlas | null = null
  #entry: AtlasEntry | null = null

  constructor(options: StainedGlassOptions = {}) {
    super('StainedGlassEffect', options)
    const look = (this.#look = new MosaicLook({ ...options, tiles: options.tiles ?? 22 }))
    for (const name of [...Object.keys(mosaicOptions), 'leadColor', 'map', 'palette']) {
      Object.defineProperty(this, name, {
        get: () => Reflect.get(look, name) as unknown,
        set: (value) => Reflect.set(look, name, value ?? (name === 'tiles' ? 22 : undefined)),
      })
    }
    const uniforms = { ...this.#uniforms, ...look.uniforms }
    const shared = `#define STAINED_ROW ${ROW}${mosaicChunk}`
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
    this.cracks = new ShatterEffect({ network: this.network, kind: 'stone', refraction: 1, tint: 0, quality: 'low' })
    this.#parts = [this.cracks]
  }

  get isAnimating(): boolean {
    return this.cracks.isAnimating
  }

  /** Breaks the piece at a place. Pieces that fall leave the plain picture. */
  hit(where?: Where, options: ScreenHitOptions = {}): HitResult | null {
    this.advance()
    this.cracks.camera = this.camera
    return this.cracks.hit(where, { hold: false, ...options })
  }

  reset(): void {
    this.cracks.reset()
  }

  override dispose(): void {
    super.dispose()
    this.#colors.dispose()
    this.#atlas?.dispose()
  }

  protected override get parts(): readonly ShatterEffect[] {
    return this.#parts
  }

  protected changeNetwork(): void {
    this.#atlas?.dispose()
    this.#layout = this.#atlas = null
    this.advance()
    this.cracks.network = this.network
  }

  protected advance(): void {
    const { layout } = this.#look
    if (layout === this.#layout && this.network.fracture.damage.mosaic) return
    this.#layout = layout
    if (JSON.stringify(layout) !== JSON.stringify(this.network.fracture.options.mosaic))
      this.network.reset({ mosaic: layout, glass: 'annealed' })
  }

  protected draw(renderer: WebGLRenderer): void {
    const { network } = this
    const { colors, pieces, lead, fade } = this.#layers
    const { crackAtlas, stainedShards, stainedLead, fadeAmount } = this.#uniforms
    if (this.#atlas?.renderer !== renderer) this.#atlas = new CrackAtlas(renderer)
    const entry = this.#atlas.sync(network)
    if (!entry) return
    const { length: shards } = network.fracture.damage.shards.records
    if (entry !== this.#entry) {
      pieces.geometry.drawRange.start = fillShards(pieces.geometry, network.fracture, entry.shardsAt, 0)
      drawQuads(lead.geometry, 0, entry.leadCount)
      this.#colors.setSize(ROW, Math.ceil(shards / ROW))
      this.#entry = entry
    }
    this.#atlas.records.upload(renderer)
    this.#look.update(true)
    crackAtlas.value = this.#atlas.records.uniform.value
    stainedShards.value.set(entry.shardsAt, shards, Number(!isLoaded(this.map)))
    stainedLead.value = entry.segmentsAt
    this.#uniforms.stainedCell.value = network.fracture.damage.mosaic!.cell
    fadeAmount.value = 1 - this.blendOpacity

    this.painter.capture()
    colors.visible = true
    this.painter.paintInto(this.#colors)
    pieces.visible = true
    lead.visible = this.leadWidth > 0
    fade.visible = this.blendOpacity < 1
    this.painter.paint()
  }
}
