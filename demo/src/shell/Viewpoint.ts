import { type Box3, PerspectiveCamera } from 'three'
import { OrbitControls } from 'three/addons/controls/OrbitControls.js'
import type { SceneEntry } from '../scenes.js'

/** How far the camera keeps from the walls, in metres. */
const CLEARANCE = 0.25
/** A narrower picture than this keeps its width, and gains height. */
const NARROWEST = 1.25

/** The camera, and the visitor's hold on it. */
export class Viewpoint {
  readonly camera = new PerspectiveCamera(58)
  readonly #orbit: OrbitControls
  #room: Box3 | null = null

  constructor(canvas: HTMLElement) {
    this.#orbit = new OrbitControls(this.camera, canvas)
    this.#orbit.enablePan = false
    this.#orbit.addEventListener('change', () => {
      if (this.#room) this.camera.position.clamp(this.#room.min, this.#room.max)
      this.camera.lookAt(this.#orbit.target)
      this.camera.updateMatrixWorld()
    })
  }

  /** @param room What the camera must stay in. */
  show([from, to]: SceneEntry['view'], room: Box3 | null, canMove: boolean): void {
    const { camera } = this
    const distance = camera.position.fromArray(from).distanceTo(this.#orbit.target.fromArray(to))
    this.#room = room && room.clone().expandByScalar(-CLEARANCE)
    Object.assign(this.#orbit, {
      enabled: canMove,
      minDistance: distance / 5,
      maxDistance: distance * (room ? 1.3 : 4),
    })
    camera.rotation.order = 'XYZ'
    Object.assign(camera, { near: distance / 100, far: distance * 50 }).updateProjectionMatrix()
    this.#orbit.update()
    this.#orbit.dispatchEvent({ type: 'change' })
  }

  resize(width: number, height: number): void {
    const aspect = width / height
    Object.assign(this.camera, { aspect, zoom: Math.min(aspect / NARROWEST, 1) }).updateProjectionMatrix()
  }
}
