// Whether the eye passes through a material at a point: through smoke, or the gap in a cut-out fence.
import {
  type BufferGeometry,
  type Material,
  NormalBlending,
  type Texture,
  Triangle,
  Vector2,
  Vector3,
  Vector4,
} from 'three'

type Mapped = Material & {
  map?: Texture | null
  alphaMap?: Texture | null
  transmission?: number
  wireframe?: boolean
  opacityNode?: object | null
}

/** A point of a triangle, as a raycast gives it. */
interface Spot {
  readonly uv?: Vector2
  readonly uv1?: Vector2
  readonly face?: Record<'a' | 'b' | 'c', number> | null
  readonly barycoord?: Vector3 | null
}

interface Pixels {
  readonly width: number
  readonly height: number
  readonly data: ArrayLike<number>
}

/** What is blended hides the view from this alpha on. */
const DENSE = 0.95
/** An image is read at no more than this many pixels a side. */
const WIDEST = 512
const [GREEN, ALPHA] = [1, 3]

/** By a texture's source. */
const read = new WeakMap<object, { readonly version: number; readonly pixels: Pixels | null }>()

const isDithered = ({ alphaHash, alphaToCoverage }: Material) => alphaHash || alphaToCoverage

export const mayHaveGaps = (material: Mapped | undefined): boolean =>
  Boolean(
    material &&
    (material.map ?? material.alphaMap ?? material.vertexColors) &&
    (material.transparent || material.alphaTest > 0 || isDithered(material)),
  )

/** A map that cannot be read, as on a server or if it is compressed, counts as solid. */
export function hidesView(material: Mapped, { attributes: { color } }: BufferGeometry, spot: Spot): boolean {
  const { transparent, alphaTest, opacity, blending, depthWrite } = material
  if ((material.transmission ?? 0) > 0 || material.wireframe || (transparent && material.opacityNode)) return false
  if (!transparent && alphaTest === 0 && !isDithered(material)) return true
  // Smoke and light are unlit, however dense. A loader turns depth off for all that is blended, walls too.
  if (transparent && (blending !== NormalBlending || (!depthWrite && !('emissive' in material)))) return false
  const { face, barycoord } = spot
  let alpha = opacity * channelOf(material.map, ALPHA, spot) * channelOf(material.alphaMap, GREEN, spot)
  if (material.vertexColors && color?.itemSize > ALPHA && face && barycoord)
    alpha *= Triangle.getInterpolatedAttribute(color, face.a, face.b, face.c, barycoord, new Vector4()).w
  return alpha >= (transparent || alphaTest === 0 ? DENSE : alphaTest)
}

/** @param point On the triangle, in the geometry's space. */
export function spotAt({ index, attributes }: BufferGeometry, triangle: number, point: Vector3): Spot {
  const [a, b, c] = [0, 1, 2].map((corner) => index?.getX(3 * triangle + corner) ?? 3 * triangle + corner)
  const corners = new Triangle().setFromAttributeAndIndices(attributes.position, a, b, c)
  const barycoord = corners.getBarycoord(point, new Vector3())
  const [uv, uv1] = ['uv', 'uv1'].map((name) =>
    barycoord && name in attributes
      ? Triangle.getInterpolatedAttribute(attributes[name], a, b, c, barycoord, new Vector2())
      : undefined,
  )
  return { uv, uv1, face: { a, b, c }, barycoord }
}

function channelOf(map: Texture | null | undefined, channel: number, spot: Spot): number {
  const uv = map?.channel ? spot.uv1 : spot.uv
  const pixels = map && uv && pixelsOf(map)
  if (!pixels) return 1
  if (map.matrixAutoUpdate) map.updateMatrix()
  const { x, y } = map.transformUv(uv.clone())
  const { width, height, data } = pixels
  const at = Math.min(Math.floor(y * height), height - 1) * width + Math.min(Math.floor(x * width), width - 1)
  return data[4 * at + channel] / 255
}

function pixelsOf({ source }: Texture): Pixels | null {
  if (read.get(source)?.version !== source.version)
    read.set(source, { version: source.version, pixels: readImage(source.data) })
  return read.get(source)!.pixels
}

function readImage(source: unknown): Pixels | null {
  const image = source as Partial<Pixels> | null
  if (!image?.width || !image.height) return null
  // A compressed or rendered texture has a plain object for its image, and no pixels in it.
  if (image.constructor === Object) {
    const isBytes = image.data instanceof Uint8Array && image.data.length === 4 * image.width * image.height
    return isBytes ? (image as Pixels) : null
  }
  const [width, height] = [image.width, image.height].map((side) => Math.min(side, WIDEST))
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!
  context.drawImage(image as CanvasImageSource, 0, 0, width, height)
  return context.getImageData(0, 0, width, height)
}
