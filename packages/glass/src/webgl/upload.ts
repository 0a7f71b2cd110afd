// Sends parts of textures straight to GL. three's own copy costs several queries and allocations for each part.
import type { Texture, WebGLRenderer } from 'three'

export const handleOf = ({ properties }: WebGLRenderer, texture: Texture): WebGLTexture =>
  (properties.get(texture) as { __webglTexture: WebGLTexture }).__webglTexture

/** Has `send` write to a texture, with plain unpacking. three remembers the unpacking that it last set, so that is put back. */
export function upload(renderer: WebGLRenderer, texture: Texture, send: (gl: WebGL2RenderingContext) => void): void {
  const gl = renderer.getContext() as WebGL2RenderingContext
  const plain = [
    [gl.UNPACK_FLIP_Y_WEBGL, 0],
    [gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, 0],
    [gl.UNPACK_ALIGNMENT, 1],
    [gl.UNPACK_ROW_LENGTH, 0],
  ]
  // Older releases of three bind a texture to the first unit, but may leave another one active.
  renderer.state.activeTexture(gl.TEXTURE0)
  renderer.initTexture(texture)
  renderer.state.bindTexture(
    'isDataArrayTexture' in texture ? gl.TEXTURE_2D_ARRAY : gl.TEXTURE_2D,
    handleOf(renderer, texture),
  )
  const before = plain.map(([name]) => gl.getParameter(name) as number)
  for (const [name, value] of plain) gl.pixelStorei(name, value)
  send(gl)
  plain.forEach(([name], i) => gl.pixelStorei(name, before[i]))
  // A material's textures are bound again only when the program changes.
  forgetProgram(renderer)
}

/** Makes three send the next material's uniforms, even if it has just drawn with that material. */
export const forgetProgram = (renderer: WebGLRenderer): void => void renderer.state.useProgram(null as never)
