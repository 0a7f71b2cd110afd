// A mesh's path: the names above it, and its number among the glass of the same name. It gives each pane a seed of its own,
// and it is how version 1 of a world's save names panes. It depends on load order, so nothing that is sent rests on it.
import type { Mesh, Object3D } from 'three'
import { hashText } from '#fracture'
import { glassMaterialOf } from '../scene/glassMaterials.js'

interface Step {
  readonly name: string
  readonly number: number
}

/** By a named object or a root: the steps to what is in it. Each keeps its step when others come and go. */
const scopes = new WeakMap<Object3D, WeakMap<Object3D, Step>>()

const textOf = ({ name, number }: Step) =>
  name.replace(/[%/#:]/g, encodeURIComponent) + (number > 0 || !name ? `#${number}` : '')

export function pathOf(object: Object3D): string {
  let scope = object.parent
  while (scope?.parent && !scope.name) scope = scope.parent
  if (!scope) return textOf({ name: object.name, number: 0 })
  if (scopes.get(scope)?.get(object)?.name !== object.name) numberMembers(scope, object)
  const step = textOf(scopes.get(scope)!.get(object)!)
  return scope.name && !('isScene' in scope) ? `${pathOf(scope)}/${step}` : step
}

/** A pane's own seed, from one that many share. A lone, unnamed pane has that one. */
export const seedOf = (path: string, shared: number): number =>
  shared + (shared > 0 ? -1 : 1) * ((hashText(path) ^ hashText('#0')) >>> 0)

const holdsGlass = (object: Object3D): boolean =>
  Boolean(glassMaterialOf(object as Mesh)) || object.children.some(holdsGlass)

/** Gives each member of a scope that has no step the least number that is free. */
function numberMembers(scope: Object3D, wanted: Object3D): void {
  const members: Object3D[] = []
  const gather = (object: Object3D) => {
    if (object === wanted || (object.name ? holdsGlass(object) : glassMaterialOf(object as Mesh))) members.push(object)
    if (!object.name) object.children.forEach(gather)
  }
  scope.children.forEach(gather)

  const before = scopes.get(scope)
  const steps = new WeakMap<Object3D, Step>()
  const taken = new Set<string>()
  for (const member of members) {
    const step = before?.get(member)
    if (step?.name !== member.name) continue
    steps.set(member, step)
    taken.add(textOf(step))
  }
  const nextNumbers = new Map<string, number>()
  for (const member of members.filter((member) => !steps.has(member))) {
    const { name } = member
    let number = nextNumbers.get(name) ?? 0
    while (taken.has(textOf({ name, number }))) number++
    steps.set(member, { name, number })
    nextNumbers.set(name, number + 1)
  }
  scopes.set(scope, steps)
}
