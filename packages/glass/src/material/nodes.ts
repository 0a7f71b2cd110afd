// WebGPURenderer draws the same materials as WebGLRenderer does, once its entry has said how.
import type { Material } from 'three'
import type { Backend } from '../render/spares.js'

export interface NodeBackend extends Backend {
  /** Builds the shaders of a node builder's material, which is one of ours. */
  build(builder: object): void
  /** A node that is false where some glass casts no shadow. */
  shadowMaskOf(glass: Material): object
}

/** Null until 'three-shatter/webgpu' has been imported. */
export let nodeBackend: NodeBackend | null = null

export function setNodeBackend(backend: NodeBackend): void {
  nodeBackend = backend
}

export const isNode = (value: unknown): value is { readonly id: number } =>
  (value as { isNode?: boolean } | null | undefined)?.isNode === true

export const isNodeMaterial = (material: Material): boolean => Reflect.get(material, 'isNodeMaterial') === true
