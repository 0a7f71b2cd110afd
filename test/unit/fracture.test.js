import fc from 'fast-check'
import { Fracture, limits } from 'three-shatter/fracture'
import { describe, expect, test } from 'vitest'
import { distanceToSegment, faultsOf, segmentsOf } from '../support/invariants.js'
import { mean } from '../support/measures.js'
import { SHAPES } from '../support/sequences.js'

function struck(options, ...hits) {
  const fracture = new Fracture({ width: 1.5, height: 1.2, ...options })
  for (const hit of hits.length ? hits : [{}]) fracture.hit({ x: 0, y: 0, ...hit })
  return fracture
}

const overSeeds = (measure, options, ...hits) =>
  mean([1, 2, 3, 4, 5, 6, 7, 8].map((seed) => measure(struck({ seed, ...options }, ...hits))))
const count = (kind) => (fracture) => fracture.cracks.filter((crack) => crack.kind === kind).length
const lost = (fracture) => (1 - fracture.integrity) * fracture.area
const pointsOf = (fracture) => fracture.cracks.flatMap(({ points }) => segmentsOf(points, true))

describe('input', () => {
  test.for([
    [{ width: 0 }, /width/],
    [{ height: NaN }, /height/],
    [{ width: '2' }, /width/],
    [{ thickness: -1 }, /thickness/],
    [{ glass: 'crystal' }, /glass must be one of "annealed"/],
    [{ seed: NaN }, /seed/],
    [{ framed: ['up'] }, /framed/],
    [{ pointCount: 2.5 }, /pointCount/],
    [{ outline: [0, 0, 1, 1] }, /outline/],
    [{ outline: [0, 0, 1, 0, NaN, 1] }, /outline\[4\]/],
    [{ outline: [0, 0, 1, 1, 2, 2] }, /outline encloses no area/],
    [{ outline: [0, 0, 1, 1, 1, 0, 0, 1] }, /outline crosses/],
    [{ outline: [0, 0, 2, 0, 2, 2, 1, 0, 0, 2] }, /outline crosses or touches/],
    [{ outline: new Float32Array(2 * limits.outlinePoints + 2) }, /more than 10000 points/],
    [{ holes: [[0, 0, 2, 0, 0, 0.2]] }, /holes\[0\] reaches outside/],
    [{ ...SHAPES.ell(), holes: [[0.6, 0.6, 0.8, 0.6, 0.7, 0.8]] }, /holes\[0\] lies outside/],
    [
      {
        holes: [
          [-0.4, -0.4, 0.4, -0.4, 0, 0.4],
          [-0.1, -0.1, 0.1, -0.1, 0, 0],
        ],
      },
      /holes\[1\] lies outside/,
    ],
  ])('%j is refused', ([options, message]) => {
    expect(() => new Fracture(options)).toThrow(message)
  })

  test.for([
    [{ x: NaN }, /x must be/],
    [{ y: undefined }, /y must be/],
    [{ kind: 'laser' }, /kind must be/],
    [{ strength: -1 }, /strength/],
    [{ wander: NaN }, /wander/],
    [{ direction: { x: 0, y: 0, z: 0 } }, /direction/],
  ])('the hit %j is refused and changes nothing', ([hit, message]) => {
    const fracture = struck()
    const before = fracture.toJSON()
    expect(() => fracture.hit({ x: 0.4, y: 0.3, ...hit })).toThrow(message)
    expect(fracture.toJSON()).toEqual(before)
  })

  test('a hit off the glass, in a cut-out or through a hole is a miss', () => {
    const fracture = struck({ holes: [[0.4, 0.3, 0.6, 0.3, 0.5, 0.5]] })
    const before = fracture.toJSON()
    for (const [x, y] of [
      [0.76, 0],
      [1e30, 0],
      [0.5, 0.35],
      [0.005, 0.005],
    ])
      expect(fracture.hit({ x, y })).toBeNull()
    expect(fracture.toJSON()).toEqual(before)
  })

  test.for([
    [0.75, 0],
    [-0.75, 0],
    [0, 0.6],
    [0.75, 0.6],
    [-0.75, -0.6],
  ])('a hit on the boundary at %f, %f cracks the pane', ([x, y]) => {
    expect(struck({}, { x, y }).cracks.length).toBeGreaterThan(2)
  })

  test('winding, first point, repeats and points along an edge change nothing', () => {
    const corners = segmentsOf(SHAPES.comb().outline, true)
    const clean = struck(SHAPES.comb(), { x: 0.6, y: 0.5 }).toJSON()
    const noise = fc.array(fc.constantFrom('none', 'repeat', 'midpoint'), {
      minLength: corners.length,
      maxLength: corners.length,
    })
    const property = fc.property(fc.boolean(), fc.nat(30), noise, (reversed, first, noise) => {
      const points = corners.flatMap(([x, y, nx, ny], i) => [
        [x, y],
        ...{ none: [], repeat: [[x, y]], midpoint: [[(x + nx) / 2, (y + ny) / 2]] }[noise[i]],
      ])
      points.push(...points.splice(0, first % points.length))
      const outline = (reversed ? points.reverse() : points).flat()
      expect(struck({ outline }, { x: 0.6, y: 0.5 }).toJSON()).toEqual(clean)
    })
    fc.assert(property, { seed: 1, numRuns: 60 })
  })

  test('any list of numbers gives a sound pane or a clear error', () => {
    const outlines = fc.array(fc.tuple(fc.nat(6), fc.nat(6)), { maxLength: 7 })
    const property = fc.property(outlines, (points) => {
      let fracture
      try {
        fracture = struck({ outline: points.flat().map((value) => value / 5) }, { x: 0.6, y: 0.6 })
      } catch (error) {
        return /^three-shatter: .*outline/.test(error.message)
      }
      return faultsOf(fracture).length === 0
    })
    fc.assert(property, { seed: 2, numRuns: 1500 })
  })
})

describe('cracks', () => {
  test('start widest, and thin to a hairline where they die out', () => {
    const fracture = struck({ glass: 'laminated', width: 4, height: 4, reach: 1 })
    const radials = fracture.cracks.filter(({ kind }) => kind === 'radial')
    expect(radials.every(({ startWidth, endWidth }) => startWidth > endWidth)).toBe(true)
    expect(radials.filter(({ endWidth }) => endWidth === 0).length).toBeGreaterThan(radials.length / 2)
    expect(struck({ taper: 0 }).cracks.every(({ startWidth, endWidth }) => startWidth === endWidth)).toBe(true)
  })

  test('of earlier hits stay where they were', () => {
    const [one, two] = [struck({}, {}), struck({}, {}, { x: 0.3, y: 0.2 })]
    const ends = (cracks) => cracks.map(({ points }) => [...points.slice(0, 2), ...points.slice(-2)])
    expect(ends(two.cracks.filter(({ impact }) => impact === 0))).toEqual(ends(one.cracks))
    expect(two.shardAt(0.3, 0.2).area).toBeLessThan(one.shardAt(0.3, 0.2).area / 4)
  })

  test('differ from seed to seed', () => {
    expect(new Set([1, 2, 3, 0.5, -1, 2 ** 32 + 1].map((seed) => struck({ seed }).toJSON().cracks)).size).toBe(6)
  })

  test('follow the art controls', () => {
    expect(count('radial')(struck({ radialCount: 7 }))).toBe(7)
    expect(count('branch')(struck({ branching: 0 }))).toBe(0)
    expect(overSeeds(count('branch'), { branching: 3 })).toBeGreaterThan(2 * overSeeds(count('branch')))
    expect(count('ring')(struck({ glass: 'laminated', ringDensity: 0 }))).toBe(0)
    expect(overSeeds(count('ring'), { ringDensity: 3 })).toBeGreaterThan(2 * overSeeds(count('ring')))
    for (const options of [{}, { pattern: 'voronoi' }]) {
      expect(Math.max(...pointsOf(struck({ reach: 0.2, ...options })).map(([x, y]) => Math.hypot(x, y)))).toBeLessThan(
        0.201,
      )
    }
    const bow = ({ cracks: [{ points }] }) =>
      Math.max(...segmentsOf(points).map(([x, y]) => distanceToSegment([0, 0, ...points.slice(-2)], x, y)))
    expect(overSeeds(bow, { wander: 0, branching: 0 })).toBeLessThan(1e-4)
    expect(overSeeds(bow, { wander: 2, branching: 0 })).toBeGreaterThan(0.01)
  })

  test('depend on thickness, pane size and the angle of the shot', () => {
    expect(overSeeds(count('radial'), { thickness: 0.016 })).toBeLessThan(0.8 * overSeeds(count('radial')))
    const webOf = (fracture) => fracture.impacts[0].bruise
    expect(webOf(struck({ width: 3, height: 3 }))).toBeGreaterThan(1.3 * webOf(struck()))
    const breadth = (axis) => (fracture) => {
      const values = fracture.shards
        .filter(({ attached }) => !attached)
        .flatMap(({ outline }) => outline.filter((_, i) => i % 2 === axis))
      return Math.max(...values) - Math.min(...values)
    }
    const slanted = [{ glass: 'laminated' }, { kind: 'bullet', direction: { x: 2, y: 0, z: -1 } }]
    expect(overSeeds(breadth(0), ...slanted)).toBeGreaterThan(1.25 * overSeeds(breadth(1), ...slanted))
  })

  test.for([15, 50, 100, 600])(
    'in a Voronoi pattern of %i points make about as many cells, smallest at the impact',
    (pointCount) => {
      const fracture = struck({ pattern: 'voronoi', pointCount, width: 2, height: 2, reach: 1 })
      expect(fracture.shards.length).toBeGreaterThanOrEqual(pointCount * 0.6)
      expect(fracture.shards.length).toBeLessThanOrEqual(pointCount + 7)
      expect(fracture.shardAt(0, 0).area * 10).toBeLessThan(fracture.shardAt(0.6, 0).area)
    },
  )
})

describe('kinds of glass', () => {
  test('an annealed hole grows with strength, and with the breadth of the blow', () => {
    const holes = [{ strength: 0.2 }, { kind: 'bullet' }, {}, { strength: 3 }, { kind: 'blast' }].map((hit) =>
      overSeeds(lost, {}, hit),
    )
    expect(holes[0]).toBe(0)
    expect(holes[1]).toBeGreaterThan(0)
    expect(holes).toEqual(holes.toSorted((a, b) => a - b))
  })

  test('laminated glass cracks in two plies, and holds until repeated blows tear it', () => {
    const laminated = { glass: 'laminated' }
    expect(new Set(struck(laminated).cracks.map(({ ply }) => ply))).toEqual(new Set([0, 1]))
    expect(overSeeds(lost, laminated, { strength: 20 })).toBe(0)
    expect(overSeeds(lost, laminated, {}, {})).toBe(0)
    expect(struck(laminated, {}, {}, {}, {}).hasGlassAt(0, 0)).toBe(false)
    expect(struck(laminated, {}, {}).cracks.length).toBeGreaterThan(1.3 * struck(laminated).cracks.length)
  })

  test('tempered glass chips, stands crazed or collapses', () => {
    const tempered = { glass: 'tempered', width: 0.8, height: 0.6 }
    expect(struck(tempered, { strength: 0.3 }).shards).toHaveLength(1)
    expect(struck(tempered, { strength: 0.3 }, {}).shards.length).toBeGreaterThan(0.48 * 16_000)
    expect(struck(tempered).integrity).toBeGreaterThan(0.9)
    expect(struck({ ...tempered, collapse: true }).integrity).toBeLessThan(0.3)
    expect(struck(tempered, {}, { x: 0.25 }).hasGlassAt(0.25, 0)).toBe(false)
  })

  test('dicing reaches round corners and holes', () => {
    const fracture = struck(
      { glass: 'tempered', outline: SHAPES.comb().outline.map((value) => value / 2) },
      { x: 0.45, y: 0.4 },
    )
    expect(Math.max(...fracture.shards.map(({ area }) => area))).toBeLessThan(5e-4)
  })
})

describe('what stays', () => {
  test('depends on which edges are framed', () => {
    const left = (framed) => overSeeds(({ integrity }) => integrity, { framed }, { kind: 'blunt' })
    expect(left([])).toBe(0)
    expect(left(['bottom'])).toBeLessThan(left(undefined) - 0.05)
  })

  test('is everything under a hit that holds', () => {
    expect(struck({}, { kind: 'blast', hold: true }).integrity).toBe(1)
  })

  test('is shaken by a second hit, and some of it drops late', () => {
    const shaken = (fracture) =>
      fracture.damage.shards.records.filter(({ impact, fall }) => impact === 0 && fall?.impact === 1 && fall.delay > 0)
        .length
    expect(overSeeds(shaken, {}, {}, { x: 0.2 })).toBeGreaterThan(1)
  })

  test('agrees between the shards and the point queries', () => {
    const fracture = struck(SHAPES.holed(), { x: -0.1, y: 0.3 }, { x: 0.1, y: -0.3 })
    const { shards } = fracture
    const contains = (rings, x, y) =>
      rings
        .flatMap((ring) => segmentsOf(ring, true))
        .filter(([ax, ay, bx, by]) => ay > y !== by > y && x < ax + ((y - ay) / (by - ay)) * (bx - ax)).length %
        2 ===
      1
    for (let i = 0; i < 900; i++) {
      const [x, y] = [(i % 30) * 0.0571 - 0.83, Math.floor(i / 30) * 0.0563 - 0.82]
      const expected = shards.find(({ outline, holes }) => contains([outline, ...holes], x, y)) ?? null
      expect(fracture.shardAt(x, y)).toEqual(expected)
      expect(fracture.hasGlassAt(x, y)).toBe(expected?.attached ?? false)
    }
  })

  test('keeps the mass and the centre of mass of the pane', () => {
    const { shards } = struck({ outline: [1, 1, 3, 1, 3, 2, 1, 2] }, { x: 1.7, y: 1.4 })
    const sum = (term) => shards.reduce((total, shard) => total + term(shard), 0)
    expect(sum(({ mass }) => mass)).toBeCloseTo(20, 6)
    expect(sum(({ mass, centroid }) => mass * centroid.x) / 20).toBeCloseTo(2, 6)
    expect(sum(({ mass, centroid }) => mass * centroid.y) / 20).toBeCloseTo(1.5, 6)
  })
})

test('forgetting old impacts leaves the cracks of the rest', () => {
  const fracture = struck({ glass: 'laminated' }, {}, { x: 0.15 }, { y: 0.2 })
  const ends = (first) =>
    fracture.cracks.filter(({ impact }) => impact >= first).map(({ points }) => [points[0], points.at(-1)])
  const kept = ends(1)
  fracture.forget(1)
  expect(fracture.impacts.map(({ index, x }) => [index, x])).toEqual([
    [0, 0.15],
    [1, 0],
  ])
  expect(ends(0)).toEqual(kept)
  expect(faultsOf(fracture)).toEqual([])
})
