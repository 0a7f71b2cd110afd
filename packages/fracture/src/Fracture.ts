import { Damage } from './Damage.js'
import { NONE } from './graph/HalfEdges.js'
import type { Bounds } from './graph/Lattice.js'
import type { HitResult } from './HitResult.js'
import type { Impact } from './Impact.js'
import { Mosaic } from './Mosaic.js'
import { checkFinite, checkNames, checkOption, resolveOptions } from './options.js'
import { Outline } from './Outline.js'
import { checkGlazable, layLead } from './patterns/lead.js'
import type { CrackKind } from './Ply.js'
import { replayCracks, writeCracks } from './save/cracks.js'
import { drawCracks, restoreDamage, writeSave } from './save/damage.js'
import { type FractureJSON, readSave } from './save/envelope.js'
import { type FractureOptions, glassOptions, type GlassSettings, type Hit, SHAPE_OPTIONS } from './settings.js'
import { strike } from './strike.js'

/** One crack, as a line. */
export interface Crack {
  /** x0, y0, x1, y1, … in metres, in the order it grew. */
  readonly points: number[]
  /** What made it: `radial`, `branch`, `ring`, `rung`, `cell`, `cut`, or `lead`, which is also the line of a glazing bar. */
  readonly kind: CrackKind
  /** The index of the impact that made it; -1 for lead. */
  readonly impact: number
  /** 0, or 1 for the second ply of laminated glass. */
  readonly ply: number
  /** How wide it is at its start, from 0 for a hairline to 1. */
  readonly startWidth: number
  /** How wide it is at its end, from 0 for a hairline to 1. */
  readonly endWidth: number
}

/** One piece of a pane. */
export interface Shard {
  /** Its number. When a shard breaks again, the largest part keeps it. */
  readonly id: number
  /** Its edge, as x0, y0, x1, y1, … in metres, counter-clockwise. */
  readonly outline: number[]
  /** The edges of any holes in it, clockwise. */
  readonly holes: number[][]
  /** Its area, in square metres. */
  readonly area: number
  /** Its centre of mass, in metres on the pane. */
  readonly centroid: { readonly x: number; readonly y: number }
  /** Its mass, in kilograms. */
  readonly mass: number
  /** False once it has fallen, or is about to. */
  readonly attached: boolean
}

/** Of soda-lime glass, in kg/m³. */
export const DENSITY = 2500

/** The cracks and shards of one pane: geometry only, in metres, with y up. It needs neither three nor a DOM. */
export class Fracture {
  /** Its kind of glass, thickness, seed and crack style, with the defaults filled in. */
  readonly settings: Readonly<GlassSettings>
  #damage: Damage

  constructor(options?: FractureOptions)
  /** @internal @param restore Gives it its damage, with any lead among the cracks. */
  constructor(options: FractureOptions, restore: (damage: Damage) => void)
  constructor(options: FractureOptions = {}, restore?: (damage: Damage) => void) {
    checkNames(options, glassOptions, SHAPE_OPTIONS)
    this.settings = Object.freeze(resolveOptions(glassOptions, options))
    const outline = new Outline(options)
    const mosaic = options.mosaic ? new Mosaic(options.mosaic, outline.bounds) : null
    if (mosaic) checkGlazable(outline, this.settings)
    this.#damage = this.#unbroken(outline, mosaic)
    if (restore) restore(this.#damage)
    else if (mosaic) layLead(this.#damage, mosaic)
  }

  /** Opens a save, given as the object from `toJSON` or as its JSON text. Throws, with the cause, if it is damaged. */
  static fromJSON(json: FractureJSON | string): Fracture {
    return readSave(
      json,
      (save) => new Fracture(save.options, (damage) => drawCracks(restoreDamage(damage, save), save)),
    )
  }

  /** Options that make an unbroken pane like this one. */
  get options(): FractureOptions {
    const { rings, framed, hollow } = this.#damage.outline
    return {
      ...this.settings,
      outline: [...rings[0]],
      holes: rings.slice(1).map((ring) => [...ring]),
      framed: [...framed],
      mosaic: this.#damage.mosaic && { ...this.#damage.mosaic.layout },
      ...(hollow && { hollow }),
    }
  }

  /** The rectangle round its outline: `minX`, `minY`, `maxX` and `maxY`. */
  get bounds(): Bounds {
    return this.#damage.outline.bounds
  }

  /** The area of the unbroken pane, in square metres. */
  get area(): number {
    return this.#damage.outline.area
  }

  /** Every hit that has landed, the oldest first. */
  get impacts(): readonly Impact[] {
    return this.#damage.impacts
  }

  /** The share of the pane's area that is still attached, from 0 to 1. */
  get integrity(): number {
    let standing = 0
    let whole = 0
    for (const { area, fall } of this.#damage.shards.records) {
      whole += area
      if (!fall) standing += area
    }
    return standing / whole
  }

  /** A fresh list of every crack. */
  get cracks(): Crack[] {
    return this.#damage.inFull().plies.flatMap((ply, depth) =>
      ply.cracks.flatMap(({ first, kind, impact, startWidth, endWidth }) => {
        if (first === NONE) return []
        const { origin, onward } = ply.graph
        const points = [ply.x(origin[2 * first]), ply.y(origin[2 * first])]
        for (let edge = first; edge !== NONE; edge = onward[edge])
          points.push(ply.x(origin[2 * edge + 1]), ply.y(origin[2 * edge + 1]))
        return { points, kind, impact, ply: depth, startWidth, endWidth }
      }),
    )
  }

  /** A fresh list of every shard, by id. Fallen ones are in it too, so the areas sum to the pane's. */
  get shards(): Shard[] {
    return this.#damage.inFull().shards.records.map((_, id) => this.shard(id))
  }

  /** The glass that has not fallen, as polygons for a collider. Each is an outline and then its holes. */
  get standing(): number[][][] {
    return this.#damage.shards.standing()
  }

  /** @internal The graph itself, to read only. `forget` replaces it. */
  get damage(): Damage {
    return this.#damage
  }

  /** Strikes the pane. Returns null, and changes nothing, if there is no glass at the point. */
  hit(hit: Hit): HitResult | null {
    return strike(this.#damage, this.settings, hit)
  }

  /** Whether glass still stands at a point. */
  hasGlassAt(x: number, y: number): boolean {
    const face = faceAt(this.#damage, x, y)
    return face >= 0 && !this.#damage.shards.records[face].fall
  }

  /** The shard that is, or was, at a point. Null outside the pane. */
  shardAt(x: number, y: number): Shard | null {
    const face = faceAt(this.#damage.inFull(), x, y)
    return face < 0 ? null : this.shard(face)
  }

  /** The shard with an id. Throws if there is none. */
  shard(id: number): Shard {
    const { shards } = this.#damage.inFull()
    if (!(id in shards.records)) throw new RangeError(`three-shatter: no shard has the id ${id}`)
    const { area, x, y, fall } = shards.records[id]
    const [outline, ...holes] = shards.rings(id)
    return {
      id,
      outline,
      holes,
      area,
      centroid: { x, y },
      mass: area * this.settings.thickness * DENSITY,
      attached: !fall,
    }
  }

  /** Mends the marks of the oldest impacts, and puts back every fallen shard. The cracks of the rest stay as they are. */
  forget(count: number): void {
    checkOption('count', { default: 0, range: [0, 0], integer: true }, count)
    const old = this.#damage
    const damage = (this.#damage = this.#unbroken(old.outline, old.mosaic))
    damage.hitCount = old.hitCount
    damage.impacts.push(...old.impacts.slice(count).map((impact, index) => ({ ...impact, index })))
    replayCracks(damage, writeCracks(old, count), false)
    if (old.dice && old.dice.impact >= count) damage.dice = { ...old.dice, impact: old.dice.impact - count }
    damage.isDiced = old.dice ? damage.dice !== null : damage.plies[0].cracks.some(({ kind }) => kind === 'rung')
  }

  /** @internal Glass that is the same now, and breaks the same from now on. */
  clone(): Fracture {
    return new Fracture(this.options, (damage) => damage.copy(this.#damage))
  }

  /** The glass as a save. */
  toJSON(): FractureJSON {
    return writeSave(this.options, this.#damage)
  }

  #unbroken(outline: Outline, mosaic: Mosaic | null): Damage {
    return new Damage(outline, this.settings.glass === 'laminated' ? 2 : 1, mosaic)
  }
}

/** Whether glass has fallen from a point. Off the outline, none has. */
export function hasHoleAt(fracture: Fracture, x: number, y: number): boolean {
  const { damage } = fracture
  const face = faceAt(damage, x, y)
  return face >= 0 && damage.shards.records[face].fall !== null
}

function faceAt({ plies }: Pick<Damage, 'plies'>, x: number, y: number): number {
  checkFinite('x', x)
  checkFinite('y', y)
  return plies[0].faceAt(x, y)
}
