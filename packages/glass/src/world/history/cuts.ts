// How a pane's glass was cut from its mesh. That differs between machines, so each hit says it outright.
import { Matrix3 } from 'three'
import {
  carryOut,
  checkCommand,
  checkFinite,
  checkNames,
  checkObject,
  checkOption,
  type Command,
  Fracture,
  type FractureOptions,
  glassOptions,
  type HollowLayout,
  hollowLayoutOptions,
  mosaicLayoutOptions,
  optionError,
  type OptionTable,
  readSides,
  resolveOptions,
  SIDES,
} from '#fracture'
import { areaOf, describeShape, SAME_AREA } from '../../frames/outlines.js'
import type { PaneFrame } from '../../frames/PaneFrame.js'
import { cutBy } from '../../panes/cutting.js'
import { wearOptions } from '../../panes/options.js'
import type { Pane } from '../../panes/Pane.js'

export interface Cut {
  /** The two rows of the matrix from the mesh's flat sheet to the pane's metres; then that sheet's units, unless they are 1. */
  readonly map: readonly number[]
  readonly area: number
  /** Those that are not the defaults. */
  readonly options?: FractureOptions
  /** The end of hollow glass that stays when it bursts. */
  readonly held?: HollowLayout['held']
  /** How the level had broken it. */
  readonly worn?: Command
}

/** An area is only compared, so it needs no more. */
const AREA_DIGITS = 4
/** Past these, a sheet's units differ only by rounding. */
const UNIT_DIGITS = 12

/** The lengths, in its geometry, of a sheet's x and y. They depend on how its mesh was stretched when it was fitted. */
const unitsOf = (frame?: PaneFrame) =>
  frame?.sheet.axes?.map((axis) => Number(axis.length().toPrecision(UNIT_DIGITS))) ?? [1, 1]

export function mapOf(pane: Pane): number[] {
  const { frame } = pane
  const { elements: e } = frame.fromSheet
  const units = unitsOf(frame)
  return [e[0], e[3], e[6], e[1], e[4], e[7], ...(units.every((unit) => unit === 1) ? [] : units)]
}

/** The map from a frame's sheet, or with no frame, from that of a mesh that is not stretched. */
export function readMap(rows: readonly number[], frame?: PaneFrame): Matrix3 {
  const isList = Array.isArray(rows) && [6, 8].includes(rows.length) && rows.every(Number.isFinite)
  const [a, b, c, d, e, f, unitX = 1, unitY = 1] = isList ? (rows as number[]) : []
  const [ownX, ownY] = unitsOf(frame)
  const [x, y] = [ownX / unitX, ownY / unitY]
  const map = new Matrix3(a * x, b * y, c, d * x, e * y, f, 0, 0, 1)
  const growth = Math.abs(map.determinant())
  if (!(growth > 0 && growth < Infinity)) throw optionError('map', 'six numbers that stretch and turn a pane', rows)
  return map
}

const chosenIn = <Values extends object>(table: OptionTable<Values>, values: Values) =>
  Object.fromEntries(Object.entries(values).filter(([name, value]) => value !== table[name as keyof Values].default))

/** @param map That of its history, if it has one: worked out again, it could differ in the last digit. */
export function cutOf(pane: Pane, map = mapOf(pane) as readonly number[]): Cut {
  const { settings, area, damage } = pane.networkIfMade!.fracture
  const { framed, hollow } = damage.outline
  const options = {
    ...chosenIn(glassOptions, settings),
    ...(framed.length < SIDES.length && { framed }),
    ...(damage.mosaic && { mosaic: chosenIn(mosaicLayoutOptions, damage.mosaic.layout) }),
  }
  return {
    map,
    area: Number(area.toPrecision(AREA_DIGITS)),
    options,
    held: hollow?.held,
    worn: pane.weathering?.command,
  }
}

/** Throws if they are not options of glass. */
export function checkGlassOptions(options: FractureOptions, ...others: string[]): void {
  checkNames(options, glassOptions, ['framed', ...others])
  const { glass } = resolveOptions(glassOptions, options)
  // A store may write an empty list as {}.
  const { framed } = options
  if (framed !== undefined) options.framed = readSides(JSON.stringify(framed) === '{}' ? [] : framed)
  if (!options.mosaic) return
  checkNames(options.mosaic, mosaicLayoutOptions)
  resolveOptions(mosaicLayoutOptions, options.mosaic)
  if (glass !== 'annealed') throw optionError('glass', '"annealed" in a mosaic', glass)
}

/** All that can be checked without the pane. */
export function checkCut(cut: Cut): void {
  checkObject('cut', 'an object', cut)
  readMap(cut.map)
  checkFinite('area', cut.area)
  if (cut.options !== undefined) checkGlassOptions(cut.options, 'mosaic')
  if (cut.held !== undefined) checkOption('held', hollowLayoutOptions.held, cut.held)
  if (cut.worn === undefined) return
  checkCommand(cut.worn)
  checkOption('worn.type', { default: 'weather', choices: ['weather'] }, cut.worn.type)
  checkOption('worn.strength', wearOptions.damage, cut.worn.strength)
}

/** Throws if the cut is of other glass than a pane's. */
export function checkFit({ map: rows, area }: Cut, pane: Pane): void {
  const rings = pane.frame.ringsBy(readMap(rows, pane.frame))
  if (!(Math.abs(areaOf(rings) - area) <= SAME_AREA * area))
    throw new Error(`it is for ${area.toPrecision(3)} m² of glass, and "${pane.id}" is ${describeShape(rings)}`)
  const [outline, ...holes] = rings
  if (rows.join() !== mapOf(pane).join()) new Fracture({ outline, holes })
}

/** The glass as it was before its first hit. */
export function firstGlass({ map, options = {}, held = 'neither', worn }: Cut, frame: PaneFrame): Fracture {
  const { hollow, ...glass } = cutBy(frame, readMap(map, frame), options)
  const fracture = new Fracture({ ...glass, hollow: hollow && { ...hollow, held } })
  if (worn) carryOut(fracture, worn)
  return fracture
}
