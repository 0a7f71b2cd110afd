import { BufferAttribute, type BufferGeometry, type Vector2 } from 'three'
import { triangulate } from '#glass'
import type { Bounds, Fracture } from '#fracture'
import type { ScreenRecords, Triangles } from '../ScreenRecords.js'

type Rings = readonly (readonly number[])[]

/** Shards under this many square metres fall with no edges drawn: there are thousands, each a few pixels wide. */
const SMALLEST_WITH_EDGES = 1.5e-4

/** Collects triangles, then puts them in a geometry. */
class Soup {
  readonly positions: number[] = []
  readonly index: number[] = []

  get count(): number {
    return this.positions.length / 3
  }

  addPolygon(rings: Rings, z: number): void {
    this.add(triangulate(rings), z)
  }

  add({ points, triangles }: Triangles, z: number): void {
    for (const corner of triangles) this.index.push(this.count + corner)
    for (let i = 0; i < points.length; i += 2) this.positions.push(points[i], points[i + 1], z)
  }

  fill(geometry: BufferGeometry): BufferGeometry {
    // Only disposing makes three let go of the old buffers.
    geometry.dispose()
    geometry.setDrawRange(0, this.index.length)
    geometry.setIndex(new BufferAttribute(new Uint32Array(this.index), 1))
    return geometry.setAttribute('position', new BufferAttribute(new Float32Array(this.positions), 3))
  }
}

/** For shatterGlass.glsl: the whole pane with no shard, then each shard from `first` on. Returns the pane's share of the index. */
export function fillShards(geometry: BufferGeometry, screen: ScreenRecords, first: number): number {
  const { damage, shards } = screen.records
  const soup = new Soup()
  soup.addPolygon(damage.outline.rings, 0)
  const paneCorners = soup.index.length
  for (let id = first; id < shards.length; id++) soup.add(screen.trianglesOf(id), shards[id])
  soup.fill(geometry)
  return paneCorners
}

/** For shatterMask.glsl: all that is near the pane but not glass, then the pane. */
export function fillSurround(geometry: BufferGeometry, bounds: Bounds, rings: Rings): void {
  const soup = new Soup()
  const [outline, ...holes] = rings
  soup.addPolygon([rectangleAround(bounds), outline], 0)
  for (const hole of holes) soup.addPolygon([hole], 0)
  soup.addPolygon(rings, 1)
  soup.fill(geometry)
}

/** For shatterFall.glsl: the pane, then each shard's edges and face. Those nearest the origin leave first, so they come last, in front. Returns the pane's share of the index. */
export function fillFallingShards(geometry: BufferGeometry, { damage }: Fracture, origin: Vector2): number {
  const soup = new Soup()
  const normals: number[] = []
  const shards: number[] = []
  const describe = (normalX: number, normalY: number, shard: number[]) => {
    while (normals.length < 2 * soup.count) {
      normals.push(normalX, normalY)
      shards.push(...shard)
    }
  }
  soup.addPolygon(damage.outline.rings, 0)
  describe(0, 0, [0, 0, 0, 0])
  const paneCorners = soup.index.length

  const standing = damage.shards.records.map((record, id) => ({
    ...record,
    id,
    away: Math.hypot(record.x - origin.x, record.y - origin.y),
  }))
  for (const { id, x, y, area } of standing.filter(({ fall }) => !fall).sort((a, b) => b.away - a.away)) {
    const rings = damage.shards.rings(id)
    const shard = [x, y, Math.sqrt(area), id]
    for (const ring of area < SMALLEST_WITH_EDGES ? [] : rings) {
      for (let i = 0; i < ring.length; i += 2) {
        const [ax, ay, bx, by] = [ring[i], ring[i + 1], ring[(i + 2) % ring.length], ring[(i + 3) % ring.length]]
        const span = Math.hypot(bx - ax, by - ay)
        soup.index.push(...[0, 1, 2, 0, 2, 3].map((corner) => soup.count + corner))
        soup.positions.push(ax, ay, 0, ax, ay, 1, bx, by, 1, bx, by, 0)
        describe((by - ay) / span, (ax - bx) / span, shard)
      }
    }
    soup.addPolygon(rings, 0)
    describe(0, 0, shard)
  }
  soup.fill(geometry)
  geometry.setAttribute('edge', new BufferAttribute(new Float32Array(normals), 2))
  geometry.setAttribute('shard', new BufferAttribute(new Float32Array(shards), 4))
  return paneCorners
}

function rectangleAround({ minX, minY, maxX, maxY }: Bounds): number[] {
  const margin = Math.max(maxX - minX, maxY - minY)
  const [left, bottom, right, top] = [minX - margin, minY - margin, maxX + margin, maxY + margin]
  return [left, bottom, right, bottom, right, top, left, top]
}
