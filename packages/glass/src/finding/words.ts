// What the names of meshes and materials say, in the languages that artists use.

/** What a word may name. A `fitting` is a thing that often has glass in it, or may be made of it. */
export type Sense = 'glass' | 'window' | 'vessel' | 'glazed' | 'lamp' | 'fitting' | 'other'

/** Patterns of whole words, in lower case and without accents. */
const WORDS: Record<Sense, string> = {
  glass: `(?!fib|doug)\\w*glass?(es)?|glazing|panes?|wind(screen|sh(ie|ei)ld)s?|\\w*scheiben?|lasi|szklo|szyba|sklo|uveg|kaca
    verres?|vitres?|vitrage|vitrail|parebrise|vidrios?|vidros?|vetr[oi]|cristal(es)?|parabrisas|стекл[оа]|скло
    玻璃|ガラス|硝子|유리`,
  window: `\\w*windows?|skylights?|fenster|fenetres?|ventanas?|janelas?|finestr[ae]|raam|okno|окн[оа]|вікно|窗户|窗|窓|창문`,
  vessel: `\\w*bottles?|jars?|goblets?|tumblers?|flasks?|vials?|decanters?|carafes?|(light)?bulbs?|\\w*flaschen?|bouteilles?|botellas?
    garrafas?|bottigli[ae]|бутылк[аи]|стакан|бокал|瓶|ボトル|グラス`,
  glazed: `visors?|mirrors?|screens?|lens(es)?|spiegel|miroirs?|espejos?|espelhos?|specchio|lustro|ecran|pantalla
    зеркало|экран|镜子|鏡|屏幕|거울`,
  lamp: `(head|tail|brake)?(lights?|lamps?)|phares?|faros?|фар[аы]`,
  fitting: `tv|television|monitors?|displays?|oven|microwave|(smart)?phone|tablet|laptop|computer|clock|aquarium|lanterns?|chandelier|showcase
    cockpit|canopy|porthole|goggles|vases?|cups?|beakers?|potions?|crystal`,
  other: `\\w*frames?|walls?|trim|sills?|gasket|seal|handles?|holder|curtains?|blinds?|shutters?|labels?|stickers?|decals?|caps?|corks?
    wood(en)?|plastic|rubber|steel|metal|alumini?um|ceramic|porcelain|clay|paper|cloth|fabric|textile|leather|fib(er|re)(glass)?
    (car)?paint|(clear)?coat|film|water|ocean|sea|river|liquid|wine|beer|juice|ice|wax|jelly|diamonds?|gems?|eyes?|cornea|hair|wings?
    (house)?plants?|lea(f|ves)|foliage|trees?|bush(es)?|flowers?|grass|slime|blob|skin|milk|coffee|tea|oil|soap|candles?|balloons?
    bubbles?|ghost|portal|(lamp)?shade|net|veil|bags?|screws?|housing|stand|coasters?|lids?
    smoke|steam|fog|mist|clouds?|fire|flames?|shadows?|glow|flare|(god)?rays?|(light)?shafts?|beams?|(force)?field|volumetric|holo(gram)?|trigger|colli(der|sion)
    \\w*rahmen|holz|wasser|cadre|bois|eau|rideaux?|marco|madera|agua|cortinas?|cornice|legno|acqua|рама|дерево|вода|дым
    框|枠|木|水|烟|煙|帘|カーテン`,
}

/** In these languages the word that says what a thing is comes first, and in the rest, last. */
const HEAD_FIRST =
  /^(verre|vitr|vidr|vetr|cristal|fenetre|ventana|janela|finestr|boute|botel|garra|botti|miroir|espe|specc|[а-я])/

/** These say nothing of what a thing is: "GlassDark" is glass, but "GlassClasp" is a clasp. */
const QUALIFIER =
  /^([a-z]{0,2}|mat|materiale?|mtl|mesh|object|model|main|geo|inst|instance|clone|copy|lod|shader|pbr|low|high|dark|light|clear|clean|dirty|opaque|transparent|tint(ed)?|frosted|broken|big|small|large|front|rear|back|left|right|side|top|bottom|inner|outer|inside|outside|int|ext|black|white|gr[ae]y|red|green|blue|yellow|orange|brown|amber|材质|マテリアル|материал)$/

/** What a vessel holds is not what it is made of. */
const CONTENTS = /\b(water|wine|beer|juice|milk|coffee|tea|oil|soap|flower|eye) (?=bottle|glass|jar|flask|vase|cup)/g
/** A water bottle is plastic, unless it is called glass. */
const WATER_BOTTLE = /\b(water|pet) ?bottle\w*/g
/** Nor is what glass is made into. */
const USES = /(?<=\bglass) (door|floor|roof|ceiling|panel|sheet)s?\b/g
/** What follows one of these is another thing: "WoodForGlass" is wood. */
const PREPOSITION = /^(for|under|behind|around)$/
/** Vessels that are as often clay, steel or plastic. */
export const POTTERY = /^(jar|goblet|tumbler|flask)/
/** Scripts that put no spaces between words. */
const UNSPACED = /[\p{sc=Han}\p{sc=Katakana}\p{sc=Hangul}]/u

interface Patterns {
  readonly senses: readonly [Sense, RegExp][]
  readonly unspaced: RegExp
}

let patterns: Patterns | undefined

function patternsOf(): Patterns {
  const lists = Object.entries(WORDS).map(([sense, words]) => [sense, words.split(/\||\n */)] as const)
  const unspaced = lists.flatMap(([, words]) => words.filter((word) => UNSPACED.test(word)))
  return {
    senses: lists.map(([sense, words]) => [sense as Sense, new RegExp(`^(${words.join('|')})$`)]),
    unspaced: new RegExp(unspaced.join('|'), 'g'),
  }
}

/** What a name says. */
export class Name {
  /** The sense of the word that says what the thing is. */
  readonly is: Sense | undefined
  /** Whether it has a telling word that is not known here. */
  readonly saysMore: boolean
  /** By each sense that any of its words has: the first such word. */
  readonly mentions = new Map<Sense, string>()

  constructor(name: string) {
    const { senses, unspaced } = (patterns ??= patternsOf())
    const senseOf = (word = '') => senses.find(([, pattern]) => pattern.test(word))?.[0]
    const words = wordsOf(name.replace(unspaced, ' $& '))
    for (const word of words)
      if (senseOf(word) && !this.mentions.has(senseOf(word)!)) this.mentions.set(senseOf(word)!, word)
    const end = words.findIndex((word) => PREPOSITION.test(word))
    const telling = words.slice(0, end > 0 ? end : undefined).filter((word) => !QUALIFIER.test(word))
    this.saysMore = telling.some((word) => !senseOf(word) || senseOf(word) === 'lamp' || senseOf(word) === 'fitting')
    this.is = senseOf(HEAD_FIRST.test(telling[0]) && senseOf(telling[0]) ? telling[0] : telling.at(-1))
  }

  /** Whether any word of it is for glass, or for a thing that is made of glass. */
  get hintsAtGlass(): boolean {
    return (['glass', 'window', 'vessel', 'glazed'] as const).some((sense) => this.mentions.has(sense))
  }

  /** A word for a thing that may have glass in it. "Light" alone is more often a shade of colour. */
  get fitting(): string | undefined {
    const lamp = this.mentions.get('lamp')
    return this.mentions.get('fitting') ?? (lamp === 'light' ? undefined : lamp)
  }

  /** A word for something else, unless the thing is glass all the same, as "FrameGlass" is. */
  get otherThing(): string | undefined {
    return this.is === 'glass' ? undefined : this.mentions.get('other')
  }
}

/** "WindowGlass_01" is "window" and "glass", and "glassmat" is "glass". */
const wordsOf = (name: string) =>
  name
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .replace(/ł/g, 'l')
    .replace(/\P{L}+/gu, ' ')
    .replace(/\b(wind(?= s)|pare(?= brise)|fib(er|re)(?= glass)) /g, '$1')
    .replace(/(?<=\p{L}{4})(mat|material|mtl|shader)\b/gu, '')
    .replace(WATER_BOTTLE, 'plastic bottle')
    .replace(CONTENTS, '')
    .replace(USES, '')
    .split(' ')
