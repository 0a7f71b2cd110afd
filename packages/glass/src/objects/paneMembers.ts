import type { Pane } from '../panes/Pane.js'

const MEMBERS = [
  'damage',
  'hit',
  'shatter',
  'knockOut',
  'cut',
  'press',
  'healOver',
  'reset',
  'hasGlassAt',
  'clarityAt',
  'toPane',
  'toWorld',
  'frameAt',
] as const

/** What a ready-made window has of its pane. */
export type PaneMembers = Pick<Pane, (typeof MEMBERS)[number]>

/** Gives a class's objects the members of their `pane`, unless that has been done. */
export function lendPaneMembers(prototype: { readonly pane: PaneMembers }): void {
  for (const name of MEMBERS.filter((name) => !Object.hasOwn(prototype, name))) {
    const call = function (this: typeof prototype, ...parameters: unknown[]): unknown {
      const member = this.pane[name]
      return typeof member === 'function' ? Reflect.apply(member, this.pane, parameters) : member
    }
    Object.defineProperty(prototype, name, {
      configurable: true,
      ...(name === 'damage' ? { get: call } : { value: call, writable: true }),
    })
  }
}
