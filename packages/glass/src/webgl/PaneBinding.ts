import { type Mesh, type Texture, Uniform, Vector2, type WebGLRenderer } from 'three'
import { PaneSet } from '../panes/PaneSet.js'
import { Directory } from './Directory.js'
import { Resources } from './Resources.js'
import { forgetProgram } from './upload.js'

const directories = new WeakMap<Resources, WeakMap<PaneSet, Directory>>()

/** A material's share of each renderer's resources, and the uniforms through which it reaches the mesh being drawn. */
export class PaneBinding {
  readonly uniforms = {
    crackAtlas: new Uniform<Texture | null>(null),
    glassDensity: new Uniform<Texture | null>(null),
    glassDirectory: new Uniform(new Vector2()),
  }
  readonly #joined = new Map<WebGLRenderer, Resources>()

  get joined(): Iterable<Resources> {
    return this.#joined.values()
  }

  resourcesOn(renderer: WebGLRenderer): Resources {
    if (!this.#joined.has(renderer)) this.#joined.set(renderer, Resources.join(renderer))
    return this.#joined.get(renderer)!
  }

  bind(renderer: WebGLRenderer, mesh: Mesh): void {
    const resources = this.resourcesOn(renderer)
    const set = PaneSet.find(mesh)
    set?.follow()
    const directory = set && set.shown.length > 0 ? directoryOf(set, resources) : null
    const address = directory?.update(set!, resources) ?? 0
    const instances = address > 0 ? directory!.instances : 0

    const { crackAtlas, glassDensity, glassDirectory } = this.uniforms
    crackAtlas.value = resources.panes.uniform.value
    glassDensity.value = resources.density.uniform.value
    if (glassDirectory.value.x === address && glassDirectory.value.y === instances) return
    glassDirectory.value.set(address, instances)
    forgetProgram(renderer)
  }

  dispose(): void {
    for (const resources of this.#joined.values()) resources.leave()
    this.#joined.clear()
  }
}

function directoryOf(set: PaneSet, resources: Resources): Directory {
  if (!directories.has(resources)) directories.set(resources, new WeakMap())
  const ofRenderer = directories.get(resources)!
  if (!ofRenderer.has(set)) ofRenderer.set(set, new Directory())
  return ofRenderer.get(set)!
}
