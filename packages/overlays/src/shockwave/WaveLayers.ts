import { Box2, type Texture, Uniform, Vector2, Vector3, Vector4, WebGLRenderTarget } from 'three'
import { clamp } from '#fracture'
import { drawQuads, type NetworkBlock } from '#glass'
import shader from '../glsl/shockwave.glsl'
import type { Layer } from '../layer.js'
import type { Painter } from '../Painter.js'
import type { Screen } from '../Screen.js'

/** Quads round one ring. */
const ARCS = 40
/** The side of a tile, in CSS pixels. */
const TILE = 32
/** A texel of the map is between these many CSS pixels wide, and as wide as leaves so many to the finest ripple. */
const FINEST_TEXEL = 1
const COARSEST_TEXEL = 4
const TEXELS_PER_RIPPLE = 6
/** The map holds this many times the strongest wave's shift, and light on the crests up to this much. */
const PILING = 3
const BRIGHTEST_CREST = 2
/** The mask's steepest slope shifts the picture this many times its displacement. */
const MASK_REACH = 1.2
/** Waves read the picture up to this many times their summed displacement away, and this many pixels more. */
const READ_REACH = 2.2
const READ_MARGIN = 2
/** Every tile is drawn, and nothing copied, if the bare ones are under this share of the rings' box. */
const CROWDED = 0.5

/** The draws that show the waves in a network's table. */
export class WaveLayers {
  readonly #map = new WebGLRenderTarget(1, 1, { depthBuffer: false })
  readonly uniforms = {
    waveLook: new Uniform(new Vector4()),
    waveGrid: new Uniform(new Vector4()),
    waveEdge: new Uniform(new Vector2()),
    waveRange: new Uniform(new Vector3()),
    waveDrawsAll: new Uniform(false),
    waveMask: new Uniform<Texture | null>(null),
    waveDepth: new Uniform<Texture | null>(null),
  }
  readonly #lone: Layer
  readonly #sum: Layer
  readonly #tiles: Layer
  readonly #box = new Box2()
  readonly #corner = new Vector2()

  constructor(
    private readonly painter: Painter,
    private readonly screen: Screen,
    readsDepth: boolean,
  ) {
    const source = `${readsDepth ? '#define DEPTH\n' : ''}#define WAVE_ARCS ${ARCS}${shader}`
    this.#lone = painter.addLayer(`#define LONE\n${source}`, this.uniforms)
    this.#sum = painter.addLayer(`#define SUM\n${source}`, this.uniforms)
    this.#tiles = painter.addLayer(source, { ...this.uniforms, waveMap: new Uniform(this.#map.texture) })
    this.#sum.geometry = this.#tiles.geometry
    drawQuads(this.#lone.geometry, 0, ARCS)
  }

  draw(block: NetworkBlock): void {
    const isMasked = this.uniforms.waveMask.value !== null
    const isLone = block.waveCount === 1 && !isMasked
    const shift = this.#bound(block)
    const drawsAll = isMasked || (!isLone && this.#isCrowded(block))
    this.uniforms.waveDrawsAll.value = drawsAll
    if (drawsAll) this.painter.captureToReplace()
    else this.painter.capture(this.#box, READ_REACH * shift + READ_MARGIN)
    if (!isLone) this.#sumWaves(block)
    const layer = isLone ? this.#lone : this.#tiles
    layer.visible = true
    this.painter.paint(drawsAll ? undefined : this.#box)
  }

  dispose(): void {
    this.#map.dispose()
  }

  /** Fits the box round the rings, and returns their summed shift. Both are in device pixels. */
  #bound({ waves, waveCount }: NetworkBlock): number {
    const { size } = this.screen
    const box = this.#box.makeEmpty()
    let shift = 0
    for (let i = 0; i < waveCount; i++) {
      const { x, y, z: radius } = waves[2 * i]
      box.expandByPoint(this.#corner.set(x - radius, y - radius))
      box.expandByPoint(this.#corner.set(x + radius, y + radius))
      shift += waves[2 * i + 1].x
    }
    box.min.multiplyScalar(size.y).addScaledVector(size, 0.5)
    box.max.multiplyScalar(size.y).addScaledVector(size, 0.5)
    return shift * size.y
  }

  /** Takes the rings to lie at random. */
  #isCrowded({ waves, waveCount }: NetworkBlock): boolean {
    const { size, aspect } = this.screen
    const { min, max } = this.#box
    const boxed =
      ((Math.min(max.x, size.x) - Math.max(min.x, 0)) / size.x) *
      ((Math.min(max.y, size.y) - Math.max(min.y, 0)) / size.y)
    let bare = 1
    for (let i = 0; i < waveCount; i++) {
      const { z: radius, w: width } = waves[2 * i]
      bare *= Math.max(1 - (Math.PI * (radius ** 2 - Math.max(radius - width, 0) ** 2)) / aspect, 0)
    }
    return bare < CROWDED * boxed
  }

  #sumWaves({ waves, waveCount }: NetworkBlock): void {
    const { height, aspect } = this.screen
    const map = this.#map
    let ripple = Infinity
    let strongest = Number.EPSILON
    for (let i = 0; i < waveCount; i++) {
      ripple = Math.min(ripple, (height * waves[2 * i].w) / waves[2 * i + 1].y)
      strongest = Math.max(strongest, Math.abs(waves[2 * i + 1].x))
    }
    const range = PILING * strongest + MASK_REACH * Math.abs(this.uniforms.waveLook.value.y)
    this.uniforms.waveRange.value.set(range, range, BRIGHTEST_CREST)
    const texel = clamp(Math.floor(ripple / TEXELS_PER_RIPPLE), FINEST_TEXEL, COARSEST_TEXEL)
    const width = height * aspect
    map.setSize(Math.ceil(width / FINEST_TEXEL), Math.ceil(height / FINEST_TEXEL))
    const { z, w } = map.viewport.set(0, 0, Math.ceil(width / texel), Math.ceil(height / texel))
    const { x, y } = this.uniforms.waveGrid.value.set(
      Math.ceil(width / TILE),
      Math.ceil(height / TILE),
      z / map.width,
      w / map.height,
    )
    this.uniforms.waveEdge.value.set(1 - 0.5 / z, 1 - 0.5 / w)
    drawQuads(this.#tiles.geometry, 0, x * y)
    this.#sum.visible = true
    this.painter.paintInto(map)
  }
}
