// Files of the kinds that people drop on the demo or load into a game.
import { PNG } from 'pngjs'

/** A glTF of one upright quad of glass, `size` across, whose buffer has some address or none. */
function pane(size, uri) {
  const corners = [-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, -1, 0, 1, 1, 0, -1, 1, 0].map((x) => (x * size) / 2)
  const bytes = Buffer.from(new Float32Array(corners).buffer)
  const box = { min: corners.slice(0, 3), max: corners.slice(6, 9) }
  const json = JSON.stringify({
    asset: { version: '2.0' },
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 }, material: 0 }] }],
    materials: [{ alphaMode: 'BLEND', pbrMetallicRoughness: { baseColorFactor: [1, 1, 1, 0.2], metallicFactor: 0 } }],
    accessors: [{ bufferView: 0, componentType: 5126, count: 6, type: 'VEC3', ...box }],
    bufferViews: [{ buffer: 0, byteLength: bytes.length }],
    buffers: [{ byteLength: bytes.length, uri }],
  })
  return { json, bytes }
}

/** A wall with two windows, as a kit has it: one material, whose texture has a red swatch and a blue one. */
export function kitAsGLB(name = 'Wall') {
  const quad = [-1, -1, 1, -1, 1, 1, -1, -1, 1, 1, -1, 1]
  const corners = (x, z, size) =>
    Array.from({ length: 6 }, (_, i) => [x + size * quad[2 * i], size * quad[2 * i + 1], z]).flat()
  const positions = [...corners(0, -0.3, 1), ...corners(-0.5, 0, 0.4), ...corners(0.5, 0, 0.4)]
  const uvs = [0.25, 0.75, 0.75].flatMap((u) => Array(6).fill([u, 0.5]).flat())
  const atlas = Object.assign(new PNG({ width: 2, height: 1 }), {
    data: Buffer.from([170, 70, 50, 255, 60, 130, 220, 255]),
  })
  const parts = [
    ...[positions, uvs].map((values) => Buffer.from(new Float32Array(values).buffer)),
    PNG.sync.write(atlas),
  ]
  const bytes = Buffer.concat(parts, 4 * Math.ceil(Buffer.concat(parts).length / 4))
  const json = JSON.stringify({
    asset: { version: '2.0' },
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0, name }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0, TEXCOORD_0: 1 }, material: 0 }] }],
    materials: [{ name: 'colormap', pbrMetallicRoughness: { baseColorTexture: { index: 0 }, metallicFactor: 0 } }],
    textures: [{ source: 0 }],
    images: [{ bufferView: 2, mimeType: 'image/png' }],
    accessors: [
      { bufferView: 0, componentType: 5126, count: 18, type: 'VEC3', min: [-1, -1, -0.3], max: [1, 1, 0] },
      { bufferView: 1, componentType: 5126, count: 18, type: 'VEC2' },
    ],
    bufferViews: parts.map(({ length }, i) => ({
      buffer: 0,
      byteOffset: Buffer.concat(parts.slice(0, i)).length,
      byteLength: length,
    })),
    buffers: [{ byteLength: bytes.length }],
  })
  return glbOf({ json, bytes })
}

export const paneAsGLB = (size = 1.5) => glbOf(pane(size))

function glbOf({ json, bytes }) {
  const text = Buffer.from(json.padEnd(4 * Math.ceil(json.length / 4)))
  const words = (...values) => Buffer.from(new Uint32Array(values).buffer)
  const chunks = Buffer.concat([
    words(text.length),
    Buffer.from('JSON'),
    text,
    words(bytes.length),
    Buffer.from('BIN\0'),
    bytes,
  ])
  return Buffer.concat([Buffer.from('glTF'), words(2, 12 + chunks.length), chunks])
}

/** By name: a .gltf and its .bin. */
export function paneAsGLTF(size) {
  const { json, bytes } = pane(size, 'data/my%20pane.bin')
  return { 'pane.gltf': Buffer.from(json), 'my pane.bin': bytes }
}

export const svgOf = (body) => Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">${body}</svg>`)
