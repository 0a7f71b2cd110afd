import type { Camera } from 'three'

/** Whether the depth buffer holds 1 for near and 0 for far: the projection says so, on every release of three. */
export const isDepthReversed = (camera: Camera): boolean => camera.projectionMatrix.elements[10] > 0
