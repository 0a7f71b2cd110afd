// The parts of a model that Blender can give custom properties to.
import type { Material, Mesh, Object3D } from 'three'
import type { Choices } from '../examples/level.js'

export type Part = Pick<Choices['parts'][number], 'on' | 'name'>

/** An object with several materials is loaded as a group of meshes, and only the group has the object's own name. */
export function partOf(mesh: Mesh): Part {
  const { name } = mesh.material as Material
  return 'name' in mesh.userData || !name ? { on: 'object', name: mesh.name } : { on: 'material', name }
}

export const isSamePart = (a: Part, b: Part): boolean => a.on === b.on && a.name === b.name

/** Its properties among the choices, which are added if it has none. */
export function propertiesOf(part: Part, { parts }: Choices): Choices['parts'][number]['properties'] {
  if (!parts.some((other) => isSamePart(other, part))) parts.push({ ...part, properties: {} })
  return parts.find((other) => isSamePart(other, part))!.properties
}

/** What to do in Blender to get the same glass. */
export function blenderListOf({ parts, swatches, panes }: Choices, model: Object3D): string {
  const quoted = (name: string) => JSON.stringify(model.getObjectByName(name)?.userData.name ?? name)
  const lines = (properties: object) =>
    Object.entries(properties).map(([name, value]) => `  ${name} = ${String(value)}`)
  const steps = [
    ...parts.flatMap(({ on, name, properties }) => [
      on === 'object' ? `Object ${quoted(name)}` : `Material ${JSON.stringify(name)}`,
      ...lines(properties),
    ]),
    ...swatches.flatMap(({ material, box, color }) => [
      `A copy of material ${JSON.stringify(material)}, for its faces ` +
        (box
          ? `with U from ${box[0]} to ${box[2]} and V from ${1 - box[3]} to ${1 - box[1]}`
          : `of colour #${color!.toString(16).padStart(6, '0')}`),
      ...lines({ breakable: true }),
    ]),
    ...panes.flatMap(({ name, index, properties }) => [
      `Pane ${index + 1} of ${quoted(name)}, as an object of its own`,
      ...lines(properties),
    ]),
  ]
  return steps.length > 0
    ? ['Add these custom properties, and export with Include > Custom Properties.', '', ...steps].join('\n')
    : 'The model needs no custom properties.'
}
