// A BundleGroup replays the pipelines and the textures that it was recorded with. Glass changes both as it breaks.
import type { Material, Mesh, Object3D, WebGLRenderer } from 'three'
import type { BundleGroup } from 'three/webgpu'
import { type DrawnGlass, type MeshGlass } from '#glass'

interface Recorded {
  readonly bundle: BundleGroup
  readonly key: string
}

/** By the glass of a scene. */
const recorded = new WeakMap<object, Map<Mesh, Recorded>>()

const bundleOf = ({ parent }: Object3D): BundleGroup | null =>
  parent && ('isBundleGroup' in parent ? (parent as BundleGroup) : bundleOf(parent))

/** Has each bundle recorded again if its glass would now be drawn another way. */
export function refreshBundles(renderer: WebGLRenderer, members: ReadonlySet<MeshGlass>): void {
  const before = recorded.get(members)
  let now: Map<Mesh, Recorded> | undefined
  for (const { mesh } of members) {
    const bundle = bundleOf(mesh)
    if (!bundle) continue
    const key = [mesh.material]
      .flat()
      .map((material) => keyOf(material, mesh, renderer))
      .join()
    if (before?.get(mesh)?.key !== key) bundle.needsUpdate = true
    now = (now ?? new Map<Mesh, Recorded>()).set(mesh, { bundle, key })
  }
  for (const [mesh, { bundle }] of before ?? []) if (!now?.has(mesh)) bundle.needsUpdate = true
  if (now) recorded.set(members, now)
  else recorded.delete(members)
}

/** It uploads the mesh's cracks, as that may replace the textures. */
function keyOf(material: Material, mesh: Mesh, renderer: WebGLRenderer): string {
  if (!('isGlassMaterial' in material)) return ''
  const glass = material as DrawnGlass
  glass.prepare(mesh, renderer)
  glass.suit(mesh, renderer)
  glass.binding.bind(renderer, mesh)
  const { crackAtlas, glassDensity, glassDirectory } = glass.binding.uniforms
  const isCracked = glassDirectory.value.x > 0
  return [glass.id, glass.version, glass.blending, isCracked, crackAtlas.value?.id, glassDensity.value?.id].join()
}
