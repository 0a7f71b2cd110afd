import { Vector4, type WebGLRenderer, type WebGLRenderTarget } from 'three'

const eye = /* @__PURE__ */ new Vector4()

/** Draws into another target in the middle of a render, then puts the renderer back as it was. */
export function offStage(renderer: WebGLRenderer, target: WebGLRenderTarget | null, draw: () => void): void {
  const { autoClear, xr, shadowMap, info } = renderer
  const before = [renderer.getRenderTarget(), renderer.getActiveCubeFace(), renderer.getActiveMipmapLevel()] as const
  const [isXR, updatesShadows, resetsInfo] = [xr.enabled, shadowMap.autoUpdate, info.autoReset]
  // In a headset it is that of one eye, which binding the target again would widen to both. Asking may wait for the GPU.
  const gl = 'isWebGLRenderer' in renderer && xr.isPresenting ? renderer.getContext() : null
  const viewport = gl?.getParameter(gl.VIEWPORT) as Int32Array | undefined
  renderer.autoClear = xr.enabled = shadowMap.autoUpdate = info.autoReset = false
  renderer.setRenderTarget(target)
  // WebGPURenderer may be drawing to several targets at once.
  const nodes = renderer as { getMRT?(): unknown; setMRT?(targets: unknown): void }
  const targets = nodes.getMRT?.()
  nodes.setMRT?.(null)
  draw()
  nodes.setMRT?.(targets)
  renderer.setRenderTarget(...before)
  if (viewport) renderer.state.viewport(eye.fromArray(viewport))
  renderer.autoClear = autoClear
  xr.enabled = isXR
  shadowMap.autoUpdate = updatesShadows
  info.autoReset = resetsInfo
}
