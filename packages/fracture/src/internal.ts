// `#fracture`: what the other packages are built from. Users cannot import it.
export * from './index.js'

export { angleOf, clamp, cos, encloses, length, orient, polygonArea, sin, TURN } from './arithmetic.js'
export { ChangeFeed, type Changes } from './ChangeFeed.js'
export { type Damage, segmentsIn } from './Damage.js'
export { NONE } from './graph/HalfEdges.js'
export { furthestIn } from './graph/Lattice.js'
export { withResult } from './HitResult.js'
export { type HollowLayout, hollowLayoutOptions, laidFlat, outlineOf, rolledUp } from './hollow/layout.js'
export { type Outline, readSides, sideOf } from './Outline.js'
export type { CrackRecord, Ply } from './Ply.js'
export { parseSave } from './save/envelope.js'
export type { Fall } from './ShardTable.js'
export {
  checkFinite,
  checkNames,
  checkObject,
  checkOption,
  givenIn,
  optionError,
  pick,
  resolveOptions,
} from './options.js'
export { hashText, mix, noise, Random, toUnit } from './random.js'
export { carryOut } from './play/carryOut.js'
export { checkCommand, type Command, HIT_POINTS, type Holds, MOST_POINTS, type Paths } from './play/Command.js'
export { unheldBy } from './play/parting.js'
export { standingPointNear } from './play/standingPoint.js'
export { damageOf, hasGivenWay } from './play/wear.js'
export { SHAPE_OPTIONS, SIDES } from './settings.js'
export { DENSITY, hasHoleAt } from './Fracture.js'
export { openLazily } from './save/openLazily.js'
