import {
  Box2,
  Color,
  OneFactor,
  SRGBColorSpace,
  type Texture,
  Uniform,
  Vector4,
  WebGLRenderTarget,
  ZeroFactor,
} from 'three'
import {
  constants,
  type CrackNetwork,
  craterChunk,
  diceChunk,
  drawQuads,
  drawTheseQuads,
  IMPACT_ROWS,
  NEVER,
} from '#glass'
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
import { ScreenRecords } from '../ScreenRecords.js'
import type { ShatterLook } from './options.js'
import { fillShards, fillSurround } from './shardGeometry.js'
import type { Stencil } from './Stencil.js'
import { HALO_GAPE, Strips } from './Strips.js'

const FLASH_SECONDS = 0.16
/** The blur, in CSS pixels, that doubles the width of the strained zone. */
const HALO_BLUR = 5
/** A tint of 1 is the colour to this power, so that the pale default can still reach a real colour. */
const TINT_POWER = 4
/** Glass that covers this share of its bounds is a rectangle. */
const RECTANGULAR = 0.999999

/** The widest that the strained zone beside a crack gets, in CSS pixels, before blur adds to it. */
const HALO_WIDTH = { desktop: 6, mobile: 3, low: 0 }

export interface CrackLayerLook extends ShatterLook {
  readonly tintColor: Color
  readonly crackColor: Color
  readonly isCracked: boolean
  /** An outline to cut the glass to, in place of its own. */
  readonly clip: readonly number[] | null
}

/** A copy of the picture and the light that was judged from it; or nulls, for the first that needs them to fill. */
export interface View {
  picture: Texture | null
  light: Texture | null
}

/** The draws that show cracked glass on the screen: shards as polygons, cracks as strips, craters as quads. */
export class CrackLayers {
  readonly #painter: Painter
  readonly #box = new Box2()
  /** One pixel: the light on the glass. */
  readonly #light = new WebGLRenderTarget(1, 1, { depthBuffer: false, colorSpace: SRGBColorSpace })
  readonly #screen = new ScreenRecords()
  readonly #uniforms = {
    crackAtlas: this.#screen.uniform,
    shatterLight: new Uniform(this.#light.texture),
    shatterRefraction: new Uniform(0),
    shatterBlur: new Uniform(0),
    shatterDispersion: new Uniform(0),
    shatterHaloWidth: new Uniform(0),
    shatterTint: new Uniform(new Color()),
    shatterBaseGlass: new Uniform(0),
    shatterLine: new Uniform(new Vector4()),
    shatterLineWidth: new Uniform(0),
    shatterGlow: new Uniform(0),
    shatterStrength: new Uniform(0),
    shatterMotion: new Uniform(0),
    shatterHeal: new Uniform(0),
    shatterDuration: new Uniform(0),
    shatterDepth: new Uniform(0),
  }
  readonly #layers: Record<
    'ambient' | 'shards' | 'baseGlass' | 'dice' | 'halo' | 'cracks' | 'craters' | 'flash' | 'mask',
    Layer
  >
  /** The rings that the mask was made for. */
  #masked: object | null = null
  #view: View | null = null
  readonly #strips = new Strips()
  #paneCorners = 0

  constructor(painter: Painter, stencil: Stencil) {
    this.#painter = painter
    const add = (source: string, parameters = {}) => painter.addLayer(shared + source, this.#uniforms, parameters)
    this.#layers = {
      ambient: painter.addLayer(ambient, {}),
      shards: add(glass),
      baseGlass: add(`#define BASE_GLASS${glass}`),
      dice: add(shade + diceChunk + dice),
      halo: add(constants('float', { HALO_GAPE }) + halo, {
        ...OVER,
        blendSrcAlpha: ZeroFactor,
        blendDstAlpha: OneFactor,
      }),
      cracks: add(shade + cracks, OVER),
      craters: add(craterChunk + craters, OVER),
      flash: add(constants('float', { FLASH_SECONDS }) + flash, OVER),
      mask: painter.addLayer(stencilShader + mask, stencil.uniforms),
    }
    this.#layers.baseGlass.geometry = this.#layers.shards.geometry
    drawQuads(this.#layers.flash.geometry, 0, IMPACT_ROWS)
  }

  /** Seconds on the network's clock at which its cracks stop growing. */
  settledAt(network: CrackNetwork): number {
    if (network.fracture.impacts.length === 0) return -Infinity
    if (!this.#screen.isCurrent(network)) return Infinity
    return Math.max(network.epoch + this.#screen.records.settled, flashEnd(network))
  }

  /** Copies the picture, unless a view has it. */
  capture(view: View | null): void {
    this.#view = view
    if (view?.picture) return this.#painter.borrow(view.picture)
    this.#painter.capture()
    if (view) view.picture = this.#painter.picture
  }

  /** Paints a network's glass over the captured picture. `strength` scales it all. */
  draw(network: CrackNetwork, screen: Screen, look: CrackLayerLook, strength: number, isCalm: boolean): void {
    this.#sync(screen, network, look)
    this.#judgeLight()
    this.#setLook(look, strength, screen.pixelRatio, isCalm)
    this.#show(network, look, isCalm)
    const box = network.block.boundsOnScreen(this.#box)
    box.min.multiply(screen.size)
    box.max.multiply(screen.size)
    this.#painter.paint(box)
  }

  dispose(): void {
    this.#screen.dispose()
    this.#light.dispose()
  }

  #judgeLight(): void {
    const view = this.#view
    this.#uniforms.shatterLight.value = view?.light ?? this.#light.texture
    if (view?.light) return
    this.#layers.ambient.visible = true
    this.#painter.paintInto(this.#light)
    if (view) view.light = this.#light.texture
  }

  /** Brings the geometry and the records up to date with a network. A quad's number is the address of its record. */
  #sync({ device, height }: Screen, network: CrackNetwork, { clip, heal }: CrackLayerLook): void {
    const { shards, dice, halo, cracks, craters, mask } = this.#layers
    const pixel = roundedPixel((2 * network.block.frame.w) / height)
    const hasChanged = this.#screen.update(device, network, pixel)
    const { damage, impacts } = this.#screen.records
    const { rings, bounds } = damage.outline
    if (this.#masked !== (clip ?? rings)) fillSurround(mask.geometry, bounds, clip ? [clip] : rings)
    this.#masked = clip ?? rings
    this.#strips.update(
      this.#screen.records,
      hasChanged,
      heal > 0 ? -Infinity : network.time - network.epoch,
      pixel,
      cracks.geometry,
      halo.geometry,
    )
    if (!hasChanged) return

    this.#paneCorners = fillShards(shards.geometry, this.#screen, 1)
    if (damage.dice) dice.geometry.drawRange.start = fillShards(dice.geometry, this.#screen, 0)
    drawTheseQuads(
      craters.geometry,
      impacts.map(({ address }) => address),
    )
  }

  #setLook(look: CrackLayerLook, strength: number, pixelRatio: number, isCalm: boolean): void {
    const uniforms = this.#uniforms
    const { tintColor, crackColor } = look
    const power = TINT_POWER * look.tint * strength
    uniforms.shatterRefraction.value = look.refraction * strength * pixelRatio
    uniforms.shatterBlur.value = look.blur * pixelRatio
    uniforms.shatterDispersion.value = look.dispersion
    uniforms.shatterHaloWidth.value = HALO_WIDTH[look.quality] * (1 + look.blur / HALO_BLUR) * pixelRatio
    uniforms.shatterTint.value.setRGB(tintColor.r ** power, tintColor.g ** power, tintColor.b ** power)
    uniforms.shatterBaseGlass.value = look.baseGlass * strength
    uniforms.shatterLine.value.set(crackColor.r, crackColor.g, crackColor.b, look.crackOpacity)
    uniforms.shatterLineWidth.value = look.crackWidth * pixelRatio
    uniforms.shatterGlow.value = look.glow
    uniforms.shatterStrength.value = strength
    uniforms.shatterMotion.value = isCalm ? 0 : 1
    uniforms.shatterHeal.value = look.heal
    uniforms.shatterDuration.value = Math.min(look.duration, NEVER)
    uniforms.shatterDepth.value = this.#screen.records.depth
  }

  /** Makes the layers visible that a look needs. */
  #show(network: CrackNetwork, look: CrackLayerLook, isCalm: boolean): void {
    const { shards, baseGlass, dice, halo, cracks, craters, flash, mask } = this.#layers
    const from = look.baseGlass > 0 ? 0 : this.#paneCorners
    const to = look.isCracked ? shards.geometry.index!.count : this.#paneCorners
    const glass = look.baseGlass > 0 ? baseGlass : shards
    glass.geometry.setDrawRange(from, to - from)
    glass.visible = to > from
    if (!look.isCracked) return

    const { damage, bounds, area } = network.fracture
    const isRectangle = area >= RECTANGULAR * (bounds.maxX - bounds.minX) * (bounds.maxY - bounds.minY)
    // Dice are narrower than the strained zone.
    halo.visible = HALO_WIDTH[look.quality] > 0 && !damage.isDiced
    dice.visible = damage.dice !== null
    cracks.visible = craters.visible = true
    flash.visible = !isCalm && network.time < flashEnd(network)
    mask.visible = network.block.placement !== null || !isRectangle
    cracks.geometry.setDrawRange(0, look.quality === 'desktop' ? Infinity : this.#strips.frontCorners)
  }
}

const flashEnd = (network: CrackNetwork) => network.timeOf(network.fracture.impacts.length - 1) + FLASH_SECONDS

/** Metres to a CSS pixel, to the nearest power of two, so that glass whose scale is tweened is seldom simplified afresh. */
const roundedPixel = (metres: number) => 2 ** Math.floor(Math.log2(metres) + 0.5)
