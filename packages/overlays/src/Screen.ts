import { type Camera, Vector2, Vector3, type WebGLRenderer } from 'three'
import { checkFinite, optionError } from '#fracture'
import { type Device, deviceOf } from '#glass'

/** A pointer event; a point from 0 to 1 with its origin at the bottom left; or a world point, which needs a camera. */
export type Where = { readonly clientX: number; readonly clientY: number } | Vector2 | Vector3

/** The canvas that an effect draws on, and the ways of naming a place on it. */
export class Screen {
  renderer: WebGLRenderer | null = null
  camera: Camera | null = null
  /** In device pixels. Until a composer says otherwise, a common shape is assumed. */
  readonly size = new Vector2(1280, 720)
  readonly #view = new Vector3()
  #pixelRatio = 1
  /** The renderer's pixel ratio when the canvas was last measured. */
  #measuredAt: number | undefined

  get aspect(): number {
    return this.size.x / this.size.y
  }

  /** The buffer's pixels to each CSS pixel, whatever the render scale. */
  get pixelRatio(): number {
    return this.#pixelRatio
  }

  /** Of a screen that has been attached. */
  get device(): Device {
    return deviceOf(this.renderer!)
  }

  /** In CSS pixels. */
  get height(): number {
    return this.size.y / this.pixelRatio
  }

  attach(renderer: WebGLRenderer): void {
    if (renderer === this.renderer) return
    deviceOf(renderer)
    this.renderer = renderer
    this.#pixelRatio = renderer.getPixelRatio()
  }

  /** A hidden canvas has no size, and keeps the one it had. */
  resize(width: number, height: number): void {
    if (width <= 0 || height <= 0) return
    const ratio = this.renderer?.getPixelRatio()
    if (width === this.size.x && height === this.size.y && ratio === this.#measuredAt) return
    this.size.set(width, height)
    this.#measuredAt = ratio
    if (!this.renderer) return
    // A canvas that is not in the page has only its style. One in a worker has neither.
    const { clientHeight, style } = this.renderer.domElement as Partial<HTMLCanvasElement>
    const styled = style?.height.endsWith('px') ? parseFloat(style.height) : 0
    this.#pixelRatio = height / (clientHeight || styled || this.renderer.getSize(new Vector2()).y || height)
  }

  /** A place from 0 to 1 across the canvas. Null for a world point behind the camera. */
  locate(where: Where): Vector2 | null {
    const place = new Vector2()
    if (typeof where !== 'object' || where === null)
      throw optionError('where', 'a pointer event, a Vector2 or a Vector3', where)
    if ('clientX' in where) {
      if (!this.renderer) throw new Error('three-shatter: draw the effect once before giving it a pointer event')
      const { left, bottom, width, height } = this.renderer.domElement.getBoundingClientRect()
      place.set((where.clientX - left) / width, (bottom - where.clientY) / height)
    } else if ('z' in where) {
      checkFinite('where', where.x + where.y + where.z)
      if (this.project(where, place) <= 0) return null
    } else {
      place.copy(where)
    }
    checkFinite('where', place.x + place.y)
    return place
  }

  /** Puts a world point's place in `target`, and returns its distance in front of the camera. */
  project(point: Vector3, target: Vector2): number {
    const camera = this.needCamera()
    camera.updateWorldMatrix(true, false)
    const view = this.#view.copy(point).applyMatrix4(camera.matrixWorldInverse)
    const distance = -view.z
    view.applyMatrix4(camera.projectionMatrix)
    target.set(view.x / 2 + 0.5, view.y / 2 + 0.5)
    return distance
  }

  needCamera(): Camera {
    if (!this.camera) throw new Error('three-shatter: a world position needs the `camera` option')
    return this.camera
  }
}
