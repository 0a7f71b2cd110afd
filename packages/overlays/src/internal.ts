// `#overlays`: the screen effects, with no host. Users cannot import it.
export * from './public.js'

export { BufferWatch } from './BufferWatch.js'
export { forwardMembers } from './forward.js'
export { Overlay } from './Overlay.js'
export type { Sends } from './Sends.js'
export { ShapeOverlay } from './shape/ShapeOverlay.js'
export { ShatterOverlay } from './shatter/ShatterOverlay.js'
export { ShockwaveOverlay } from './shockwave/ShockwaveOverlay.js'
export { StainedOverlay } from './stained/StainedOverlay.js'
