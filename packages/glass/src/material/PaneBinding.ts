import { type Texture, Uniform, type WebGLRenderer } from 'three'
import type { Breakable } from '../Breakable.js'
import { PaneAtlas } from '../gpu/PaneAtlas.js'
import { PerRenderer } from '../gpu/PerRenderer.js'

const atlases = /* @__PURE__ */ new PerRenderer(PaneAtlas)

/** The uniforms through which a material reaches the cracks of the mesh being drawn. */
export class PaneBinding {
  readonly uniforms = {
    crackAtlas: new Uniform<Texture | null>(null),
    crackDensity: new Uniform<Texture | null>(null),
    glassDirectory: new Uniform<Texture | null>(null),
    glassVertices: new Uniform<Texture | null>(null),
    /** Directory entries per instance; 0 for a mesh that has never been hit. */
    glassStride: new Uniform(0),
  }
  #drawn = new Set<WeakRef<Breakable>>()
  #known = new WeakSet<Breakable>()

  bind(renderer: WebGLRenderer, breakable: Breakable | undefined): void {
    const atlas = atlases.use(this, renderer)
    if (breakable) {
      breakable.sync(atlas, renderer)
      if (!this.#known.has(breakable)) this.#remember(breakable)
    }
    const { uniforms } = this
    const records = atlas.records.uniform.value
    // An integer sampler must have an integer texture even when it is not read.
    const directory = breakable?.directory.uniform.value ?? records
    const isSame =
      uniforms.glassDirectory.value === directory &&
      uniforms.crackAtlas.value === records &&
      uniforms.crackDensity.value === atlas.density.uniform.value
    uniforms.crackAtlas.value = records
    uniforms.crackDensity.value = atlas.density.uniform.value
    uniforms.glassDirectory.value = directory
    uniforms.glassVertices.value = breakable?.vertices.uniform.value ?? records
    uniforms.glassStride.value = breakable?.stride ?? 0
    // three sends a material's uniforms again only when the program changes, so for each new mesh, make it change.
    if (breakable || !isSame) renderer.state.useProgram(null as never)
  }

  dispose(): void {
    const drawn = [...this.#drawn].flatMap((reference) => reference.deref() ?? [])
    this.#drawn = new Set()
    this.#known = new WeakSet()
    atlases.leave(this, (atlas) => drawn.forEach((breakable) => breakable.release(atlas)))
  }

  #remember(breakable: Breakable): void {
    this.#known.add(breakable)
    this.#drawn.add(new WeakRef(breakable))
    // Sweeping at each power of two keeps the cost linear.
    if ((this.#drawn.size & (this.#drawn.size - 1)) > 0) return
    for (const reference of this.#drawn) if (!reference.deref()) this.#drawn.delete(reference)
  }
}
