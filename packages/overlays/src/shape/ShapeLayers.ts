import { type Texture, Uniform, Vector3, Vector4 } from 'three'
import { bevelChunk, bevelExponent, constants, isLoaded, rimExponent } from '#glass'
import shader from '../glsl/shape.glsl'
import alpha from '../glsl/shapeAlpha.glsl'
import type { Layer } from '../layer.js'
import type { Painter } from '../Painter.js'
import type { Screen } from '../Screen.js'
import { Frost } from './Frost.js'
import type { GlassShape } from './GlassShape.js'
import { SHADOW_REACH } from './options.js'

/** The radius of full frost, in CSS pixels. */
const FROST_RADIUS = 36
const DISPLAY_GAMMA = 2.2

/** The strength of the built-in noise, which a map replaces. */
export const noiseOf = ({ distortionMap, distortionStrength }: GlassShape): number =>
  distortionMap ? 0 : distortionStrength

/** The draws that show shaped glass, one shape at a time. */
export class ShapeLayers {
  readonly #frost: Frost
  readonly #uniforms = {
    shapeField: new Uniform<Texture | null>(null),
    shapeSource: new Uniform<Texture | null>(null),
    shapeDistortionMap: new Uniform<Texture | null>(null),
    shapeBounds: new Uniform(new Vector4()),
    shapePlace: new Uniform(new Vector4()),
    shapeScale: new Uniform(1),
    shapeAlphaPower: new Uniform(0),
    shapeBend: new Uniform(new Vector4()),
    shapeForm: new Uniform(new Vector4()),
    shapeTint: new Uniform(new Vector4()),
    shapeEdge: new Uniform(new Vector4()),
    shapeLight: new Uniform(new Vector4()),
    shapeFlow: new Uniform(new Vector3()),
  }
  readonly #layers: Record<'plain' | 'rich', Layer>

  constructor(
    private readonly painter: Painter,
    private readonly screen: Screen,
  ) {
    this.#frost = new Frost(painter, screen, this.#uniforms)
    const source = constants('float', { SHADOW_REACH }) + bevelChunk + alpha + shader
    this.#layers = {
      plain: painter.addLayer(source, this.#uniforms),
      rich: painter.addLayer(`#define RICH\n${source}`, { ...this.#uniforms, ...this.#frost.uniforms }),
    }
  }

  /** How far outside itself a shape reads the picture, in device pixels. */
  reachOf({ refraction, anisotropy, dispersion, distortionStrength, roughness }: GlassShape): number {
    const shift = Math.abs(refraction) * Math.max(Math.abs(1 + anisotropy.x), Math.abs(1 + anisotropy.y))
    return (
      ((shift + dispersion) * (1 + 3 * distortionStrength) + 3 * roughness * FROST_RADIUS + 2) * this.screen.pixelRatio
    )
  }

  /** Paints a shape that has been measured and captured. `time` moves its noise. */
  draw(shape: GlassShape, source: Texture, opacity: number, time: number): void {
    const { size, pixelRatio } = this.screen
    const field = shape.field!
    const { position, anisotropy, tintColor, edgeColor, edgeIntensity, distortionMap, distortionStrength } = shape
    const { bounds } = field
    const u = this.#uniforms
    const shiftX = shape.refraction * pixelRatio * (1 + anisotropy.x)
    const shiftY = shape.refraction * pixelRatio * (1 + anisotropy.y)
    const frost = shape.roughness * FROST_RADIUS * pixelRatio
    const mapStrength = isLoaded(distortionMap) ? distortionStrength : 0
    const angle = (shape.lightAngle * Math.PI) / 180
    u.shapeField.value = field.texture
    u.shapeDistortionMap.value = distortionMap
    u.shapeBounds.value.set(bounds.x, bounds.y, 1 / bounds.z, 1 / bounds.w)
    u.shapePlace.value.set(position.x * size.x, position.y * size.y, Math.cos(shape.rotation), Math.sin(shape.rotation))
    u.shapeScale.value = shape.scale * pixelRatio
    u.shapeBend.value.set(shiftX, shiftY, shape.dispersion * pixelRatio, frost)
    u.shapeForm.value.set(bevelExponent(shape), shape.opacity * opacity, mapStrength, noiseOf(shape))
    u.shapeTint.value.set(tintColor.r, tintColor.g, tintColor.b, shape.tintOpacity)
    u.shapeEdge.value.set(
      edgeColor.r * edgeIntensity,
      edgeColor.g * edgeIntensity,
      edgeColor.b * edgeIntensity,
      rimExponent(shape),
    )
    u.shapeLight.value.set(Math.cos(angle), Math.sin(angle), shape.lightAmount, shape.shadow)
    // The noise repeats every 256 cells, so the drift can wrap with no jump.
    if (shape.noise === 'haze') u.shapeFlow.value.set(0, (-3 * time) % 256, 1 / (22 * pixelRatio))
    else u.shapeFlow.value.set((0.3 * time) % 256, (0.45 * time) % 256, 1 / (70 * pixelRatio))

    u.shapeSource.value = source
    u.shapeAlphaPower.value = 'isWebGPURenderer' in this.screen.renderer! ? 0 : DISPLAY_GAMMA - 1
    if (frost > 0) this.#frost.draw(shape.bounds, this.reachOf(shape), frost)
    this.#layers[frost > 0 || distortionStrength > 0 ? 'rich' : 'plain'].visible = true
    this.painter.paint(shape.bounds)
  }

  dispose(): void {
    this.#frost.dispose()
  }
}
