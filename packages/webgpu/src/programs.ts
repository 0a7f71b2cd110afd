// The GLSL that is translated, put together as nodes call it.
import { holeProgram, paneProgram, type Program, shardProgram } from '#glass'
import { flatten, type Flattened } from './flatten.js'
import holeSteps from './glsl/holeSteps.glsl'
import names from './glsl/meshNames.glsl'
import steps from './glsl/meshSteps.glsl'
import readPane from './glsl/paneSteps.glsl'
import paneSteps from './glsl/paneVertexSteps.glsl'
import shardSteps from './glsl/shardVertexSteps.glsl'

export interface Stages {
  readonly vertex: Flattened
  readonly fragment: Flattened
}

const SHARD_FLAGS = ['GLASS_MOSAIC', 'GLASS_ENVIRONMENT', 'USE_TRANSMISSION', 'OPAQUE']
const PANE_FLAGS = [
  ...SHARD_FLAGS,
  'GLASS_CRACKS',
  'GLASS_DICE',
  'GLASS_DIRT',
  'GLASS_BEVEL',
  'GLASS_SLAB',
  'GLASS_BACKDROP',
  'GLASS_INSIDE',
  'GLASS_FINE',
  'GLASS_COARSE',
]

const all = () => true

/** Makes them when they are first asked for. */
function once(make: () => Stages): () => Stages {
  let stages: Stages | undefined
  return () => (stages ??= make())
}

const meshStages = (
  program: Program,
  vertexSteps: string,
  fragmentSteps: string,
  flags: readonly string[],
): Stages => ({
  vertex: flatten(names + program.vertex(all) + vertexSteps, 'vertex', flags),
  fragment: flatten(names + program.fragment(all) + fragmentSteps, 'fragment', flags),
})

export const paneStages = /* @__PURE__ */ once(() =>
  meshStages(paneProgram, paneSteps, `${readPane}#define GLASS_PANE\n${steps}`, PANE_FLAGS),
)
export const shardStages = /* @__PURE__ */ once(() => meshStages(shardProgram, shardSteps, steps, SHARD_FLAGS))
export const holeStages = /* @__PURE__ */ once(() => ({
  vertex: paneStages().vertex,
  fragment: flatten(holeProgram.fragment(all) + readPane + holeSteps, 'fragment'),
}))

/** Of a ShaderMaterial of ours, whose one source holds both stages. */
export const layerStages = (source: string): Stages => ({
  vertex: flatten(`attribute vec3 position;\n${source}`, 'vertex'),
  fragment: flatten(source, 'fragment'),
})
