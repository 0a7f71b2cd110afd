import { FloatType, RedFormat } from 'three'
import { add, rtt } from 'three/tsl'
import type { Node, NodeBuilder, NodeFrame, RTTNode } from 'three/webgpu'
import {
  type GlassShape,
  type GlassShapeEffectOptions,
  type GlassShapeOptions,
  type GlassShockwaveOptions,
  ShapeOverlay,
  type ShatterOptions,
  ShatterOverlay,
  ShockwaveOverlay,
  type StainedGlassOptions,
  StainedOverlay,
} from '#overlays'
import { OverlayNode } from './OverlayNode.js'

/** A picture, for a pipeline's `outputNode` or for another node, that has the options, methods and events of an effect. */
export type EffectNode<Effect> = Effect & Node<'vec4'>

class ShatterNode extends OverlayNode {}
class StainedGlassNode extends OverlayNode {}

class ShockwaveNode extends OverlayNode {
  /** A copy, as the target that the rings are drawn into cannot be read meanwhile. */
  #depth: RTTNode | null = null

  override setup(builder: NodeBuilder): Node {
    const depth = (this._overlay as ShockwaveOverlay).needsDepth ? this._pass?.getTextureNode('depth') : undefined
    if (depth) this.#depth ??= rtt(depth, null, null, { type: FloatType, format: RedFormat, depthBuffer: false })
    this.#depth?.setup(builder)
    return super.setup(builder)
  }

  override updateBefore(frame: NodeFrame): undefined {
    const waves = this._overlay as ShockwaveOverlay
    if (this.#depth && waves.depthAware && waves.isAnimating) {
      frame.updateBeforeNode(this._pass!)
      this.#depth.updateBefore(frame)
      waves.useDepth(this.#depth.value)
    }
    super.updateBefore(frame)
  }

  override dispose(): void {
    super.dispose()
    this.#depth?.dispose()
  }
}

class ShapeNode extends OverlayNode {
  /** Adds a shape; or as on any node, another node. */
  add(shape?: GlassShape | GlassShapeOptions | Node): GlassShape | Node {
    return shape && 'isNode' in shape ? add(this as never, shape as never) : (this._overlay as ShapeOverlay).add(shape)
  }
}

/** Cracks the picture of a node. It has the options, methods and events of `ShatterEffect`. */
export const shatter = (input: Node, options?: ShatterOptions) =>
  new ShatterNode(input, new ShatterOverlay(options), ShatterNode.prototype) as unknown as EffectNode<ShatterOverlay>

/** Rings that run out over the picture of a node. It has the options, methods and events of `GlassShockwaveEffect`. */
export const glassShockwave = (input: Node, options?: GlassShockwaveOptions) =>
  new ShockwaveNode(
    input,
    new ShockwaveOverlay(options),
    ShockwaveNode.prototype,
  ) as unknown as EffectNode<ShockwaveOverlay>

/** 2D glass over the picture of a node. It has the options and methods of `GlassShapeEffect`. */
export const glassShape = (input: Node, options?: GlassShapeEffectOptions) =>
  new ShapeNode(input, new ShapeOverlay(options), ShapeNode.prototype) as unknown as EffectNode<ShapeOverlay>

/** Turns the picture of a node into a leaded window. It has the options and methods of `StainedGlassEffect`. */
export const stainedGlass = (input: Node, options?: StainedGlassOptions) =>
  new StainedGlassNode(
    input,
    new StainedOverlay(options),
    StainedGlassNode.prototype,
  ) as unknown as EffectNode<StainedOverlay>
