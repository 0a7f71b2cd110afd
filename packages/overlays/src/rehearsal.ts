import {
  NoColorSpace,
  SRGBColorSpace,
  type TextureDataType,
  UnsignedByteType,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three'

const rehearsed = new WeakMap<WebGLRenderer, Map<object, Set<TextureDataType>>>()

/** In pixels. */
const SIDE = 32

/**
 * Drivers finish compiling a shader only at its first draw, and JavaScript is slow on its first run. So each kind of
 * effect is played once while a game sets up, on a buffer like the composer's, and the first hit does not stall.
 */
export function rehearseOnce(
  renderer: WebGLRenderer,
  kind: object,
  type: TextureDataType,
  play: (buffer: WebGLRenderTarget) => void,
): void {
  if (!rehearsed.has(renderer)) rehearsed.set(renderer, new Map())
  const kinds = rehearsed.get(renderer)!
  const types = kinds.get(kind) ?? new Set()
  if (types.has(type)) return
  kinds.set(kind, types.add(type))
  const buffer = new WebGLRenderTarget(SIDE, SIDE, {
    type,
    colorSpace: type === UnsignedByteType ? SRGBColorSpace : NoColorSpace,
  })
  const bound = renderer.getRenderTarget()
  play(buffer)
  renderer.setRenderTarget(bound)
  buffer.dispose()
}
