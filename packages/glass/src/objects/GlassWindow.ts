import {
  ExtrudeGeometry,
  Group,
  type Material,
  Mesh,
  MeshStandardMaterial,
  type Object3DEventMap,
  Path,
  Shape,
  Vector2,
} from 'three'
import { optionError, type OptionTable, resolveOptions } from '#fracture'
import { GlassPane, type GlassPaneOptions } from './GlassPane.js'
import type { PaneEvents } from '../panes/Pane.js'
import { lendPaneMembers, type PaneMembers } from './paneMembers.js'

export interface WindowSettings {
  /** The shape of its top. */
  arch: 'none' | 'round' | 'pointed'
  /** Of the opening, in metres. The height includes the arch. */
  width: number
  height: number
  /** The height of a pointed arch over the opening's width: 0.5 is round, 0.87 equilateral, and more a lancet. */
  archRise: number
  /** How wide the frame is, in metres. */
  frameWidth: number
  /** How deep the frame is, in metres. */
  depth: number
}

const LENGTH = [1e-3, 1e3] as const

export const windowOptions: OptionTable<WindowSettings> = {
  arch: { default: 'none', choices: ['none', 'round', 'pointed'] },
  width: { default: 1, range: [0.3, 3], limits: LENGTH, unit: 'm' },
  height: { default: 2, range: [0.5, 5], limits: LENGTH, unit: 'm' },
  archRise: { default: 0.87, range: [0.5, 1.5], limits: [0.5, 10] },
  frameWidth: { default: 0.08, range: [0.02, 0.3], limits: LENGTH, unit: 'm' },
  depth: { default: 0.12, range: [0.02, 0.5], limits: LENGTH, unit: 'm' },
}

export interface GlassWindowOptions
  extends Omit<GlassPaneOptions, 'outline' | 'holes' | 'network'>, Partial<WindowSettings> {
  /** A material for the frame. It is grey stone without one. */
  frameMaterial?: Material
}

/** Points along each half of an arch. */
const ARCH_STEPS = 16

export interface GlassWindow extends PaneMembers {}

/** A frame with its opening cut out, and a pane that fits it. The origin is the middle of the opening's bounds. It has its pane's methods, and sends its events. */
export class GlassWindow extends Group<Object3DEventMap & PaneEvents> {
  /** The frame's mesh. */
  readonly frame: Mesh<ExtrudeGeometry, Material>
  /** The `GlassPane` in it. */
  readonly pane: GlassPane
  /** The outer edge of the frame, for cutting a wall. */
  readonly surround: Shape
  readonly #ownMaterial: Material | null
  readonly #settings: WindowSettings

  constructor({ frameMaterial, ...options }: GlassWindowOptions = {}) {
    super()
    const settings = resolveOptions(windowOptions, options)
    const opening = outlineOf(settings, 0)
    const { arch, width, height, archRise, frameWidth, depth, ...glass } = options
    this.#settings = settings
    this.pane = new GlassPane({ ...glass, outline: opening.flatMap(({ x, y }) => [x, y]) })
    this.surround = new Shape(outlineOf(settings, settings.frameWidth))
    const profile = Object.assign(this.surround.clone(), { holes: [new Path(opening)] })
    const geometry = new ExtrudeGeometry(profile, { depth: settings.depth, bevelEnabled: false }).translate(
      0,
      0,
      -settings.depth / 2,
    )
    this.frame = new Mesh(geometry, frameMaterial ?? new MeshStandardMaterial({ color: 0x8a8478, roughness: 0.9 }))
    this.#ownMaterial = frameMaterial ? null : this.frame.material
    this.frame.castShadow = this.frame.receiveShadow = true
    this.add(this.frame, this.pane)
    lendPaneMembers(GlassWindow.prototype)
  }

  /** An unbroken window of the same shape and glass, on the same materials. */
  override clone(recursive?: boolean): this {
    const options = { ...this.#settings, material: this.pane.material, frameMaterial: this.frame.material }
    return new (this.constructor as new (options: GlassWindowOptions) => this)(options).copy(this, recursive)
  }

  override copy(source: this, recursive = true): this {
    super.copy(source, false)
    const { geometry } = this.frame
    Object.assign(this.frame.copy(source.frame, recursive), { geometry })
    this.pane.takeGlassOf(source.pane, recursive)
    const added = recursive ? source.children.filter((child) => child !== source.frame && child !== source.pane) : []
    for (const child of added) this.add(child.clone())
    return this
  }

  /** Frees its geometry, and any materials that it made itself. */
  override dispose(): void {
    this.pane.dispose()
    this.frame.geometry.dispose()
    this.#ownMaterial?.dispose()
  }
}

/** The opening, grown by a margin all round. An arch is two mirrored arcs, whose centres lie on the line it springs from. */
function outlineOf({ arch, width, height, archRise }: WindowSettings, margin: number): Vector2[] {
  const half = width / 2
  const rise = arch === 'none' ? 0 : arch === 'round' ? half : width * archRise
  if (rise > height) throw optionError('height', `at least that of the arch (${rise})`, height)
  const right = [new Vector2(half + margin, -height / 2 - margin)]
  if (arch === 'none') {
    right.push(new Vector2(half + margin, height / 2 + margin))
  } else {
    const beyondMiddle = (rise * rise - half * half) / width
    const radius = beyondMiddle + half + margin
    for (let step = 0; step <= ARCH_STEPS; step++) {
      const angle = (Math.acos(beyondMiddle / radius) * step) / ARCH_STEPS
      right.push(new Vector2(radius * Math.cos(angle) - beyondMiddle, height / 2 - rise + radius * Math.sin(angle)))
    }
  }
  const left = right.slice(0, arch === 'none' ? undefined : -1).map(({ x, y }) => new Vector2(-x, y))
  return [...right, ...left.reverse()]
}
