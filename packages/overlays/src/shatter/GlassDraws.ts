import { type BufferGeometry, type IUniform, OneFactor, type ShaderMaterialParameters, ZeroFactor } from 'three'
import { constants, craterChunk, diceChunk } from '#glass'
import shatter from '../glsl/shatter.glsl'
import cracks from '../glsl/shatterCracks.glsl'
import craters from '../glsl/shatterCraters.glsl'
import dice from '../glsl/shatterDice.glsl'
import glass from '../glsl/shatterGlass.glsl'
import halo from '../glsl/shatterHalo.glsl'
import maps from '../glsl/shatterMaps.glsl'
import shade from '../glsl/shatterShade.glsl'
import view from '../glsl/shatterView.glsl'
import { type Layer, OVER } from '../layer.js'
import type { Painter } from '../Painter.js'
import type { CrackGeometry } from './CrackGeometry.js'
import { CLEARING } from './expiry.js'
import { HALO_GAPE, QUAD_CORNERS } from './Strips.js'

/** What the draws can bake, in place of drawing the picture. shatterMaps.glsl says what each holds. */
export const MAPS = { SHARD_MAP: 1, HALO_MAP: 2, LIGHT_MAP: 3, MIRROR_MAP: 4, EMPTY_MAP: 5, PLACE_MAP: 6 }

/** A layer's source, after some defines and what the layers of cracked glass share. */
export const shatterSource = (source: string, defines = ''): string =>
  defines + constants('float', { ...MAPS, CLEARING }) + maps + shatter + view + source

export const BASE_GLASS = '#define BASE_GLASS\n'
const KEEPS_ALPHA = { ...OVER, blendSrcAlpha: ZeroFactor, blendDstAlpha: OneFactor }

/** The draws of a network's geometry: over the picture, or into the maps. Each method shows some for the next paint. */
export class GlassDraws {
  readonly #geometry: CrackGeometry
  readonly #layers: Record<'shards' | 'dice' | 'halo' | 'cracks' | 'craters', Layer>
  readonly #baseGlass: Layer | null

  constructor(painter: Painter, geometry: CrackGeometry, uniforms: Record<string, IUniform>, isBaking: boolean) {
    const add = (shape: BufferGeometry, source: string, parameters?: ShaderMaterialParameters, defines = '') => {
      const layer = painter.addLayer(
        shatterSource(source, isBaking ? '#define BAKING\n' : defines),
        uniforms,
        parameters,
      )
      return Object.assign(layer, { geometry: shape })
    }
    this.#geometry = geometry
    this.#baseGlass = isBaking ? null : add(geometry.shards, glass, {}, BASE_GLASS)
    this.#layers = {
      shards: add(geometry.shards, glass),
      dice: add(geometry.dice, shade + diceChunk + dice),
      halo: add(geometry.strips.halo, constants('float', { HALO_GAPE }) + halo, KEEPS_ALPHA),
      cracks: add(geometry.strips.cracks, shade + cracks, OVER),
      craters: add(geometry.craters, craterChunk + craters, OVER),
    }
  }

  showShards(isCracked = true, hasBaseGlass = false): void {
    const { shards, paneCorners } = this.#geometry
    const from = hasBaseGlass ? 0 : paneCorners
    const to = isCracked ? shards.index!.count : paneCorners
    const layer = hasBaseGlass ? this.#baseGlass! : this.#layers.shards
    shards.setDrawRange(from, to - from)
    layer.visible = to > from
  }

  showDice(): void {
    this.#layers.dice.visible = this.#geometry.records.damage.dice !== null
  }

  showHalo(): void {
    const { material } = this.#layers.halo
    // Dice are narrower than the strained zone.
    this.#layers.halo.visible = material.uniforms.shatterHaloWidth.value > 0 && !this.#geometry.records.damage.isDiced
  }

  /** Shows the cracks and craters of a run of impacts. The dice go with the first. */
  showMarks(from: number, to: number): void {
    const { cracks, craters } = this.#layers
    const { starts } = this.#geometry.strips
    if (from === 0) this.showDice()
    cracks.geometry.setDrawRange(starts[from], starts[to] - starts[from])
    craters.geometry.setDrawRange(QUAD_CORNERS * from, QUAD_CORNERS * (to - from))
    cracks.visible = craters.visible = to > from
  }
}
