import type { WebGLRenderer, WebGLRenderTarget } from 'three'
import {
  type GlassShapeEffectOptions,
  type GlassShockwaveOptions,
  ShapeOverlay,
  type ShatterOptions,
  ShatterOverlay,
  ShockwaveOverlay,
  type StainedGlassOptions,
  StainedOverlay,
} from '#overlays'
import { DepthCopy } from './DepthCopy.js'
import { OverlayPass } from './OverlayPass.js'

export interface ShatterPass extends ShatterOverlay {}

/** Cracks the screen. It has the options, methods and events of `ShatterEffect`. */
export class ShatterPass extends OverlayPass {
  constructor(options?: ShatterOptions) {
    super(new ShatterOverlay(options), ShatterPass.prototype)
  }
}

export interface GlassShockwavePass extends ShockwaveOverlay {}

/** Rings that run out over the picture. It has the options, methods and events of `GlassShockwaveEffect`. */
export class GlassShockwavePass extends OverlayPass {
  readonly #depth = new DepthCopy()

  constructor(options?: GlassShockwaveOptions) {
    super(new ShockwaveOverlay(options), GlassShockwavePass.prototype)
  }

  override render(renderer: WebGLRenderer, spare: WebGLRenderTarget, picture: WebGLRenderTarget, delta?: number): void {
    if (this.depthAware && this.isAnimating) this.useDepth(this.#depth.take(renderer, picture))
    super.render(renderer, spare, picture, delta)
  }

  override dispose(): void {
    super.dispose()
    this.#depth.dispose()
  }
}

export interface GlassShapePass extends ShapeOverlay {}

/** 2D glass for HUDs and menus. It has the options and methods of `GlassShapeEffect`. */
export class GlassShapePass extends OverlayPass {
  constructor(options?: GlassShapeEffectOptions) {
    super(new ShapeOverlay(options), GlassShapePass.prototype)
  }
}

export interface StainedGlassPass extends StainedOverlay {}

/** Turns the picture into a leaded window. It has the options and methods of `StainedGlassEffect`. */
export class StainedGlassPass extends OverlayPass {
  constructor(options?: StainedGlassOptions) {
    super(new StainedOverlay(options), StainedGlassPass.prototype)
  }
}
