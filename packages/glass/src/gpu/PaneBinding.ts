import { type Mesh, type Texture, Uniform, Vector2, type WebGLRenderer } from 'three'
import { MeshGlass } from '../panes/MeshGlass.js'
import { deviceOf } from './devices.js'
import { Directory } from './Directory.js'
import { Resources } from './Resources.js'

const directories = new WeakMap<Resources, WeakMap<MeshGlass, Directory>>()

/** Those through which a shader reaches the cracks of the mesh being drawn. */
export const paneUniforms = () => ({
  crackAtlas: new Uniform<Texture | null>(null),
  glassDensity: new Uniform<Texture | null>(null),
  glassDirectory: new Uniform(new Vector2()),
})

/** A material's share of each renderer's resources. */
export class PaneBinding {
  readonly uniforms = paneUniforms()
  readonly #joined = new Map<WebGLRenderer, Resources>()

  resourcesOn(renderer: WebGLRenderer): Resources {
    if (!this.#joined.has(renderer)) this.#joined.set(renderer, Resources.join(deviceOf(renderer)))
    return this.#joined.get(renderer)!
  }

  bind(renderer: WebGLRenderer, mesh: Mesh, uniforms = this.uniforms): void {
    const resources = this.resourcesOn(renderer)
    const set = MeshGlass.find(mesh)
    const directory = set && set.shown.length > 0 ? directoryOf(set, resources) : null
    const address = directory?.update(set!, resources) ?? 0
    const instances = address > 0 ? directory!.instances : 0

    const { crackAtlas, glassDensity, glassDirectory } = uniforms
    crackAtlas.value = resources.panes.uniform.value
    glassDensity.value = resources.density.uniform.value
    if (glassDirectory.value.x === address && glassDirectory.value.y === instances) return
    glassDirectory.value.set(address, instances)
    resources.device.forgetUniforms()
  }

  dispose(): void {
    for (const resources of this.#joined.values()) resources.leave()
    this.#joined.clear()
  }
}

function directoryOf(set: MeshGlass, resources: Resources): Directory {
  if (!directories.has(resources)) directories.set(resources, new WeakMap())
  const ofRenderer = directories.get(resources)!
  if (!ofRenderer.has(set)) ofRenderer.set(set, new Directory())
  return ofRenderer.get(set)!
}
