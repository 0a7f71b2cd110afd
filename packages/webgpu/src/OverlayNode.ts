import type { RenderTarget, WebGLRenderTarget } from 'three'
import { rtt } from 'three/tsl'
import { Node, type NodeBuilder, type NodeFrame, NodeUpdateType, type PassNode, RendererUtils } from 'three/webgpu'
import { optionError } from '#fracture'
import { BufferWatch, forwardMembers, type Overlay } from '#overlays'
import { NodeDevice } from './NodeDevice.js'

/** A node that draws the picture into a target of its own. */
type Source = Node & { readonly renderTarget: RenderTarget }

/** Of a canvas, in pixels. */
const USUAL_HEIGHT = 720

/** The first pass of a scene that a node's picture is made from. */
function passIn(input: Node): PassNode | null {
  let found: PassNode | null = null
  input.traverse((node) => (found ??= 'isPassNode' in node ? (node as PassNode) : null))
  return found
}

/**
 * An overlay as a node of a RenderPipeline. It draws into the target that holds its input, so it costs nothing while
 * idle. It has its overlay's options, methods and events.
 */
export abstract class OverlayNode extends Node {
  // three takes a name with _ for no part of the graph.
  /** @internal */
  readonly _overlay: Overlay<object>
  /** @internal The scene's pass, if that is where its picture comes from. */
  readonly _pass: PassNode | null
  readonly #input: Node
  readonly #source: Source
  #state = {} as RendererUtils.RendererState
  #renderer: object | null = null

  /** @param prototype That of the class which is to have the overlay's members. */
  constructor(input: Node, overlay: Overlay<object>, prototype: OverlayNode) {
    if (!(input as Partial<Node> | undefined)?.isNode)
      throw optionError('input', 'a node, such as pass(scene, camera)', input)
    super('vec4')
    const pass = ('passNode' in input ? input.passNode : input) as PassNode
    this._overlay = overlay
    this._pass = input instanceof OverlayNode ? input._pass : pass.isPassNode ? pass : null
    // A layer writes one colour, so a pass with several outputs is copied.
    const isPlain = pass.isPassNode && !pass.getMRT() && (input === pass || input === pass.getTextureNode())
    this.#input = input instanceof OverlayNode || isPlain ? input : rtt(input)
    this.#source = (input instanceof OverlayNode ? input.#source : isPlain ? pass : this.#input) as Source
    this.updateBeforeType = NodeUpdateType.FRAME
    overlay.host = this
    overlay.camera ??= (this._pass ?? passIn(input))?.camera ?? null
    forwardMembers<OverlayNode>(prototype, overlay, OverlayNode.#overlayOf)
  }

  /** A pipeline gives no size before its first frame. Until then, the camera tells the shape of the canvas. */
  static #overlayOf(this: void, node: OverlayNode): Overlay<object> {
    const overlay = node._overlay
    const projection = node.#renderer ? null : overlay.camera?.projectionMatrix.elements
    if (projection) overlay.resize(USUAL_HEIGHT * Math.abs(projection[5] / projection[0]), USUAL_HEIGHT)
    return overlay
  }

  override setup(_builder: NodeBuilder): Node {
    return this.#input
  }

  override updateBefore(frame: NodeFrame): undefined {
    const { renderer, deltaTime } = frame
    frame.updateBeforeNode(this.#source)
    if (this.#input instanceof OverlayNode) frame.updateBeforeNode(this.#input)
    const buffer = this.#source.renderTarget as WebGLRenderTarget
    const known = NodeDevice.of(renderer!).renderer
    this.#state = RendererUtils.resetRendererState(renderer!, this.#state)
    BufferWatch.of(buffer).noteNewFrame()
    if (renderer !== this.#renderer) this._overlay.attach(known, buffer.texture.type)
    this.#renderer = renderer
    this._overlay.drawOver(known, buffer, deltaTime)
    RendererUtils.restoreRendererState(renderer!, this.#state)
  }

  /** Frees what the effect made on the GPU, and nothing that it was lent. It stays usable. */
  override dispose(): void {
    this._overlay.dispose()
    if ('isRTTNode' in this.#input) this.#input.dispose()
  }
}
