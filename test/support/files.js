// Files of the kinds that people drop on the demo or load into a game.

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

export function paneAsGLB(size = 1.5) {
  const { json, bytes } = pane(size)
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
