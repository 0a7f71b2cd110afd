import { type Camera, Vector2, Vector3, type WebGLRenderer } from 'three'
import { checkFinite, optionError } from '#fracture'

/** A pointer event; a point from 0 to 1 with its origin at the bottom left; or a world point, which needs a camera. */
export type Where = { readonly clientX: number; readonly clientY: number } | Vector2 | Vector3

/** The canvas that an effect draws on, and the ways of naming a place on it. */
export class Screen {
  renderer: WebGLRenderer | null = null
  camera: Camera | null = null
  /** In device pixels. Until a composer says otherwise, a common shape is assumed. */
  readonly size = new Vector2(1280, 720)
  readonly #view = new Vector3()

  get aspect(): number {
    return this.size.x / this.size.y
  }

  /** Device pixels per CSS pixel. */
  get pixelRatio(): number {
    return this.renderer?.getPixelRatio() ?? 1
  }

  /** In CSS pixels. */
  get height(): number {
    return this.size.y / this.pixelRatio
  }

  attach(renderer: WebGLRenderer): void {
    if ('isWebGPURenderer' in renderer)
      throw new Error('three-shatter: effects need a WebGLRenderer, but got a WebGPURenderer')
    this.renderer = renderer
  }

  /** A hidden canvas has no size, and keeps the one it had. */
  resize(width: number, height: number): void {
    if (width > 0 && height > 0) this.size.set(width, height)
  }

  /** A place from 0 to 1 across the canvas. Null for a world point behind the camera. */
  locate(where: Where): Vector2 | null {
    const place = new Vector2()
    if (typeof where !== 'object' || where === null)
      throw optionError('where', 'a pointer event, a Vector2 or a Vector3', where)
    if ('clientX' in where) {
      if (!this.renderer)
        throw new Error('three-shatter: add the effect to a composer before giving it a pointer event')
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
