// Sends parts of textures straight to GL. three's own copy costs several queries and allocations for each part.
import type { Patch } from '../gpu/Device.js'

/** Writes to the bound texture, with plain unpacking. three remembers the unpacking that it last set, so that is put back. */
export function writePatches(gl: WebGL2RenderingContext, send: (put: (patch: Patch) => void) => void): void {
  const plain = [
    [gl.UNPACK_FLIP_Y_WEBGL, 0],
    [gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, 0],
    [gl.UNPACK_ALIGNMENT, 1],
    [gl.UNPACK_ROW_LENGTH, 0],
  ]
  const before = plain.map(([name]) => gl.getParameter(name) as number)
  for (const [name, value] of plain) gl.pixelStorei(name, value)
  send(({ data, x, y, width, height, stride, layer, level = 0 }) => {
    if (layer === undefined)
      return gl.texSubImage2D(gl.TEXTURE_2D, level, x, y, width, height, gl.RGBA_INTEGER, gl.UNSIGNED_INT, data)
    gl.pixelStorei(gl.UNPACK_ROW_LENGTH, stride)
    gl.texSubImage3D(gl.TEXTURE_2D_ARRAY, level, x, y, layer, width, height, 1, gl.RED, gl.UNSIGNED_BYTE, data)
  })
  plain.forEach(([name], i) => gl.pixelStorei(name, before[i]))
}

/** Copies the corner of a texture to the bound one, and leaves the framebuffers as they were. */
export function copyCorner(gl: WebGL2RenderingContext, from: WebGLTexture, width: number, height: number): void {
  const bound = gl.getParameter(gl.READ_FRAMEBUFFER_BINDING) as WebGLFramebuffer | null
  const reader = gl.createFramebuffer()
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, reader)
  gl.framebufferTexture2D(gl.READ_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, from, 0)
  gl.copyTexSubImage2D(gl.TEXTURE_2D, 0, 0, 0, 0, 0, width, height)
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, bound)
  gl.deleteFramebuffer(reader)
}

export const bindingOf = (gl: WebGL2RenderingContext, texture: object): GLenum =>
  'isDataArrayTexture' in texture ? gl.TEXTURE_2D_ARRAY : gl.TEXTURE_2D
