// The rules by which glass is found. A material of a mesh is glass if the weights of its clues add up to enough.
import type { Candidate } from './Candidate.js'

export interface Sign {
  /** What it tells the game's developer. */
  readonly says: string | ((part: Candidate) => string)
  readonly holds: (part: Candidate) => unknown
}

export interface Clue extends Sign {
  readonly weight: number
}

/** The weight that makes something glass, and that makes it worth listing if it is not. */
export const ENOUGH = 3
export const WORTH_LISTING = 2

// prettier-ignore
export const FOR: readonly Clue[] = [
  { weight: 4, says: 'it has transmission', holds: (it) => it.transmitsMost },
  { weight: 3, says: 'it is lit and evenly see-through', holds: (it) => it.isEvenlyClear },
  { weight: 1, says: 'it is see-through in part', holds: (it) => !it.isOpaque && !it.transmitsMost && !it.isEvenlyClear },
  { weight: 1, says: 'it is glossy', holds: (it) => it.isGlossy },
  { weight: 1, says: 'it is a thin slab, as a mirror or a screen is', holds: (it) => it.isGlossy && it.isOpaque && !it.own.otherThing && it.isSlab },
  { weight: 2, says: "its material's name hints at glass", holds: (it) => it.own.hintsAtGlass },
  { weight: 2, says: 'its material is called glass', holds: (it) => it.own.is === 'glass' },
  { weight: 1, says: 'its material is named after a thing of glass', holds: (it) => it.isCalled(it.own, 'window', 'vessel', 'glazed') },
  { weight: 1, says: "its mesh's name hints at glass", holds: (it) => it.ofMesh.hintsAtGlass && !(it.isOpaque && it.own.hintsAtGlass) },
  { weight: 2, says: 'its mesh is named after a thing of glass', holds: (it) => it.isCalled(it.ofMesh, 'glass', 'vessel', 'glazed') && it.isMainPart },
  { weight: 1, says: 'its mesh is called a window', holds: (it) => it.ofMesh.is === 'window' },
  { weight: 1, says: 'it is the cover of a lamp', holds: (it) => !it.isOpaque && it.own.mentions.has('lamp') },
]

/** These are looked at only for what has weight enough without them, and in this order, as the last ones measure it. */
// prettier-ignore
export const AGAINST: readonly Clue[] = [
  { weight: -20, says: (it) => `its material's name says "${it.own.otherThing}"`, holds: (it) => it.own.otherThing && (it.isOpaque || !it.own.mentions.has('glass')) },
  { weight: -20, says: (it) => `its mesh's name says "${it.ofMesh.otherThing}"`, holds: (it) => it.ofMesh.otherThing && !it.isCalled(it.own, 'glass', 'window', 'glazed') },
  { weight: -20, says: 'its group is named as plastic', holds: (it) => it.own.is !== 'glass' && it.ofGroup.otherThing === 'plastic' },
  { weight: -20, says: 'it adds light, as an effect does', holds: (it) => it.isEffect },
  { weight: -20, says: 'it is an opaque vessel that may be metal or clay', holds: (it) => it.isOpaque && (it.isMetal || it.mayBePottery) && it.isOnlyA('vessel') },
  { weight: -2, says: 'its texture may show more than glass', holds: (it) => it.isPainted && it.isNamedForMore },
  { weight: -2, says: 'it glows, as a hologram does', holds: (it) => it.isUnnamed && it.glows && !it.transmits && !it.own.mentions.has('lamp') },
  { weight: -2, says: 'it is matt and textured, as leaves and paper are', holds: (it) => it.isUnnamed && it.isMatt && it.hasMap },
  { weight: -3, says: 'it lies as wide and flat as water', holds: (it) => it.isUnnamed && it.isLikeWater },
  { weight: -20, says: 'it is opaque, and has the shape of a frame', holds: (it) => it.isOpaque && it.own.is !== 'glass' && !it.isOnlyA('vessel') && it.isFrame },
  { weight: -20, says: 'it is dull, as the housing of a mirror or a screen is', holds: (it) => it.isOpaque && !it.isGlossy && it.isOnlyA('glazed') && !(it.isSheets && (it.glows || !it.hasMap)) },
  { weight: -2, says: 'it lies on another surface, as a varnish does', holds: (it) => it.isUnnamed && !it.transmits && it.isCoating },
]

/** These make nothing glass. Any one of them has a part listed, unless its names say that it is something else. */
// prettier-ignore
export const SUSPECT: readonly Sign[] = [
  { says: 'it may be see-through', holds: (it) => it.mayBeClear && !it.glows && !it.isEffect },
  { says: "its mesh's name hints at glass", holds: (it) => it.ofMesh.hintsAtGlass },
  { says: "its group's name hints at glass", holds: (it) => it.ofGroup.hintsAtGlass && !it.ofGroup.otherThing },
  { says: (it) => `it is named "${it.fitting}"`, holds: (it) => it.fitting },
  { says: 'it is dark or blue, as painted glass is', holds: (it) => it.isDarkOrBlue && (it.isGlossy || it.isMetal || it.isPanels) },
  { says: 'it glows, as a screen does', holds: (it) => it.glows && it.isOpaque },
  { says: 'it is glossy', holds: (it) => it.isGlossy },
  { says: 'it is set into something, as a screen is', holds: (it) => it.isInset },
]
