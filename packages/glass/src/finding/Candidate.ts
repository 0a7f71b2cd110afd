import { type Material, type Mesh, type MeshPhysicalMaterial, NormalBlending } from 'three'
import { isOpaque } from '../scene/opacity.js'
import { isFrame, isLikeWater, isUprightSlab, sizeOfPart, type Surroundings } from './measures.js'
import { Name, type Sense } from './words.js'

type Looks = 'transmission' | 'map' | 'alphaMap' | 'emissive' | 'emissiveIntensity' | 'roughness' | 'metalness'
type Look = Material & Partial<Pick<MeshPhysicalMaterial, Looks>> & { readonly _transmission?: number }

const GLOSSY = 0.25
const METALLIC = 0.5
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
    this.own = new Name(material.name)
    this.ofMesh = new Name(mesh.name)
    this.isOpaque = isOpaque(material) && !this.transmits
  }

  /** drei's `MeshTransmissionMaterial` keeps its own. */
  get transmits(): boolean {
    return (this.#look.transmission || this.#look._transmission || 0) > 0
  }

  /** Leaves, smoke and decals have their alpha in a map, and effects are unlit. */
  get isEvenlyClear(): boolean {
    const { transparent, opacity, map, alphaMap, emissive } = this.#look
    return !this.isOpaque && transparent && opacity > 0 && opacity < 1 && !map && !alphaMap && emissive !== undefined
  }

  get isGlossy(): boolean {
    return (this.#look.roughness ?? 1) <= GLOSSY
  }

  /** Whether a texture alone says what it is, and where it is see-through. */
  get isPainted(): boolean {
    return Boolean(this.#look.map) && this.material.opacity === 1 && !this.transmits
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

  /** Whether it is called a bottle or the like, which need not be of glass. */
  get isOnlyAVessel(): boolean {
    return (
      [this.own, this.ofMesh].every(({ is }) => is !== 'glass') &&
      [this.own, this.ofMesh].some(({ is }) => is === 'vessel')
    )
  }

  /** A mesh's name is for all its materials, or all the primitives that a loader made of it. It tells only of the largest. */
  get isMainPart(): boolean {
    const { mesh, material } = this
    const stem = ({ name }: { name: string }) => name.replace(PRIMITIVES_NUMBER, '')
    const isPrimitive = (other: Mesh) =>
      other.isMesh && stem(other) === stem(mesh) && other.material !== material && other.matrix.equals(mesh.matrix)
    const siblings = (mesh.parent?.children ?? []) as Mesh[]
    const rivals = [mesh, ...(siblings.length <= MOST_PRIMITIVES ? siblings.filter(isPrimitive) : [])]
      .flatMap((other) => [other.material].flat().map((each) => new Candidate(other, each, this.surroundings)))
      .filter((rival) => rival.material !== material && !rival.own.otherThing)
    const isClearer = (rival: Candidate) => rival.own.is === 'glass' || (this.isOpaque && !rival.isOpaque)
    return rivals.every(
      (rival) => !isClearer(rival) && sizeOfPart(rival.mesh, rival.material) <= sizeOfPart(mesh, material),
    )
  }

  get isLikeWater(): boolean {
    return isLikeWater(this.mesh)
  }

  get isSlab(): boolean {
    return isUprightSlab(this.mesh)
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
}
