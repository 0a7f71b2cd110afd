import type GUI from 'lil-gui'
import {
  Group,
  type Intersection,
  type LineSegments,
  type Material,
  Mesh,
  type Object3D,
  type Raycaster,
  type Scene,
} from 'three'
import { clone } from 'three/addons/utils/SkeletonUtils.js'
import { GlassWorld, type Pane, shoot, type ShotOptions, type Skipped } from 'three-shatter'
import type { Glass } from '../Example.js'
import { type Choices, isInSwatch, makeGlass, type Properties } from '../examples/level.js'
import { copy, tip } from '../shell/message.js'
import { outlinesOf } from './outlines.js'
import { blenderListOf, isSamePart, partOf, propertiesOf } from './parts.js'
import { swatchOf, triangleAt } from './swatches.js'

const KINDS = ['annealed', 'laminated', 'tempered']
const CLICKS = ['breaks glass', 'chooses a pane', 'adds or removes a part', 'adds or removes a swatch'] as const

/** Some panes that the panel can set together: all those of a part, or one of several. */
interface Target {
  readonly label: string
  readonly panes: readonly Pane[]
  properties(): Properties
}

/** A visitor's model, for its artist: what was taken for glass, what was not, and the means to change that. */
export class Preview implements Glass {
  clickDoes: (typeof CLICKS)[number] = CLICKS[0]
  readonly #world: GlassWorld
  readonly #outlines = new Group()
  #model: Object3D | null = null
  #panes: Pane[] = []
  #skipped: readonly Skipped[] = []
  #targets: Target[] = []
  #label = ''
  #folder: GUI | null = null

  /** @param original Is never changed. Each set of choices is tried on a fresh copy, as a game would load it. */
  constructor(
    private readonly scene: Scene,
    private readonly original: Object3D,
    private readonly choices: Choices,
    private readonly hit: ShotOptions,
    private readonly onChoice: () => void,
  ) {
    this.#world = GlassWorld.of(scene.add(this.#outlines))
    this.#build([])
  }

  status(): string {
    return `Panes: ${this.#panes.length} · passed over: ${this.#skipped.length}`
  }

  addTo(gui: GUI): void {
    gui.add({ copy: () => copy(blenderListOf(this.choices, this.original)) }, 'copy').name('Copy Blender properties')
    gui.add(this, 'clickDoes', [...CLICKS]).name('a click')
    gui.add(this.#outlines, 'visible').name('outlines')
    this.#folder = gui.addFolder('Glass')
    this.#fillFolder()
  }

  /** Takes back the visitor's hits. What starts broken is broken again. */
  mend(): void {
    this.#build(this.#panes)
  }

  click(raycaster: Raycaster): void {
    if (this.clickDoes === 'breaks glass') {
      const { hits, stoppedBy } = shoot(raycaster, this.#model!, this.hit)
      if (hits.length === 0 && stoppedBy) tip('That is not glass. To make it so, change what a click does.')
      return
    }
    const met = raycaster.intersectObject(this.#model!).find(({ face }) => face)
    const pane = met && this.#world.paneAt(met)
    if (!met) return
    if (this.clickDoes === 'adds or removes a part') this.#togglePart(met.object as Mesh, !pane)
    else if (this.clickDoes === 'adds or removes a swatch') this.#toggleSwatch(met)
    else if (pane) this.#choose(this.#targets.findLast(({ panes }) => panes.includes(pane))!.label)
  }

  dispose(): void {
    this.#clear()
  }

  #togglePart(mesh: Mesh, isGlass: boolean): void {
    propertiesOf(partOf(mesh), this.choices).breakable = isGlass
    this.#build([])
    const refusal = this.#skipped.find((skipped) => skipped.mesh.name === mesh.name)
    if (isGlass && refusal) tip(`Not all of that can break: ${refusal.cause}.`)
  }

  #toggleSwatch(met: Intersection): void {
    const { swatches } = this.choices
    const triangle = triangleAt(met)
    const index = swatches.findIndex((swatch) => isInSwatch(triangle, swatch))
    const swatch = swatchOf(triangle)
    if (!swatch) return tip('That part has no texture or vertex colours. Add all of it instead.')
    if (index < 0) swatches.push(swatch)
    else swatches.splice(index, 1)
    this.#build([])
  }

  /** @param mended The panes that lose the visitor's damage. The others keep it. */
  #build(mended: readonly Pane[]): void {
    const save = this.#world.toJSON()
    const ids = new Set(mended.map(({ id }) => id))
    this.#clear()
    this.#world.forget()
    this.#model = copyOf(this.original)
    this.scene.add(this.#model)
    const { all, skipped } = makeGlass(this.#model, this.choices)
    const kept = save.panes.filter(({ id }) => !ids.has(id) && all.some((pane) => pane.id === id))
    if (kept.length > 0) this.#world.apply({ ...save, panes: kept, mended: [] })
    this.#panes = all
    this.#skipped = skipped.filter(
      ({ mesh }) => !all.some((pane) => pane.mesh === mesh) || this.choices.swatches.length === 0,
    )
    this.#targets = this.#listTargets()
    this.#choose(this.#label)
    this.onChoice()
  }

  #listTargets(): Target[] {
    const { choices } = this
    const meshes = [...new Set(this.#panes.map(({ mesh }) => mesh))]
    const parts = meshes.map(partOf).filter((part, i, all) => all.findIndex((other) => isSamePart(other, part)) === i)
    return parts.flatMap((part, number) => {
      const panes = this.#panes.filter(({ mesh }) => isSamePart(partOf(mesh), part))
      const label = `${number + 1}. ${part.name}`
      const single = (pane: Pane, i: number): Target => {
        const { name } = pane.mesh
        const index = panes.filter(({ mesh }) => mesh.name === name).indexOf(pane)
        const find = () => choices.panes.find((other) => other.name === name && other.index === index)
        const properties = () =>
          (find() ?? choices.panes[choices.panes.push({ name, index, properties: {} }) - 1]).properties
        return { label: `${label}, pane ${i + 1}`, panes: [pane], properties }
      }
      const whole = { label, panes, properties: () => propertiesOf(part, choices) }
      // On a mesh, a kind of glass would say that all of it is glass, and not only its swatch.
      const isSwatch = choices.swatches.some(({ material }) => material === (panes[0].mesh.material as Material).name)
      return isSwatch ? panes.map(single) : [whole, ...(panes.length > 1 ? panes.map(single) : [])]
    })
  }

  #choose(label: string): void {
    const target = this.#targets.find((each) => each.label === label) ?? this.#targets.at(0)
    this.#label = target?.label ?? ''
    this.#clearOutlines()
    this.#outlines.add(outlinesOf(this.#panes, false), outlinesOf(target?.panes ?? [], true))
    this.#fillFolder()
  }

  #fillFolder(): void {
    const folder = this.#folder
    if (!folder) return
    for (const controller of [...folder.controllers]) controller.destroy()
    const target = this.#targets.find(({ label }) => label === this.#label)
    if (target) {
      const { glass, damage } = target.panes[0].options
      const shown = { pane: target.label, glass, damage }
      const set = (properties: Properties) => {
        Object.assign(target.properties(), properties)
        this.#build(target.panes)
      }
      folder
        .add(
          shown,
          'pane',
          this.#targets.map(({ label }) => label),
        )
        .onChange((label: string) => this.#choose(label))
      folder
        .add(shown, 'glass', KINDS)
        .name('its kind')
        .onChange(() => set({ glass: shown.glass }))
      folder
        .add(shown, 'damage', 0, 1, 0.05)
        .name('its damage')
        .onFinishChange(() => set({ damage: shown.damage }))
    }
    const list = Object.assign(document.createElement('ul'), { className: 'report' })
    for (const { name, cause } of this.#skipped)
      list.append(
        Object.assign(document.createElement('li'), { textContent: `Passed over ${name || 'a part'}: ${cause}.` }),
      )
    folder.$children.querySelector('.report')?.remove()
    folder.$children.append(list)
  }

  #clear(): void {
    this.#clearOutlines()
    this.#model?.removeFromParent().traverse((mesh) => mesh instanceof Mesh && (mesh.material as Material).dispose())
  }

  #clearOutlines(): void {
    for (const { geometry, material } of this.#outlines.children as LineSegments[]) {
      geometry.dispose()
      ;(material as Material).dispose()
    }
    this.#outlines.clear()
  }
}

/** With materials of its own, as their `userData` is written to. */
function copyOf(original: Object3D): Object3D {
  const model = clone(original)
  const copies = new Map<Material, Material>()
  model.traverse((mesh) => {
    if (!(mesh instanceof Mesh)) return
    const material = mesh.material as Material
    mesh.material = copies.get(material) ?? copies.set(material, material.clone()).get(material)
  })
  return model
}
