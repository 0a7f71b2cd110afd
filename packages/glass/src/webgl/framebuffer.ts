import type { WebGLRenderer, WebGLRenderTarget } from 'three'

/** A target's own framebuffer, which three keeps to itself. */
export const framebufferOf = ({ properties }: WebGLRenderer, target: WebGLRenderTarget): WebGLFramebuffer =>
  (properties.get(target) as { __webglFramebuffer: WebGLFramebuffer }).__webglFramebuffer
