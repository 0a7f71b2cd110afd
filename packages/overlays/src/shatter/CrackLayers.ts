import { Box2, Color, SRGBColorSpace, type Texture, Uniform, Vector4, WebGLRenderTarget } from 'three'
import { constants, type CrackNetwork, drawQuads, IMPACT_ROWS, NEVER } from '#glass'
import ambient from '../glsl/shatterAmbient.glsl'
import flash from '../glsl/shatterFlash.glsl'
import mask from '../glsl/shatterMask.glsl'
import stencilShader from '../glsl/stencil.glsl'
import { type Layer, OVER } from '../layer.js'
import type { Painter } from '../Painter.js'
import type { Screen } from '../Screen.js'
import { fillsScreen } from '../showingGlass.js'
import { Baker } from './Baker.js'
import { CrackGeometry } from './CrackGeometry.js'
import { GlassDraws, shatterSource } from './GlassDraws.js'
import type { ShatterLook } from './options.js'
import { fillSurround } from './shardGeometry.js'
import type { Stencil } from './Stencil.js'

const FLASH_SECONDS = 0.16
/** The blur, in CSS pixels, that doubles the width of the strained zone. */
const HALO_BLUR = 5
/** A tint of 1 is the colour to this power, so that the pale default can still reach a real colour. */
const TINT_POWER = 4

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

/** Shows cracked glass on the screen: what has been baked, the rest as geometry, and then the flash and the mask. */
export class CrackLayers {
  readonly baker: Baker
  readonly #painter: Painter
  readonly #box = new Box2()
  /** One pixel: the light on the glass. */
  readonly #light = new WebGLRenderTarget(1, 1, { depthBuffer: false, colorSpace: SRGBColorSpace })
  readonly #geometry = new CrackGeometry()
  readonly #uniforms = {
    crackAtlas: this.#geometry.uniform,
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
  readonly #draws: GlassDraws
  readonly #layers: Record<'ambient' | 'flash' | 'mask', Layer>
  /** The rings that the mask was made for. */
  #masked: object | null = null

  constructor(painter: Painter, stencil: Stencil) {
    this.#painter = painter
    this.baker = new Baker(painter, this.#geometry, this.#uniforms)
    this.#draws = new GlassDraws(painter, this.#geometry, this.#uniforms, false)
    this.#layers = {
      ambient: painter.addLayer(ambient, {}),
      flash: painter.addLayer(shatterSource(constants('float', { FLASH_SECONDS }) + flash), this.#uniforms, OVER),
      mask: painter.addLayer(stencilShader + mask, stencil.uniforms),
    }
    drawQuads(this.#layers.flash.geometry, 0, IMPACT_ROWS)
  }

  /** Seconds on the network's clock at which its cracks stop growing. */
  settledAt(network: CrackNetwork): number {
    if (network.fracture.impacts.length === 0) return -Infinity
    if (!this.#geometry.isCurrent(network)) return Infinity
    return Math.max(network.epoch + this.#geometry.records.settled, flashEnd(network))
  }

  /** Paints a network's glass over the picture, which it captures unless a view has it. `strength` scales it all. */
  draw(
    network: CrackNetwork,
    screen: Screen,
    look: CrackLayerLook,
    strength: number,
    isCalm: boolean,
    view: View | null,
  ): void {
    this.#geometry.follow(network, screen, look)
    this.#setLook(look, strength, screen.pixelRatio, isCalm)
    if (look.isCracked) this.baker.update(network, screen, look, strength)
    this.#capture(view)
    this.#show(network, look, isCalm)
    const box = network.block.boundsOnScreen(this.#box)
    box.min.multiply(screen.size)
    box.max.multiply(screen.size)
    this.#painter.paint(box)
  }

  dispose(): void {
    this.#geometry.dispose()
    this.#light.dispose()
    this.baker.dispose()
  }

  /** Takes the picture, and judges the light from it. */
  #capture(view: View | null): void {
    const painter = this.#painter
    this.#uniforms.shatterLight.value = view?.light ?? this.#light.texture
    if (view?.picture) painter.borrow(view.picture)
    else if (this.baker.impacts > 0) painter.captureToReplace()
    else painter.capture()
    if (view) view.picture = painter.picture
    if (view?.light) return
    this.#layers.ambient.visible = true
    painter.paintInto(this.#light)
    if (view) view.light = this.#light.texture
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
    uniforms.shatterDepth.value = this.#geometry.records.depth
  }

  /** Makes the layers visible that a look needs. */
  #show(network: CrackNetwork, look: CrackLayerLook, isCalm: boolean): void {
    const baked = this.baker.impacts
    if (baked > 0) this.baker.show(look.baseGlass > 0)
    else this.#draws.showShards(look.isCracked, look.baseGlass > 0)
    if (!look.isCracked) return

    if (baked === 0) this.#draws.showHalo()
    this.#draws.showMarks(baked, network.fracture.impacts.length)
    this.#layers.flash.visible = !isCalm && network.time < flashEnd(network)
    this.#showMask(network, look)
  }

  #showMask(network: CrackNetwork, { clip }: CrackLayerLook): void {
    const { mask } = this.#layers
    const { rings, bounds } = network.fracture.damage.outline
    if (this.#masked !== (clip ?? rings)) fillSurround(mask.geometry, bounds, clip ? [clip] : rings)
    this.#masked = clip ?? rings
    mask.visible = !fillsScreen(network)
  }
}

const flashEnd = (network: CrackNetwork) => network.timeOf(network.fracture.impacts.length - 1) + FLASH_SECONDS
