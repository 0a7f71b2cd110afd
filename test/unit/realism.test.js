import { Fracture } from 'three-shatter/fracture'
import { describe, expect, test } from 'vitest'
import { signedArea } from '../support/invariants.js'
import { areaExponent, mean, measureDice, measureWeb, outOfBand, slope } from '../support/measures.js'

function pool(options, hit = {}, ply = 0) {
  return Array.from({ length: 50 }, (_, seed) => {
    const fracture = new Fracture({ width: 1.5, height: 1.2, seed, ...options })
    const { impact } = fracture.hit({ x: 0, y: 0, ...hit })
    return {
      cracks: fracture.cracks.filter((crack) => crack.ply === ply),
      shards: fracture.shards,
      crushed: impact.crater,
    }
  })
}

const radialCount = ({ cracks }) => cracks.filter(({ kind }) => kind === 'radial').length

describe('pooled over 50 seeds', () => {
  test.for(['stone', 'blunt'])('annealed glass hit by %s breaks like real glass', (kind) => {
    expect(outOfBand(measureWeb(pool({}, { kind })))).toEqual({})
  })

  test.for([0, 1])('ply %i of laminated glass cracks like real glass', (ply) => {
    const {
      forkAngle: _,
      corners: __,
      areaByDistance: ___,
      ...measures
    } = measureWeb(pool({ glass: 'laminated' }, {}, ply))
    expect(outOfBand(measures)).toEqual({})
  })

  test.for(['annealed', 'laminated'])('radials in %s glass go as the root of strength', (glass) => {
    const strengths = [0.25, 0.5, 1, 2, 4]
    const counts = strengths.map((strength) => mean(pool({ glass }, { strength }).map(radialCount)))
    expect(outOfBand({ radialsByStrength: slope(strengths.map(Math.log), counts.map(Math.log)) })).toEqual({})
  })

  test('the areas of a hard annealed hit follow a power law', () => {
    expect(
      outOfBand({ areaExponent: areaExponent(pool({}, { strength: 3 }).flatMap(({ shards }) => shards)) }),
    ).toEqual({})
  })

  test('tempered glass dices like real glass', () => {
    const shards = pool({ glass: 'tempered', width: 0.4, height: 0.3 }).flatMap(({ shards }) => shards)
    expect(outOfBand(measureDice(shards))).toEqual({})
  })
})

describe('controls', () => {
  test('plain Voronoi fails several checks', () => {
    const patterns = pool({ pattern: 'voronoi', wander: 0 })
    expect(Object.keys(outOfBand(measureWeb(patterns)))).toEqual(
      expect.arrayContaining(['forkAngle', 'landingAngle', 'corners']),
    )
    expect(Object.keys(outOfBand(measureDice(patterns.flatMap(({ shards }) => shards))))).toEqual(
      expect.arrayContaining(['perSquare', 'longest', 'needles']),
    )
  })

  test('a perfect web fails several checks', () => {
    const at = (spoke, ring) => [Math.cos, Math.sin].map((wave) => wave(((spoke % 12) * Math.PI) / 6) * ring * 0.1 + 0)
    const cells = Array.from({ length: 60 }, (_, i) => [i % 12, 1 + Math.floor(i / 12)])
    const cracks = [
      ...cells.slice(0, 12).map(([s]) => ({ kind: 'radial', points: [0, 1, 2, 3, 4, 5, 6].flatMap((r) => at(s, r)) })),
      ...cells.map(([s, r]) => ({ kind: 'ring', points: [...at(s, r), ...at(s + 1, r)] })),
    ]
    const shards = cells.map(([s, r]) => {
      const outline = [...at(s, r), ...at(s, r + 1), ...at(s + 1, r + 1), ...at(s + 1, r)]
      return { outline, area: signedArea(outline), centroid: { x: outline[0], y: outline[1] } }
    })
    const failed = Object.keys(outOfBand(measureWeb([{ cracks, shards, crushed: 0.01 }])))
    expect(failed).toEqual(expect.arrayContaining(['threeWay', 'ringsUnstaggered', 'gapSpread', 'forkAngle']))
  })
})
