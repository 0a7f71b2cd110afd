import {
  BufferAttribute,
  BufferGeometry,
  Color,
  type ColorRepresentation,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  SpotLight,
  SRGBColorSpace,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three'
import { checkNames } from '#fracture'
import { glassMaterialOf } from '../scene/glassMaterials.js'
import type { GlassMaterial } from '../material/GlassMaterial.js'
import { offStage } from '../gpu/offStage.js'

export interface StainedGlassLightOptions {
  /** The meshes whose colours it throws. */
  panes?: Mesh[]
  color?: ColorRepresentation
  intensity?: number
  /** Half the width of the beam, in radians. */
  angle?: number
  /** The side of the projected picture, in texels. */
  resolution?: number
}

const PENUMBRA = 0.1
const UPSIDE_DOWN = /* @__PURE__ */ new Matrix4().makeScale(1, -1, 1)

/** A spotlight that shines through glass and carries its colours, lead and holes. Like sunlight, it does not fall off. */
export class StainedGlassLight extends SpotLight {
  panes: Mesh[]
  readonly #slide: WebGLRenderTarget
  readonly #trigger = new Mesh(new BufferGeometry(), new MeshBasicMaterial())
  readonly #clearColor = new Color()

  constructor(options: StainedGlassLightOptions = {}) {
    checkNames(options, ['panes', 'color', 'intensity', 'angle', 'resolution'])
    const { panes = [], color = 0xffffff, intensity = 4, angle = 0.3, resolution = 512 } = options
    super(color, intensity, 0, angle, PENUMBRA, 0)
    this.panes = panes
    this.#slide = new WebGLRenderTarget(resolution, resolution, { colorSpace: SRGBColorSpace, depthBuffer: false })
    this.map = this.#slide.texture
    this.castShadow = true
    // Lights have no render hook, so an empty mesh, drawn before all else, stands in for one.
    this.#trigger.geometry.setDrawRange(0, -1)
    this.#trigger.geometry.setAttribute('position', new BufferAttribute(new Float32Array(0), 3))
    Object.assign(this.#trigger, {
      frustumCulled: false,
      renderOrder: -Infinity,
      onBeforeRender: this.#project,
      raycast() {},
    })
    this.add(this.#trigger)
  }

  override copy(source: this, recursive = true): this {
    super.copy(source, false)
    this.panes = [...source.panes]
    this.map = this.#slide.texture
    this.#slide.setSize(source.#slide.width, source.#slide.height)
    for (const child of recursive ? source.children : []) if (child !== source.#trigger) this.add(child.clone())
    return this
  }

  override dispose(): void {
    super.dispose()
    for (const owned of [this.#slide, this.#trigger.geometry, this.#trigger.material]) owned.dispose()
  }

  readonly #project = (renderer: WebGLRenderer): void => {
    const alpha = renderer.getClearAlpha()
    renderer.getClearColor(this.#clearColor)
    this.shadow.updateMatrices(this)
    const { camera } = this.shadow
    camera.layers.enableAll()
    // WebGPURenderer reads what it has drawn from the top down.
    const flip = () => 'isWebGPURenderer' in renderer && camera.projectionMatrix.premultiply(UPSIDE_DOWN)
    flip()
    offStage(renderer, this.#slide, () => {
      renderer.setClearColor(0xffffff, 1)
      renderer.clear()
      for (const pane of this.panes) {
        const glass = glassMaterialOf(pane) as GlassMaterial | undefined
        glass?.asFilter(() => renderer.render(pane, camera))
      }
    })
    flip()
    renderer.setClearColor(this.#clearColor, alpha)
  }
}
