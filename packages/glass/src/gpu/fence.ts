/** In milliseconds. */
const POLLING_INTERVAL = 4

/** Resolves once the GPU has done all that a context has been given, or the context is lost. */
export async function fenceOn(gl: WebGL2RenderingContext): Promise<void> {
  const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0)
  gl.flush()
  while (fence && gl.clientWaitSync(fence, 0, 0) === gl.TIMEOUT_EXPIRED)
    await new Promise((resolve) => setTimeout(resolve, POLLING_INTERVAL))
  gl.deleteSync(fence)
}
