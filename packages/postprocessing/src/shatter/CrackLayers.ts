import {
  Box2,
  type Color,
  OneFactor,
  type Texture,
  Uniform,
  Vector4,
  type WebGLRenderer,
  WebGLRenderTarget,
  SRGBColorSpace,
  ZeroFactor,
} from 'three'
import {
  type AtlasEntry,
  CrackAtlas,
  craterChunk,
  type CrackNetwork,
  diceChunk,
  drawQuads,
  drawTheseQuads,
  IMPACT_ROWS,
} from '#glass'
import type { Fracture } from '#fracture'
import shared from '../glsl/shatter.glsl'
import ambient from '../glsl/shatterAmbient.glsl'
import cracks from '../glsl/shatterCracks.glsl'
import craters from '../glsl/shatterCraters.glsl'
import dice from '../glsl/shatterDice.glsl'
import flash from '../glsl/shatterFlash.glsl'
import glass from '../glsl/shatterGlass.glsl'
import halo from '../glsl/shatterHalo.glsl'
import mask from '../glsl/shatterMask.glsl'
import shade from '../glsl/shatterShade.glsl'
import stencilShader from '../glsl/stencil.glsl'
import { type Layer, OVER } from '../layer.js'
import type { Painter } from '../Painter.js'
import type { Screen } from '../Screen.js'
import type { ShatterLook } from './options.js'
import { fillShards, fillSurround } from './shardGeometry.js'
import type { Stencil } from './Stencil.js'

const FLASH_SECONDS = 0.16

/** The widest that the strained zone beside a crack gets, in CSS pixels, before blur adds to it. */
const HALO_WIDTH = { desktop: 6, mobile: 3, low: 0 }

/** Beside a crack that gapes less, the zone is no wider than the line that covers it. */
const HALO_GAPE = 0.4

export interface CrackLayerLook extends ShatterLook {
  readonly tintColor: Color
  readonly crackColor: Color
  readonly isCracked: boolean
}

/** The draws that show cracked glass on the screen: shards as polygons, cracks as strips, craters as quads. */
export class CrackLayers {
  readonly #painter: Painter
  readonly #box = new Box2()
  /** One pixel: the light on the glass. */
  readonly #light = new WebGLRenderTarget(1, 1, { depthBuffer: false, colorSpace: SRGBColorSpace })
  readonly #uniforms = {
    crackAtlas: new Uniform<Texture | null>(null),
    shatterLight: new Uniform(this.#light.texture),
    shatterBend: new Uniform(new Vector4()),
    shatterTint: new Uniform(new Vector4()),
    shatterLine: new Uniform(new Vector4()),
    shatterLook: new Uniform(new Vector4()),
    shatterState: new Uniform(new Vector4()),
  }
  readonly #layers: Record<
    'ambient' | 'shards' | 'baseGlass' | 'dice' | 'halo' | 'cracks' | 'craters' | 'flash' | 'mask',
    Layer
  >
  #atlas: CrackAtlas | null = null
  #network: CrackNetwork | null = null
  #entry: AtlasEntry | null = null
  #fracture: Fracture | null = null
  #paneCorners = 0
  #frontSegments = 0

  constructor(painter: Painter, stencil: Stencil) {
    this.#painter = painter
    const add = (source: string, parameters = {}) => painter.addLayer(shared + source, this.#uniforms, parameters)
    this.#layers = {
      ambient: painter.addLayer(ambient, {}),
      shards: add(glass),
      baseGlass: add(`#define BASE_GLASS${glass}`),
      dice: add(shade + diceChunk + dice),
      halo: add(`#define HALO_GAPE ${HALO_GAPE}${halo}`, {
        ...OVER,
        blendSrcAlpha: ZeroFactor,
        blendDstAlpha: OneFactor,
      }),
      cracks: add(shade + cracks, OVER),
      craters: add(craterChunk + craters, OVER),
      flash: add(`#define FLASH_SECONDS ${FLASH_SECONDS}${flash}`, OVER),
      mask: painter.addLayer(stencilShader + mask, stencil.uniforms),
    }
    this.#layers.baseGlass.geometry = this.#layers.shards.geometry
    drawQuads(this.#layers.flash.geometry, 0, IMPACT_ROWS)
  }

  /** Seconds on the network's clock at which its cracks stop growing. */
  settledAt(network: CrackNetwork): number {
    const entry = this.#entry
    if (network.fracture.impacts.length === 0) return -Infinity
    return entry?.revision === network.revision ? entry.epoch + Math.max(entry.settled, FLASH_SECONDS) : Infinity
  }

  /** Paints a network's glass over the captured picture. `strength` scales it all. */
  draw(network: CrackNetwork, screen: Screen, look: CrackLayerLook, strength: number, isCalm: boolean): void {
    this.#sync(screen.renderer!, network)
    this.#layers.ambient.visible = true
    this.#painter.paintInto(this.#light)
    const entry = look.isCracked ? this.#entry : null
    this.#setLook(look, entry, strength, screen.pixelRatio, isCalm)
    this.#show(network, look, entry, isCalm)
    const box = network.block.boundsOnScreen(this.#box)
    box.min.multiply(screen.size)
    box.max.multiply(screen.size)
    this.#painter.paint(box)
  }

  dispose(): void {
    this.#atlas?.dispose()
    this.#light.dispose()
  }

  /** Brings the geometry and the atlas up to date with a network. */
  #sync(renderer: WebGLRenderer, network: CrackNetwork): void {
    if (this.#atlas?.renderer !== renderer || this.#network !== network) {
      this.dispose()
      this.#atlas = new CrackAtlas(renderer)
      this.#network = network
    }
    const { fracture } = network
    const entry = this.#atlas.sync(network)
    if (fracture !== this.#fracture) fillSurround(this.#layers.mask.geometry, fracture)
    if (entry !== this.#entry || fracture !== this.#fracture) {
      this.#paneCorners = fillShards(this.#layers.shards.geometry, fracture, entry?.shardsAt ?? 0, 1)
      const { geometry } = this.#layers.dice
      if (entry && fracture.damage.dice) geometry.drawRange.start = fillShards(geometry, fracture, entry.shardsAt, 0)
      drawTheseQuads(this.#layers.halo.geometry, entry ? this.#atlas.segmentsWiderThan(entry, HALO_GAPE) : [])
      this.#frontSegments = entry ? this.#atlas.segmentsWiderThan(entry, -1).length : 0
    }
    this.#entry = entry
    this.#fracture = fracture
    this.#atlas.records.upload(renderer)
    this.#uniforms.crackAtlas.value = this.#atlas.records.uniform.value
  }

  #setLook(
    look: CrackLayerLook,
    entry: AtlasEntry | null,
    strength: number,
    pixelRatio: number,
    isCalm: boolean,
  ): void {
    const { shatterBend, shatterTint, shatterLine, shatterLook, shatterState } = this.#uniforms
    const haloWidth = HALO_WIDTH[look.quality] * (1 + look.blur / 5)
    // A tint of 1 is the colour squared twice over, so that the pale default can still reach a real colour.
    const tinted = (channel: number) => channel ** (4 * look.tint * strength)
    shatterBend.value.set(
      look.refraction * strength * pixelRatio,
      look.blur * pixelRatio,
      look.dispersion,
      haloWidth * pixelRatio,
    )
    shatterTint.value.set(
      tinted(look.tintColor.r),
      tinted(look.tintColor.g),
      tinted(look.tintColor.b),
      look.baseGlass * strength,
    )
    shatterLine.value.set(look.crackColor.r, look.crackColor.g, look.crackColor.b, look.crackOpacity)
    shatterLook.value.set(look.crackWidth * pixelRatio, look.glow, strength, isCalm ? 0 : 1)
    shatterState.value.set(look.heal, Math.min(look.duration, 1e30), entry?.segmentsAt ?? 0, entry?.sheetDepth ?? 0)
  }

  /** Makes the layers visible that a look needs. */
  #show(network: CrackNetwork, look: CrackLayerLook, entry: AtlasEntry | null, isCalm: boolean): void {
    const { shards, baseGlass, dice, halo, cracks, craters, flash, mask } = this.#layers
    const from = look.baseGlass > 0 ? 0 : this.#paneCorners
    shards.geometry.setDrawRange(from, (entry ? shards.geometry.index!.count : this.#paneCorners) - from)
    ;(look.baseGlass > 0 ? baseGlass : shards).visible = shards.geometry.drawRange.count > 0
    if (!entry) return
    const { impacts, bounds, area } = network.fracture
    // Dice are narrower than the strained zone.
    halo.visible = HALO_WIDTH[look.quality] > 0 && !network.fracture.damage.isDiced
    dice.visible = network.fracture.damage.dice !== null
    cracks.visible = craters.visible = true
    flash.visible = !isCalm && network.time < entry.epoch + FLASH_SECONDS
    mask.visible =
      network.block.placement !== null || area < 0.999999 * (bounds.maxX - bounds.minX) * (bounds.maxY - bounds.minY)
    drawQuads(cracks.geometry, 0, look.quality === 'desktop' ? entry.segmentCount : this.#frontSegments)
    drawQuads(craters.geometry, 0, impacts.length)
  }
}
