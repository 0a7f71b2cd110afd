import {
  type Box2,
  HalfFloatType,
  type IUniform,
  LinearMipmapLinearFilter,
  Uniform,
  Vector3,
  Vector4,
  WebGLRenderTarget,
} from 'three'
import { clamp } from '#fracture'
import alpha from '../glsl/shapeAlpha.glsl'
import copy from '../glsl/shapeBlur.glsl'
import blur from '../glsl/shapeFrost.glsl'
import type { Layer } from '../layer.js'
import type { Painter } from '../Painter.js'
import type { Screen } from '../Screen.js'

/** In device pixels: a texel of the coarsest mip level that frost reads. */
const GRID = 64
const COARSEST_LEVEL = 5

/** The blurred picture behind one frosted shape. */
export class Frost {
  readonly #copied = new WebGLRenderTarget(1, 1, {
    type: HalfFloatType,
    depthBuffer: false,
    generateMipmaps: true,
    minFilter: LinearMipmapLinearFilter,
  })
  readonly #frosted = new WebGLRenderTarget(1, 1, { type: HalfFloatType, depthBuffer: false })
  /** For shape.glsl. */
  readonly uniforms = {
    shapeFrosted: new Uniform(this.#frosted.texture),
    shapeBlurArea: new Uniform(new Vector4()),
    shapeFrostScale: new Uniform(1),
  }
  readonly #spread = new Uniform(new Vector3())
  readonly #copy: Layer
  readonly #blur: Layer

  constructor(
    private readonly painter: Painter,
    private readonly screen: Screen,
    { shapeSource, shapeAlphaPower }: Record<'shapeSource' | 'shapeAlphaPower', IUniform>,
  ) {
    this.#copy = painter.addLayer(alpha + copy, {
      shapeSource,
      shapeAlphaPower,
      shapeBlurArea: this.uniforms.shapeBlurArea,
    })
    this.#blur = painter.addLayer(blur, { shapeBlurred: new Uniform(this.#copied.texture), shapeFrost: this.#spread })
  }

  /** Blurs a box and `reach` round it by a radius, all in device pixels. The area keeps to a grid, so frost is steady as it moves. */
  draw({ min, max }: Box2, reach: number, radius: number): void {
    const { size } = this.screen
    // The targets only grow, so that shapes of different sizes do not have them made afresh in turn.
    const width = Math.max(this.#copied.width, halfSpan(Math.min(max.x - min.x, size.x), reach))
    const height = Math.max(this.#copied.height, halfSpan(Math.min(max.y - min.y, size.y), reach))
    this.#copied.setSize(width, height)
    this.uniforms.shapeBlurArea.value.set(
      before(min.x, reach) / size.x,
      before(min.y, reach) / size.y,
      (2 * width) / size.x,
      (2 * height) / size.y,
    )
    this.#copy.visible = true
    this.painter.paintInto(this.#copied)

    const level = Math.max(Math.log2(radius) - 1.6, 0)
    const scale = (this.uniforms.shapeFrostScale.value = 0.5 ** clamp(Math.floor(level - 0.5), 0, COARSEST_LEVEL))
    this.#spread.value.set(radius / (2 * width), radius / (2 * height), level)
    this.#frosted.setSize(width, height)
    this.#frosted.viewport.set(0, 0, width * scale, height * scale)
    this.#blur.visible = true
    this.painter.paintInto(this.#frosted)
  }

  dispose(): void {
    this.#copied.dispose()
    this.#frosted.dispose()
  }
}

const before = (pixels: number, reach: number) => Math.floor(Math.max(pixels - reach, -reach) / GRID) * GRID

const halfSpan = (pixels: number, reach: number) => ((Math.ceil((pixels + 2 * reach) / GRID) + 1) * GRID) / 2
