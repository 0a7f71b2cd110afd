import { Vector2 } from 'three'
import type { Glass } from '../Example.js'

/** A press that moves less than this many pixels is a click; one that moves more turns the camera. */
const CLICK_SLOP = 8
const MAIN_BUTTON = 0

/** Reports clicks, taps and drags as places from 0 to 1 across a canvas. */
export function listenToPointer(
  canvas: HTMLElement,
  grab: NonNullable<Glass['grab']>,
  click: (place: Vector2) => void,
): void {
  const placeOf = ({ clientX, clientY }: PointerEvent) => {
    const { left, bottom, width, height } = canvas.getBoundingClientRect()
    return new Vector2((clientX - left) / width, (bottom - clientY) / height)
  }
  let press: PointerEvent | null = null
  let drag: ReturnType<typeof grab>
  let hasMoved = false
  const onPress = (event: PointerEvent) => {
    // A second finger makes it a pinch.
    press = event.button === MAIN_BUTTON && !press ? event : null
    drag = press ? grab(placeOf(event)) : undefined
    hasMoved = false
    if (drag) event.stopImmediatePropagation()
    // The keys are the picture's again.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur()
  }
  // In the capture phase, so that a grab can keep the press from the camera's controls.
  canvas.addEventListener('pointerdown', onPress, { capture: true })
  addEventListener('pointermove', (event) => {
    if (event.pointerId !== press?.pointerId) return
    hasMoved ||= Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) >= CLICK_SLOP
    if (hasMoved) drag?.(placeOf(event))
  })
  addEventListener('pointercancel', () => (press = null))
  addEventListener('pointerup', (event) => {
    if (event.pointerId !== press?.pointerId) return
    press = null
    if (!hasMoved) click(placeOf(event))
  })
}
