import { type Material, type Mesh, NormalBlending } from 'three'
import { isOpaque } from '../scene/opacity.js'

const GLASS =
  /^(glass(es)?|glas|glazing|panes?|wind(screen|sh(ie|ei)ld)s?|visors?|mirrors?|screens?|lens(es)?|bottles?|jars?|goblets?|tumblers?|flasks?|(light)?bulbs?|verre|vitres?|vidrio|vetro)$/
/** As a mesh's name, it may mean the frame too. */
const WINDOW = /^(windows?|skylights?|fenster)$/
const NOT_GLASS =
  /^(frames?|wood(en)?|plastic|rubber|curtains?|blinds?|fib(er|re)|water|liquid|wine|ice|smoke|fog|cloud|fire|flame|shadows?|decals?|glow|trigger|collider|collision)$/
/** These may follow the word that says what a thing is: "GlassDark" is glass, but "GlassGasket" is a gasket. */
const QUALIFIER =
  /^(.{0,2}|mat|material|mtl|mesh|geo|inst|instance|lod|sg|shader|dark|light|clear|clean|dirty|tint(ed)?|frosted|broken|big|small|large|front|rear|back|left|right|side|top|bottom|inner|outer|inside|outside|int|ext|black|white|gr[ae]y|red|green|blue|yellow|orange|brown|amber)$/

/** "WindowGlass_01" is "window" and "glass". */
const wordsOf = (name: string) =>
  name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replace(/\bwind s/, 'winds')
    .replace(/wine[^a-z]*(?=bottle|glass)/, '')
    .split(/[^a-z]+/)

/** Whether an artist meant a mesh's material for glass, by how it lets light through and by their names. */
export function looksLikeGlass(mesh: Mesh, material: Material): boolean {
  const isSolid = isOpaque(material)
  const has = (words: string[], kind: RegExp) => words.some((word) => kind.test(word))
  // What hides the view needs a name that says more.
  const says = (words: string[], kind: RegExp) =>
    has(isSolid ? words.filter((word) => !QUALIFIER.test(word)).slice(-1) : words, kind)
  const [own, ofMesh] = [wordsOf(material.name), wordsOf(mesh.name)]
  if (has(own, NOT_GLASS)) return false
  if (says(own, GLASS) || says(own, WINDOW)) return true
  if (has(ofMesh, NOT_GLASS)) return false
  if ((Reflect.get(material, 'transmission') || Reflect.get(material, '_transmission')) > 0) return true
  // A mesh's name says nothing of which of several materials is the glass.
  if (says(ofMesh, GLASS) && !Array.isArray(mesh.material)) return true
  if (isSolid || !material.transparent || material.opacity === 0) return false
  // What is lit, and evenly see-through. Leaves and decals have their alpha in a map, and effects are unlit.
  const isEven = material.opacity < 1 && material.blending === NormalBlending && 'emissive' in material
  return isEven || has(ofMesh, GLASS) || has(ofMesh, WINDOW)
}
