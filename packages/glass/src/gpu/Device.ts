import type { Box2, Camera, Material, Object3D, RenderTarget, Scene, Texture, Vector4, WebGLRenderer } from 'three'

/** Part of one level of one layer of a texture. */
export interface Patch {
  readonly data: Uint8Array | Uint32Array
  readonly x: number
  readonly y: number
  readonly width: number
  readonly height: number
  /** The texels from one row of `data` to the next. */
  readonly stride: number
  readonly layer?: number
  readonly level?: number
}

/** What glass and the screen effects need of a renderer, beyond what every renderer of three has. */
export interface Device {
  /** A WebGPURenderer has the same members, as far as they are used. */
  readonly renderer: WebGLRenderer
  /** Identifies the context that holds its textures. A restored context counts as another. */
  readonly context: object
  /** Changes with each render. */
  readonly render: number
  readonly maxTextureSize: number
  readonly hasLogarithmicDepth: boolean
  /** Whether a buffer that is being bound is wanted for a later pass of the same frame. */
  readonly isInFrame: boolean
  viewport(target: Vector4): Vector4
  /** Has `send` write patches to a texture of records, or of density maps. */
  write(texture: Texture, send: (put: (patch: Patch) => void) => void): void
  /** Copies the first rows of a texture of records to a larger one. */
  copyRecords(from: Texture, to: Texture, width: number, rows: number): void
  /** Copies a box of pixels, counted from the bottom left, to a target of the same kind. */
  copyPixels(from: RenderTarget, to: RenderTarget, box: Box2): void
  /** Has two targets of one kind trade their pixels, if it can do so with no copy. Returns whether it did. */
  swapPixels(a: RenderTarget, b: RenderTarget): boolean
  /** Disposes of a texture once no draw still needs it. */
  retire(texture: Texture): void
  /** Has the next draw send its material's uniforms, even if the last had the same material. */
  forgetUniforms(): void
  /** Draws meshes whose ShaderMaterials are ours into the bound target. */
  draw(stage: Object3D, eye: Camera): void
  /** Starts to compile some meshes, under the lights of a scene if one is given. */
  prepare(stage: Object3D, eye: Camera, scene?: Scene): void
  /** Whether a draw with a material would not have to wait for the compiler. */
  isCompiled(material: Material): boolean
}
