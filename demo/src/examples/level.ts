import { type Material, Mesh, type Object3D, type Texture } from 'three'
import { GlassWorld, makeBreakable, type PaneOptions, type ShotOptions, shoot, type TriangleInfo } from 'three-shatter'
import type { Example } from '../Example.js'

export type Properties = Pick<PaneOptions, 'glass' | 'damage'> & { breakable?: boolean }
/** Of the material with a name: a box of its texture, from the top left, or a vertex colour. */
export type Swatch = { material: string; box?: number[]; color?: number }
export type Choices = {
  parts: { on: 'object' | 'material'; name: string; properties: Properties }[]
  swatches: Swatch[]
  /** By a mesh's name, and a pane's number within it. */
  panes: { name: string; index: number; properties: Properties }[]
}

export const options = {
  hit: { kind: 'stone', strength: 1 } as ShotOptions,
  choices: { parts: [], swatches: [], panes: [] } as Choices,
}

export function isInSwatch({ mesh, uv, color }: Omit<TriangleInfo, 'index'>, swatch: Swatch) {
  const { name, map } = mesh.material as Material & { map?: Texture }
  if (name !== swatch.material) return false
  if (!swatch.box) return color.getHex() === swatch.color
  map?.updateMatrix()
  const [left, top, right, bottom] = swatch.box
  const { x, y } = map?.transformUv(uv.clone()) ?? uv
  return x >= left && x <= right && y >= top && y <= bottom
}

export function makeGlass(model: Object3D, { parts, swatches, panes }: Choices) {
  // Custom properties from Blender arrive as `userData` too.
  model.traverse((object) => {
    for (const { on, name, properties } of object instanceof Mesh ? parts : []) {
      const part = on === 'object' ? object : ((object as Mesh).material as Material)
      if (part.name === name) Object.assign(part.userData, properties)
    }
  })
  const found = makeBreakable(model)
  const triangles = (triangle: TriangleInfo) => swatches.some((swatch) => isInSwatch(triangle, swatch))
  const all = [...new Set([...found, ...(swatches.length > 0 ? makeBreakable(model, { triangles }) : [])])]
  for (const { name, index, properties } of panes)
    all
      .filter(({ mesh }) => mesh.name === name)
      .at(index)
      ?.reset(properties)
  return { all, skipped: found.skipped }
}

export const addGlass: Example<typeof options> = (scene, _camera, options) => {
  makeGlass(scene, options.choices)
  return {
    mend: () => GlassWorld.of(scene).reset(),
    click: (raycaster) => shoot(raycaster, scene, options.hit),
  }
}
