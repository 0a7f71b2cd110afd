// Whether the eye passes through a material at a point: through smoke, or the gap in a cut-out fence.
import {
  type Material,
  Matrix4,
  type Mesh,
  NormalBlending,
  type Object3D,
  type Texture,
  Triangle,
  Vector2,
  Vector3,
  Vector4,
} from 'three'
import { texelAt } from './pixels.js'
import { lastMatrixOf, sceneOf } from './placement.js'

type Mapped = Material &
  Partial<Record<'map' | 'alphaMap', Texture | null>> &
  Partial<Record<'maskNode' | 'colorNode' | 'opacityNode' | 'alphaTestNode', object | null>> & {
    transmission?: number
    wireframe?: boolean
  }

/** A point of a mesh, as a raycast gives it. */
export interface Spot {
  readonly object: Object3D
  readonly point: Vector3
  readonly instanceId?: number
  readonly uv?: Vector2
  readonly uv1?: Vector2
  readonly face?: Record<'a' | 'b' | 'c', number> | null
  readonly barycoord?: Vector3 | null
}

/** One number of a node's value at a spot, or null if it cannot be worked out. */
type NodeReader = (node: object, spot: Spot, channel: number) => number | null

/** What is blended hides the view from this alpha on. */
const DENSE = 0.95
const [GREEN, ALPHA] = [1, 3]

let readNode: NodeReader | undefined

/** By scene, as of its last frame. Until its first, that is assumed if 'three-shatter/webgpu' is imported. */
export const drawnByWebGPU = new WeakMap<Object3D, boolean>()

/** 'three-shatter/webgpu' gives it. */
export function setNodeReader(reader: NodeReader): void {
  readNode = reader
}

const usesAlpha = ({ transparent, alphaTest, alphaTestNode, alphaHash, alphaToCoverage }: Mapped) =>
  transparent || alphaTest > 0 || Boolean(alphaTestNode) || alphaHash || alphaToCoverage

export const mayHaveGaps = (material: Mapped | undefined): boolean =>
  material !== undefined && (usesAlpha(material) || Boolean(material.maskNode ?? material.clippingPlanes?.length))

export function isClipped({ clippingPlanes, clipIntersection }: Material, { point }: Spot): boolean {
  const cuts = clippingPlanes?.map((plane) => plane.distanceToPoint(point) < 0) ?? []
  return cuts.includes(true) && !(clipIntersection && cuts.includes(false))
}

/** A map or a node that cannot be read counts as solid, but for the opacity of what is blended. */
export function hidesView(material: Mapped, spot: Spot): boolean {
  const { transparent, blending, depthWrite, colorNode, opacityNode } = material
  const valueOf = (node?: object | null, channel = 0) => node && readNode?.(node, spot, channel)
  if ((material.transmission ?? 0) > 0 || material.wireframe || valueOf(material.maskNode) === 0) return false
  if (isClipped(material, spot)) return false
  if (!usesAlpha(material)) return true
  // Smoke and light are unlit, however dense. A loader turns depth off for all that is blended, walls too.
  if (transparent && (blending !== NormalBlending || (!depthWrite && !('emissive' in material)))) return false
  const ofColor = colorNode ? (valueOf(colorNode, ALPHA) ?? 1) : channelOf(material.map, ALPHA, spot)
  const opacity = opacityNode
    ? (valueOf(opacityNode) ?? Number(!transparent))
    : material.opacity * channelOf(material.alphaMap, GREEN, spot)
  const ofVertices = material.vertexColors ? (attributeAt('color', spot)?.at(ALPHA) ?? 1) : 1
  const least = valueOf(material.alphaTestNode) ?? material.alphaTest
  return ofColor * opacity * ofVertices >= (transparent || least === 0 ? DENSE : least)
}

/** The value that its vertices give it. */
export function attributeAt(name: string, { object, face, barycoord, instanceId = 0 }: Spot): number[] | null {
  const { attributes } = (object as Mesh).geometry
  if (!(name in attributes) || !face || !barycoord) return null
  const [a, b, c] = [face.a, face.b, face.c].map((vertex) =>
    'meshPerAttribute' in attributes[name] ? instanceId : vertex,
  )
  const value = Triangle.getInterpolatedAttribute(attributes[name], a, b, c, barycoord, new Vector4())
  return [...value].slice(0, attributes[name].itemSize)
}

/** @param local On the triangle, in the geometry's space. */
export function spotAt(mesh: Mesh, instance: number, triangle: number, local: Vector3): Spot {
  const { index, attributes } = mesh.geometry
  const [a, b, c] = [0, 1, 2].map((corner) => index?.getX(3 * triangle + corner) ?? 3 * triangle + corner)
  const corners = new Triangle().setFromAttributeAndIndices(attributes.position, a, b, c)
  const point = local.clone().applyMatrix4(lastMatrixOf(mesh, instance, new Matrix4()))
  const spot = {
    object: mesh,
    instanceId: instance,
    point,
    face: { a, b, c },
    barycoord: corners.getBarycoord(local, new Vector3()),
  }
  const [uv, uv1] = ['uv', 'uv1']
    .map((name) => attributeAt(name, spot))
    .map((pair) => (pair ? new Vector2(...pair) : undefined))
  return { ...spot, uv, uv1 }
}

function channelOf(map: Texture | null | undefined, channel: number, spot: Spot): number {
  const uv = map?.channel ? spot.uv1 : spot.uv
  const flipsBitmaps = drawnByWebGPU.get(sceneOf(spot.object)!) ?? readNode !== undefined
  return (map && uv && texelAt(map, uv, flipsBitmaps)?.[channel]) ?? 1
}
