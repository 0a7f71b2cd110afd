import { Node, type NodeFrame, NodeUpdateType } from 'three/webgpu'

/** WebGPURenderer never calls a material's `onBeforeRender`. This does that job for a shader that it is in. */
export class BeforeDraw extends Node {
  constructor(private readonly callback: (frame: NodeFrame) => void) {
    super('void')
    this.updateBeforeType = NodeUpdateType.OBJECT
  }

  override updateBefore(frame: NodeFrame): undefined {
    this.callback(frame)
  }

  override generate(): string {
    return ''
  }
}
