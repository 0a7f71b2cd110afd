import {
  NoColorSpace,
  SRGBColorSpace,
  type TextureDataType,
  UnsignedByteType,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three'

const rehearsed = new WeakMap<WebGLRenderer, Set<string>>()

/**
 * Drivers finish compiling a shader only at its first draw, and JavaScript is slow on its first run. So each kind of
 * effect is played once while a game sets up, on a buffer like the composer's, and the first hit does not stall.
 */
export function rehearseOnce(
  renderer: WebGLRenderer,
  name: string,
  type: TextureDataType,
  play: (buffer: WebGLRenderTarget) => void,
): void {
  const done = rehearsed.get(renderer) ?? rehearsed.set(renderer, new Set()).get(renderer)!
  if (done.has(name + type)) return
  done.add(name + type)
  const buffer = new WebGLRenderTarget(32, 32, {
    type,
    colorSpace: type === UnsignedByteType ? SRGBColorSpace : NoColorSpace,
  })
  const bound = renderer.getRenderTarget()
  play(buffer)
  renderer.setRenderTarget(bound)
  buffer.dispose()
}
