import { craterChunk, directoryChunk, hollowChunk, lookupChunk, opticsChunk } from '../shading/index.js'
import { atlasChunk } from './chunks.js'
import paneFragment from './glsl/glassPane.glsl'
import paneVertex from './glsl/glassVertex.glsl'
import { splice } from './splice.js'

// What the main and the shadow shaders both add, so that a fragment can find its pane's cracks.

export const withPaneVertex = (shader: string): string =>
  splice(shader, { after: { common: atlasChunk() + directoryChunk() + paneVertex, begin_vertex: 'glassFindPane();' } })

export const paneFragmentChunk = (): string =>
  atlasChunk() + directoryChunk() + hollowChunk() + opticsChunk + craterChunk + lookupChunk() + paneFragment
