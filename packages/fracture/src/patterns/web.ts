import { cos, sin, TURN } from '../arithmetic.js'
import type { Impact } from '../Impact.js'
import type { Ply } from '../Ply.js'
import { Random } from '../random.js'
import type { Recipe } from './recipe.js'
import { growRings } from './rings.js'
import { Star } from './Star.js'

/** The natural pattern: radials, then rings, in each ply. */
export function growWeb(plies: readonly Ply[], impact: Impact, recipe: Recipe, seed: number): void {
  const random = new Random(seed)
  const grow = (x: number, y: number, recipe: Recipe) => {
    const shared = random.seed()
    plies.forEach((ply, depth) => {
      const own = depth === 0 ? recipe : { ...recipe, hole: 0, rings: recipe.rings * 0.4 }
      const star = new Star(ply, impact, own, x, y, shared)
      star.grow(depth === 0 ? null : random)
      growRings(star, random)
    })
  }
  grow(impact.x, impact.y, recipe)

  // An area load breaks the pane at its flaws, several at once.
  const lesser = {
    ...recipe,
    radialCount: 0,
    radials: recipe.radials / 2,
    web: recipe.web / 2,
    hole: 0,
    rings: recipe.rings / 2,
  }
  for (let i = 0; i < recipe.origins; i++) {
    const angle = (TURN * (i + random.between(0, 0.8))) / recipe.origins
    const distance = recipe.web * random.between(0.35, 1)
    const x = impact.x + distance * cos(angle)
    const y = impact.y + distance * sin(angle)
    if (plies[0].hasGlassAt(x, y)) grow(x, y, { ...lesser, reach: recipe.reach - distance })
  }
}
