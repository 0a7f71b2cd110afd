import {
  BufferAttribute,
  BufferGeometry,
  OrthographicCamera,
  Points,
  ShaderMaterial,
  SRGBColorSpace,
  type Texture,
  Uniform,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three'
import { mosaicChunk, recordsChunk } from '../glsl/index.js'
import source from '../glsl/shardStains.glsl'
import { offStage } from '../gpu/offStage.js'
import type { MosaicLook } from '../stained/MosaicLook.js'

/** Of the table, in texels: twice as many as the pool has room for pieces. The shaders have the same figure. */
const SIDE = 256

/** The colours of the pieces that one hit took from stained glass. */
export interface Stain {
  readonly look: MosaicLook
  /** By a piece's site: its place in the table. */
  readonly places: ReadonlyMap<number, number>
  /** The GL contexts whose table has it. A restored context counts as another. */
  readonly drawnIn: WeakSet<object>
}

/**
 * A table of the colours of loose stained glass. Each material has a picture of its own, and one draw cannot read them
 * all, so a hit's colours are drawn into the table once. When it is full, the oldest give way.
 */
export class Stains {
  readonly uniform = new Uniform<Texture | null>(null)
  readonly #table = new WebGLRenderTarget(SIDE, SIDE, { depthBuffer: false, colorSpace: SRGBColorSpace })
  readonly #points = new Points(new BufferGeometry(), createMaterial())
  readonly #eye = new OrthographicCamera()
  #cursor = 0

  add(look: MosaicLook, sites: readonly number[]): Stain {
    const places = new Map([...new Set(sites)].map((site) => [site, this.#cursor++ % (SIDE * SIDE)]))
    return { look, places, drawnIn: new WeakSet() }
  }

  /** Puts a stain's colours in a renderer's table, unless they are there. */
  draw(renderer: WebGLRenderer, { look, places, drawnIn }: Stain): void {
    if (drawnIn.has(renderer.properties)) return
    drawnIn.add(renderer.properties)
    const points = this.#points
    look.update(false)
    Object.assign(points.material.uniforms, look.uniforms)
    points.frustumCulled = false
    points.geometry.setAttribute('stain', new BufferAttribute(Uint32Array.from([...places].flat()), 2))
    points.geometry.setDrawRange(0, places.size)
    offStage(renderer, this.#table, () => renderer.render(points, this.#eye))
    points.geometry.dispose()
    this.uniform.value = this.#table.texture
  }

  dispose(): void {
    this.#table.dispose()
    this.#points.material.dispose()
    this.uniform.value = null
  }
}

function createMaterial(): ShaderMaterial {
  const fragmentShader = recordsChunk + mosaicChunk + source
  return new ShaderMaterial({ vertexShader: `#define VERTEX\n${fragmentShader}`, fragmentShader, precision: 'highp' })
}
