import { Raycaster, Vector2, type Camera } from 'three'
import type { Demo } from './Demo.js'

/** A press that moves less than this many pixels is a click; one that moves more turns the camera. */
const CLICK_SLOP = 8

export const placeOf = ({ clientX, clientY }: PointerEvent): Vector2 =>
  new Vector2(clientX / innerWidth, 1 - clientY / innerHeight)

/** Sends clicks, taps and drags to the scene that is showing. */
export function listenToPointer(
  canvas: HTMLElement,
  camera: Camera,
  current: () => Demo | undefined,
  onClick: () => void,
): void {
  let press: PointerEvent | null = null
  let drag: ((event: PointerEvent) => void) | undefined
  // In the capture phase, so that a grab can keep the press from the camera's controls.
  const onPress = (event: PointerEvent) => {
    press = event
    drag = current()?.grab?.(event)
    if (drag) event.stopImmediatePropagation()
  }
  canvas.addEventListener('pointerdown', onPress, { capture: true })
  addEventListener('pointermove', (event) => press && drag?.(event))
  addEventListener('pointercancel', () => (press = null))
  addEventListener('pointerup', (event) => {
    if (press && Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) < CLICK_SLOP) {
      const raycaster = new Raycaster()
      raycaster.setFromCamera(placeOf(event).multiplyScalar(2).subScalar(1), camera)
      onClick()
      current()?.click?.(event, raycaster)
    }
    press = null
  })
}
