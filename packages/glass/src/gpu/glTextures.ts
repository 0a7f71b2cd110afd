// Sends parts of textures straight to GL. three's own copy costs several queries and allocations for each part.
import type { Patch } from './Device.js'

/** Rows of this many bytes, or of a multiple, need no padding whatever the unpack alignment is. */
const WIDEST_ALIGNMENT = 8

/**
 * Writes to the bound texture. three remembers the unpacking that it last set, so that is put back. Asking for the
 * alignment or the row length would wait for the GPU: so the first is left alone, and three leaves the second at zero.
 */
export function writePatches(gl: WebGL2RenderingContext, send: (put: (patch: Patch) => void) => void): void {
  const flipsY = gl.getParameter(gl.UNPACK_FLIP_Y_WEBGL) as boolean
  const premultiplies = gl.getParameter(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL) as boolean
  gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, false)
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false)
  send(({ data, x, y, width, height, stride, layer, level = 0 }) => {
    if (layer === undefined)
      return gl.texSubImage2D(gl.TEXTURE_2D, level, x, y, width, height, gl.RGBA_INTEGER, gl.UNSIGNED_INT, data)
    const rows = stride % WIDEST_ALIGNMENT === 0 ? height : 1
    gl.pixelStorei(gl.UNPACK_ROW_LENGTH, stride)
    for (let row = 0; row < height; row += rows)
      gl.texSubImage3D(
        gl.TEXTURE_2D_ARRAY,
        level,
        x,
        y + row,
        layer,
        width,
        rows,
        1,
        gl.RED,
        gl.UNSIGNED_BYTE,
        data,
        row * stride,
      )
    gl.pixelStorei(gl.UNPACK_ROW_LENGTH, 0)
  })
  gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, flipsY)
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, premultiplies)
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
