import {
  NoColorSpace,
  SRGBColorSpace,
  type TextureDataType,
  UnsignedByteType,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three'
import { type Exercise, offStage, WarmUp } from '#glass'

/** In pixels. */
const SIDE = 32

/** By renderer, and then by kind of effect: the types of buffer that it has been warmed for, or is being. */
const warmed = new WeakMap<WebGLRenderer, Map<object, Set<TextureDataType>>>()

/**
 * Adds an effect's exercise to a renderer's warm-up, unless one of its kind has. It draws into a small buffer like the
 * composer's. Returns a function that calls it off.
 */
export function warmEffect(
  renderer: WebGLRenderer,
  kind: object,
  type: TextureDataType,
  exerciseOn: (buffer: WebGLRenderTarget) => Exercise,
): (() => void) | undefined {
  const kinds = warmed.get(renderer) ?? new Map<object, Set<TextureDataType>>()
  const types = kinds.get(kind) ?? new Set()
  if (types.has(type)) return undefined
  warmed.set(renderer, kinds.set(kind, types.add(type)))
  const colorSpace = type === UnsignedByteType ? SRGBColorSpace : NoColorSpace
  const buffer = new WebGLRenderTarget(SIDE, SIDE, { type, colorSpace })
  const steps = exerciseOn(buffer)
  function* offscreen(): Exercise {
    let step: ReturnType<Exercise['next']> | undefined
    while (!step?.done) {
      if (step) yield step.value
      step = offStage(renderer, renderer.getRenderTarget(), () => steps.next())
    }
    buffer.dispose()
  }
  WarmUp.of(renderer).add(offscreen())
  return () => {
    steps.return()
    buffer.dispose()
    types.delete(type)
  }
}
