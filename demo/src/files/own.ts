// The scenes that show a visitor's files. Those stay in the browser, so that they outlast a change of scene or renderer.
import { entries, set } from 'idb-keyval'
import type { Choices } from '../examples/level.js'
import type { Staging } from '../Staging.js'
import { polygonsOf } from './drawing.js'
import { openPhotograph } from './photograph.js'

type Kind = 'model' | 'photo' | 'drawing'

export interface Opened {
  /** The main one first. */
  readonly files: readonly File[]
  /** What the visitor has said of a model's glass. */
  choices?: Choices
}

interface OwnScene {
  readonly title: string
  readonly kind: Kind
  readonly stage: (opened: Opened, inSet: (example: string) => Staging) => Promise<Staging>
}

/** A browser may have no storage to give. The files then last until the page is left. */
export const keptFiles = (): Promise<Partial<Record<Kind, Opened>>> =>
  entries<Kind, Opened>().then(Object.fromEntries, () => ({}))

export const keepFiles = (kind: Kind, opened: Opened): Promise<void> => set(kind, opened).catch(() => {})

export const OWN_SCENES: Record<string, OwnScene> = {
  model: {
    title: 'Your model',
    kind: 'model',
    async stage(opened, inSet) {
      const { openModel } = await import('./model.js')
      opened.choices ??= { parts: [], swatches: [], panes: [] }
      return openModel(opened.files, opened.choices, inSet('bar').scene, () => void keepFiles('model', opened))
    },
  },
  photo: { title: 'Your photo', kind: 'photo', stage: ({ files }) => openPhotograph(files[0], 'visor') },
  'photo-mosaic': { title: 'Its mosaic', kind: 'photo', stage: ({ files }) => openPhotograph(files[0], 'mosaic') },
  drawing: {
    title: 'Your drawing',
    kind: 'drawing',
    stage: async ({ files }, inSet) => ({
      ...inSet('hud'),
      options: { drawing: { polygons: await polygonsOf(files[0]) } },
    }),
  },
}
