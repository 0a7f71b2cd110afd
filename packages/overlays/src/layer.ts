import {
  BufferAttribute,
  BufferGeometry,
  CustomBlending,
  DoubleSide,
  type IUniform,
  Mesh,
  NoBlending,
  OneFactor,
  OneMinusSrcAlphaFactor,
  ShaderMaterial,
  type ShaderMaterialParameters,
} from 'three'
import { blockChunk, drawQuads } from '#glass'
import screen from './glsl/screen.glsl'

/** Premultiplied blending, for a layer that lies over the picture. */
export const OVER = { blending: CustomBlending, blendSrc: OneFactor, blendDst: OneMinusSrcAlphaFactor }

let preamble: string | undefined

export type Layer = Mesh<BufferGeometry, ShaderMaterial>

/**
 * One draw of an effect. Its source holds both stages, under `#ifdef VERTEX` and `#else`, and follows the shared
 * chunks. It starts as one quad with no attributes, which replaces the pixels under it.
 */
export function createLayer(
  source: string,
  uniforms: Record<string, IUniform>,
  parameters: ShaderMaterialParameters = {},
): Layer {
  preamble ??= blockChunk() + screen
  const shader = preamble + source
  const material = new ShaderMaterial({
    vertexShader: `#define VERTEX\n${shader}`,
    fragmentShader: shader,
    uniforms,
    blending: NoBlending,
    side: DoubleSide,
    precision: 'highp',
    depthTest: false,
    depthWrite: false,
    ...parameters,
  })
  const layer = new Mesh(createLayerGeometry(), material)
  layer.frustumCulled = layer.matrixAutoUpdate = false
  return layer
}

export function createLayerGeometry(): BufferGeometry {
  const geometry = new BufferGeometry()
  // Having positions is part of a program's key, so a layer that gets them later would compile again.
  geometry.setAttribute('position', new BufferAttribute(new Float32Array(3), 3))
  drawQuads(geometry, 0, 1)
  return geometry
}
