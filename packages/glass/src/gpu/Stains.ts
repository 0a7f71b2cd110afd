import {
  BufferAttribute,
  BufferGeometry,
  OrthographicCamera,
  Points,
  ShaderMaterial,
  SRGBColorSpace,
  type Texture,
  WebGLRenderTarget,
} from 'three'
import type { Burst } from '../debris/Burst.js'
import type { Debris } from '../debris/Debris.js'
import { STAINS_SIDE } from '../records/debrisLayouts.js'
import { constants } from '../records/schema.js'
import type { MosaicLook } from '../stained/MosaicLook.js'
import { atlasChunk, mosaicLookChunk } from './chunks.js'
import source from './glsl/shardStains.glsl'
import { offStage } from './offStage.js'
import type { Device } from './Device.js'

/**
 * A table of the colours of loose stained glass. Each material has a picture of its own, and one draw cannot read them
 * all, so a hit's colours are drawn into the table once. It holds those of one Debris at a time.
 */
export class Stains {
  /** Null until there is stained glass. */
  texture: Texture | null = null
  readonly #table = new WebGLRenderTarget(STAINS_SIDE, STAINS_SIDE, { depthBuffer: false, colorSpace: SRGBColorSpace })
  readonly #eye = new OrthographicCamera()
  #points: Points<BufferGeometry, ShaderMaterial> | null = null
  /** The debris and the bursts that it holds, and the GL context that it holds them in. */
  #held = new WeakSet<Debris | Burst | object>()

  /** Puts in the colours of the stained bursts that show, unless they are there. */
  draw(device: Device, debris: Debris): void {
    if (!debris.look.mosaic) return
    if (!this.#held.has(debris) || !this.#held.has(device.context)) this.#held = new WeakSet([debris, device.context])
    for (const group of debris.bursts.keys()) {
      const burst = debris.bursts.get(group)!
      if (!group.paint.mosaic || !burst.isVisible || this.#held.has(burst)) continue
      this.#held.add(burst)
      this.#paint(device, group.paint.mosaic, [...group.stains].flat())
    }
  }

  /** Draws one colour, so that its shader is ready. */
  warm(device: Device, look: MosaicLook): void {
    if (!this.texture) this.#paint(device, look, [0, 0])
  }

  dispose(): void {
    this.#table.dispose()
    this.#points?.material.dispose()
    this.#held = new WeakSet()
    this.texture = null
  }

  /** @param stains Pairs of a piece's site and its place in the table. */
  #paint(device: Device, look: MosaicLook, stains: number[]): void {
    const points = (this.#points ??= createPoints())
    look.update(false)
    for (const [name, { value }] of Object.entries(look.uniforms))
      (points.material.uniforms[name] ??= { value }).value = value
    points.geometry.setAttribute('stain', new BufferAttribute(Uint32Array.from(stains), 2))
    points.geometry.setDrawRange(0, stains.length / 2)
    offStage(device.renderer, this.#table, () => device.draw(points, this.#eye))
    points.geometry.dispose()
    // The map is the game's, and may be dropped with its level.
    points.material.uniforms.mosaicMap.value = null
    this.texture = this.#table.texture
  }
}

export const stainsSource = (): string => atlasChunk() + mosaicLookChunk() + constants('uint', { STAINS_SIDE }) + source

function createPoints(): Points<BufferGeometry, ShaderMaterial> {
  const fragmentShader = stainsSource()
  const material = new ShaderMaterial({
    vertexShader: `#define VERTEX\n${fragmentShader}`,
    fragmentShader,
    precision: 'highp',
  })
  return Object.assign(new Points(new BufferGeometry(), material), { frustumCulled: false })
}
