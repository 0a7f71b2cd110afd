// Tinted glass filters what is behind it. One blend both multiplies that and adds the gloss: see `glassFilter`.
import {
  CustomBlending,
  type Material,
  type Mesh,
  type MeshPhysicalMaterial,
  NormalBlending,
  OneFactor,
  OneMinusSrcAlphaFactor,
  SrcAlphaFactor,
  SrcColorFactor,
  Vector3,
  type WebGLRenderer,
} from 'three'
import { hasInstanceColors } from '../debris/skin.js'
import { sizeOf } from '../level/bounds.js'
import { sceneOf } from '../scene/placement.js'

type Glass = MeshPhysicalMaterial & {
  readonly body: number
  readonly backdrop: boolean
  readonly mosaic: object | null
  readonly source: Material | null
}

/** The blend leaves a little of the view in whatever should hide it, so frost this rough keeps the plain one. */
const FROSTED = 0.2
const FILTERING = {
  blending: CustomBlending,
  blendSrc: SrcAlphaFactor,
  blendDst: SrcColorFactor,
  blendSrcAlpha: OneFactor,
  blendDstAlpha: OneMinusSrcAlphaFactor,
}
const PLAIN = {
  blending: NormalBlending,
  blendSrc: SrcAlphaFactor,
  blendDst: OneMinusSrcAlphaFactor,
  blendSrcAlpha: null,
  blendDstAlpha: null,
}
/** A sheet is flat if it is less deep than this share of its width. */
const FLAT = 1e-4

const size = /* @__PURE__ */ new Vector3()

export const isFiltering = ({ blending, blendDst }: Material): boolean =>
  blending === CustomBlending && blendDst === SrcColorFactor

export function stopFiltering(material: Material): void {
  if (isFiltering(material)) Object.assign(material, PLAIN)
}

/** Gives our own glass the blend that suits it, unless the game has chosen one. */
export function chooseBlend(glass: Glass, mesh: Mesh, renderer: WebGLRenderer): void {
  if (glass.source || (glass.blending !== NormalBlending && !isFiltering(glass))) return
  const { r, g, b } = glass.color
  const isTinted = r + g + b < 3 || glass.map !== null || glass.vertexColors || hasInstanceColors(mesh)
  const isClear =
    glass.body + glass.metalness + glass.transmission === 0 && glass.roughness < FROSTED && glass.transparent
  // A page behind the canvas is not in the buffer, to be filtered.
  const filters =
    isTinted &&
    isClear &&
    !glass.backdrop &&
    !glass.mosaic &&
    (renderer.getClearAlpha() === 1 || Boolean(sceneOf(mesh)?.background))
  if (filters !== isFiltering(glass)) Object.assign(glass, filters ? FILTERING : PLAIN)
}

/** The power of its colour that each surface of a mesh lets through. A ray meets two of anything but a flat sheet. */
export function tintingOf(mesh: Mesh): number {
  const { x, y, z } = sizeOf(mesh, size)
  return Math.min(x, y, z) < FLAT * Math.max(x, y, z) ? 1 : 1 / 2
}
