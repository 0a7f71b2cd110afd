import { CanvasTexture, type Camera, Mesh, MeshBasicMaterial, PlaneGeometry, Scene, SRGBColorSpace } from 'three'
import { SCENES } from '../scenes.js'
import type { Staging } from '../Staging.js'

/** In pixels. Every GPU takes a texture of this size. */
const LARGEST = 2048

/** A file as an image, whatever its format. */
export async function imageOf(file: Blob): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) })
  const isImage = await image.decode().then(
    () => true,
    () => false,
  )
  URL.revokeObjectURL(image.src)
  if (!isImage) throw new Error('it is not a picture, an SVG drawing or a glTF model that this browser can read.')
  return image
}

/** Draws an image on a canvas whose longer side is so many pixels, with a clear margin. */
export function drawn(image: HTMLImageElement, longest: number, margin = 0): CanvasRenderingContext2D {
  const scale = longest / Math.max(image.width, image.height)
  const [width, height] = [image.width, image.height].map((side) => Math.max(Math.round(side * scale), 1))
  const brush = Object.assign(document.createElement('canvas'), {
    width: width + 2 * margin,
    height: height + 2 * margin,
  }).getContext('2d')!
  brush.drawImage(image, margin, margin, width, height)
  return brush
}

/** The whole photograph in its own colours, behind the visor or the mosaic. */
export async function openPhotograph(file: File, example: 'visor' | 'mosaic'): Promise<Staging> {
  const image = await imageOf(file)
  const map = Object.assign(
    new CanvasTexture(drawn(image, Math.min(Math.max(image.width, image.height), LARGEST)).canvas),
    { colorSpace: SRGBColorSpace },
  )
  const print = new Mesh(new PlaneGeometry(2 * image.width, 2 * image.height), new MeshBasicMaterial({ map }))
  const fit = ({ projectionMatrix: { elements } }: Camera) =>
    print.scale.setScalar(1 / Math.max(elements[0] * image.width, elements[5] * image.height))
  const entry = {
    ...SCENES[example],
    hint: `Your picture. ${SCENES[example].hint}`,
    view: [
      [0, 0, 1],
      [0, 0, 0],
    ] satisfies Staging['entry']['view'],
  }
  return { example, entry, scene: new Scene().add(print), room: null, isLit: false, fit }
}
