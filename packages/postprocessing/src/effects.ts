import { EffectAttribute } from 'postprocessing'
import type { Texture } from 'three'
import {
  type GlassShapeEffectOptions,
  type GlassShockwaveOptions,
  type Sends,
  ShapeOverlay,
  type ShatterEvents,
  type ShatterOptions,
  ShatterOverlay,
  type ShockwaveEvents,
  ShockwaveOverlay,
  type StainedGlassOptions,
  StainedOverlay,
} from '#overlays'
import { OverlayEffect } from './OverlayEffect.js'

export interface ShatterEffect extends ShatterOverlay {
  addEventListener: Sends<ShatterEvents>['add']
  hasEventListener: Sends<ShatterEvents>['has']
  removeEventListener: Sends<ShatterEvents>['remove']
  dispatchEvent: Sends<ShatterEvents>['dispatch']
}

/** Cracks the screen. */
export class ShatterEffect extends OverlayEffect {
  constructor(options?: ShatterOptions) {
    super('ShatterEffect', new ShatterOverlay(options), ShatterEffect.prototype)
  }
}

export interface GlassShockwaveEffect extends ShockwaveOverlay {
  addEventListener: Sends<ShockwaveEvents>['add']
  hasEventListener: Sends<ShockwaveEvents>['has']
  removeEventListener: Sends<ShockwaveEvents>['remove']
  dispatchEvent: Sends<ShockwaveEvents>['dispatch']
}

/** Rings that run out over the picture and refract it, from a network's impacts or from `emit`. */
export class GlassShockwaveEffect extends OverlayEffect {
  constructor(options?: GlassShockwaveOptions) {
    const overlay = new ShockwaveOverlay(options)
    super(
      'GlassShockwaveEffect',
      overlay,
      GlassShockwaveEffect.prototype,
      overlay.needsDepth ? EffectAttribute.DEPTH : 0,
    )
  }

  override setDepthTexture(texture: Texture): void {
    this.useDepth(texture)
  }
}

export interface GlassShapeEffect extends ShapeOverlay {
  addEventListener: Sends<object>['add']
  hasEventListener: Sends<object>['has']
  removeEventListener: Sends<object>['remove']
  dispatchEvent: Sends<object>['dispatch']
}

/** 2D glass for HUDs and menus, refracting the picture beneath it. The effect has the options of its first shape. */
export class GlassShapeEffect extends OverlayEffect {
  constructor(options?: GlassShapeEffectOptions) {
    super('GlassShapeEffect', new ShapeOverlay(options), GlassShapeEffect.prototype)
  }
}

export interface StainedGlassEffect extends StainedOverlay {
  addEventListener: Sends<object>['add']
  hasEventListener: Sends<object>['has']
  removeEventListener: Sends<object>['remove']
  dispatchEvent: Sends<object>['dispatch']
}

/** Turns the picture, or a `map` or `palette`, into a leaded window. It gives its network the lead. */
export class StainedGlassEffect extends OverlayEffect {
  constructor(options?: StainedGlassOptions) {
    super('StainedGlassEffect', new StainedOverlay(options), StainedGlassEffect.prototype)
  }
}
