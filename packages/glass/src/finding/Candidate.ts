import { type Material, type Mesh, type MeshPhysicalMaterial, NormalBlending } from 'three'
import { isOpaque } from '../scene/opacity.js'
import { isFrame, isLikeWater, isPanels, isSheets, isUprightSlab, sizeOfPart, type Surroundings } from './measures.js'
import { type Name, POTTERY, type Sense } from './words.js'

type Maps = 'map' | 'alphaMap' | 'roughnessMap' | 'transmissionMap'
type Looks = Maps | 'color' | 'transmission' | 'emissive' | 'emissiveIntensity' | 'roughness' | 'metalness'
type Look = Material & Partial<Pick<MeshPhysicalMaterial, Looks>> & { readonly _transmission?: number }

const GLOSSY = 0.25
const MATT = 0.9
const METALLIC = 0.5
/** Skin, wax and jelly have less transmission than this, and a lampshade more opacity than the second. */
const CLEAR_TRANSMISSION = 0.5
const CLEAR_OPACITY = 0.9
/** In linear light. Blue has this many times as much blue as red. */
const DARK = 0.1
const BLUE = 1.3
const MOST_PRIMITIVES = 64
/** What a loader adds to the name of a mesh for each of its primitives. */
const PRIMITIVES_NUMBER = /_\d+$/

/** One material of one mesh, as the clues ask about it. */
export class Candidate {
  /** The material's name, and the mesh's. */
  readonly own: Name
  readonly ofMesh: Name
  readonly isOpaque: boolean
  readonly #look: Look

  constructor(
    readonly mesh: Mesh,
    readonly material: Material,
    private readonly surroundings: Surroundings,
  ) {
    this.#look = material
    this.own = surroundings.nameOf(material)
    this.ofMesh = surroundings.nameOf(mesh)
    this.isOpaque = isOpaque(material) && !this.transmits
  }

  /** A loader gives a node's name to a group, if it has several primitives or was saved in a wrapper. */
  get ofGroup(): Name {
    return this.surroundings.nameOf(this.mesh.parent)
  }

  get transmits(): boolean {
    return this.#transmission > 0
  }

  /** A bake gives all that it touches full transmission, and a map that takes it away again. */
  get transmitsMost(): boolean {
    return this.#transmission > CLEAR_TRANSMISSION && !this.#look.transmissionMap
  }

  /** Leaves, smoke and decals have their alpha in a map, and effects are unlit. */
  get isEvenlyClear(): boolean {
    const { transparent, opacity, map, alphaMap, emissive } = this.#look
    return (
      !this.isOpaque &&
      transparent &&
      opacity > 0 &&
      opacity <= CLEAR_OPACITY &&
      !map &&
      !alphaMap &&
      emissive !== undefined
    )
  }

  /** Leaves and decals are matt, and see-through only by their maps. */
  get mayBeClear(): boolean {
    const { transparent, opacity } = this.#look
    return this.transmits || (transparent && (opacity < 1 || !this.isMatt))
  }

  get isGlossy(): boolean {
    return (this.#look.roughness ?? 1) <= GLOSSY
  }

  get isMatt(): boolean {
    return (this.#look.roughness ?? 0) >= MATT && !this.#look.roughnessMap
  }

  get hasMap(): boolean {
    return Boolean(this.#look.map)
  }

  get isDarkOrBlue(): boolean {
    const { color } = this.#look
    if (!color || this.hasMap || this.material.vertexColors) return false
    return Math.max(color.r, color.g, color.b) < DARK || color.b > BLUE * color.r
  }

  /** Whether a texture alone says what it is, and where it is see-through. */
  get isPainted(): boolean {
    return this.hasMap && this.material.opacity === 1 && !this.transmits
  }

  /** Whether it is named after a vessel that is as often clay, steel or plastic. */
  get mayBePottery(): boolean {
    return POTTERY.test(this.own.mentions.get('vessel') ?? this.ofMesh.mentions.get('vessel') ?? '')
  }

  get isMetal(): boolean {
    return (this.#look.metalness ?? 0) >= METALLIC
  }

  get isEffect(): boolean {
    return this.material.transparent && this.material.blending !== NormalBlending
  }

  get glows(): boolean {
    const { emissive, emissiveIntensity } = this.#look
    return Boolean(emissive?.getHex() && emissiveIntensity)
  }

  get isUnnamed(): boolean {
    return !this.own.hintsAtGlass && !this.ofMesh.hintsAtGlass
  }

  /** Whether its material is named for a window and more, or for glass and something that is not glass. */
  get isNamedForMore(): boolean {
    const { is, saysMore, mentions } = this.own
    if (!this.isOpaque) return saysMore && is === 'window'
    return mentions.has('other') || (saysMore && (is === 'window' || mentions.has('lamp')))
  }

  get fitting(): string | undefined {
    return this.own.fitting ?? this.ofMesh.fitting ?? this.ofGroup.fitting
  }

  /** A mesh's name is for all its parts, and tells only of the largest. */
  get isMainPart(): boolean {
    const { mesh, material } = this
    const rivals = this.#otherParts.filter((rival) => !rival.own.otherThing)
    const isClearer = (rival: Candidate) => rival.own.is === 'glass' || (this.isOpaque && !rival.isOpaque)
    return rivals.every(
      (rival) => !isClearer(rival) && sizeOfPart(rival.mesh, rival.material) <= sizeOfPart(mesh, material),
    )
  }

  /** Whether it is a few upright faces of a thing, which were given a material of their own. */
  get isInset(): boolean {
    return !this.material.transparent && this.#otherParts.length > 0 && this.isPanels && this.isSheets
  }

  /** The other materials of its mesh, or the other primitives that a loader made of that. */
  get #otherParts(): Candidate[] {
    const { mesh, material } = this
    const stem = ({ name }: { name: string }) => name.replace(PRIMITIVES_NUMBER, '')
    const isPrimitive = (other: Mesh) =>
      other.isMesh && stem(other) === stem(mesh) && other.material !== material && other.matrix.equals(mesh.matrix)
    const siblings = (mesh.parent?.children ?? []) as Mesh[]
    return [mesh, ...(siblings.length <= MOST_PRIMITIVES ? siblings.filter(isPrimitive) : [])]
      .flatMap((other) => [other.material].flat().map((each) => new Candidate(other, each, this.surroundings)))
      .filter((part) => part.material !== material)
  }

  get isLikeWater(): boolean {
    return isLikeWater(this.mesh)
  }

  get isSlab(): boolean {
    return isUprightSlab(this.mesh)
  }

  get isSheets(): boolean {
    return isSheets(this.mesh, this.material)
  }

  get isPanels(): boolean {
    return isPanels(this.mesh, this.material)
  }

  get isFrame(): boolean {
    return isFrame(this.mesh, this.material)
  }

  get isCoating(): boolean {
    return this.surroundings.isCoating(this.mesh, this.material)
  }

  isCalled({ is }: Name, ...senses: Sense[]): boolean {
    return senses.includes(is!)
  }

  /** Whether it is called a bottle or a screen, say, which need not be of glass, or not all of it. */
  isOnlyA(sense: Sense): boolean {
    const senses = [this.own.is, this.ofMesh.is]
    return senses.includes(sense) && !senses.includes('glass')
  }

  /** drei's `MeshTransmissionMaterial` keeps its own. */
  get #transmission(): number {
    return this.#look.transmission || this.#look._transmission || 0
  }
}
