// A texture's texels, read without a renderer.
import type { Texture, Vector2 } from 'three'

interface Pixels {
  readonly width: number
  readonly height: number
  readonly data: ArrayLike<number>
}

/** An image is read at no more than this many pixels a side. */
const WIDEST = 512
const COVER = 'void main(){gl_Position=vec4(at=vec2(gl_VertexID&1,gl_VertexID/2)*4.-1.,0,1);}'
const COPY = 'uniform sampler2D map;out vec4 texel;void main(){texel=textureLod(map,at*.5+.5,0.);}'

/** By a texture's source. */
const read = new WeakMap<object, { readonly version: number; readonly pixels: Pixels | null }>()

/**
 * Its red, green, blue and alpha from 0 to 1, as they are stored. Null if it cannot be read, as on a server.
 * @param flipsBitmaps WebGPURenderer heeds the `flipY` of an ImageBitmap, and WebGLRenderer does not.
 */
export function texelAt(map: Texture, uv: Vector2, flipsBitmaps = true): number[] | null {
  const { source } = map
  if (read.get(source)?.version !== source.version) read.set(source, { version: source.version, pixels: pixelsOf(map) })
  const { pixels } = read.get(source)!
  if (!pixels) return null
  if (map.matrixAutoUpdate) map.updateMatrix()
  const { x, y: flipped } = map.transformUv(uv.clone())
  const y = map.flipY && !flipsBitmaps && 'close' in (map.image as object) ? 1 - flipped : flipped
  const { width, height, data } = pixels
  const at = Math.min(Math.floor(y * height), height - 1) * width + Math.min(Math.floor(x * width), width - 1)
  return [0, 1, 2, 3].map((channel) => data[4 * at + channel] / 255)
}

function pixelsOf(map: Texture): Pixels | null {
  const isCompressed = 'isCompressedTexture' in map
  const image = (isCompressed ? map.mipmaps?.[0] : map.image) as Partial<Pixels> | null | undefined
  if (!image?.width || !image.height) return null
  // A rendered texture has a plain object for its image, and no pixels in it.
  const isPlain = image.constructor === Object
  if (isPlain && image.data instanceof Uint8Array && image.data.length === 4 * image.width * image.height)
    return image as Pixels
  if ((isPlain && !isCompressed) || !('OffscreenCanvas' in globalThis)) return null
  const canvas = new OffscreenCanvas(Math.min(image.width, WIDEST), Math.min(image.height, WIDEST))
  const { width, height } = canvas
  if (isCompressed) return decompress(image as Pixels, map.format, canvas)
  const context = canvas.getContext('2d', { willReadFrequently: true })!
  context.drawImage(image as CanvasImageSource, 0, 0, width, height)
  return context.getImageData(0, 0, width, height)
}

/**
 * Only a GPU decodes these. It takes a context of its own, as a shot cannot wait for WebGPU to answer.
 * @param format three numbers compressed formats as WebGL does.
 */
function decompress(image: Pixels, format: number, canvas: OffscreenCanvas): Pixels | null {
  const { width, height } = canvas
  const gl = canvas.getContext('webgl2', { antialias: false })
  if (!gl) return null
  for (const name of gl.getSupportedExtensions() ?? []) if (name.includes('compress')) gl.getExtension(name)
  const program = gl.createProgram()
  for (const [stage, source] of [
    [gl.VERTEX_SHADER, `out vec2 at;${COVER}`],
    [gl.FRAGMENT_SHADER, `in vec2 at;${COPY}`],
  ] as const) {
    const shader = gl.createShader(stage)!
    gl.shaderSource(shader, `#version 300 es\nprecision highp float;${source}`)
    gl.compileShader(shader)
    gl.attachShader(program, shader)
  }
  gl.linkProgram(program)
  gl.useProgram(program)
  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture())
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR)
  gl.compressedTexImage2D(gl.TEXTURE_2D, 0, format, image.width, image.height, 0, image.data as Uint8Array)
  gl.drawArrays(gl.TRIANGLES, 0, 3)
  const data = new Uint8Array(4 * width * height)
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, data)
  const hasFailed = gl.getError() !== gl.NO_ERROR
  gl.getExtension('WEBGL_lose_context')?.loseContext()
  return hasFailed ? null : { width, height, data }
}
