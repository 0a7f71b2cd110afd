/** Counts the bytes that a context is sent for its integer and density textures. Returns a function that takes the count. */
export function countUploads(gl) {
  let bytes = 0
  const { texSubImage2D, texSubImage3D } = WebGL2RenderingContext.prototype
  gl.texSubImage2D = (...all) => {
    if (all[6] === gl.RGBA_INTEGER) bytes += 16 * all[4] * all[5]
    texSubImage2D.apply(gl, all)
  }
  gl.texSubImage3D = (...all) => {
    bytes += all[5] * all[6] * all[7]
    texSubImage3D.apply(gl, all)
  }
  return () => {
    const taken = bytes
    bytes = 0
    return taken
  }
}
