import { Quaternion, type Raycaster, Vector3 } from 'three'
import { Random, TURN } from '#fracture'

/** In turns. Points so far apart round a spiral fill a disc evenly. */
const GOLDEN_ANGLE = 0.382
/** In turns. */
const JITTER = 0.08
const AHEAD = /* @__PURE__ */ new Vector3(0, 0, 1)

/** Seeds each volley, so that no two are alike, and yet a game that is played again is the same. */
let volleys = 0

/** Raycasters like one, that stray from it by up to so many radians. The first strays least. */
export function scattered(raycaster: Raycaster, count: number, spread: number): Raycaster[] {
  if (count === 1 && spread === 0) return [raycaster]
  const random = new Random(volleys++)
  const aim = new Quaternion().setFromUnitVectors(AHEAD, raycaster.ray.direction)
  const start = random.between(0, 1)
  return Array.from({ length: count }, (_, i) => {
    const stray = spread * Math.sqrt((i + random.between(0, 1)) / count)
    const round = TURN * (start + i * GOLDEN_ANGLE + random.between(-JITTER, JITTER))
    const ray = raycaster.ray.clone()
    ray.direction
      .set(Math.sin(stray) * Math.cos(round), Math.sin(stray) * Math.sin(round), Math.cos(stray))
      .applyQuaternion(aim)
    return Object.create(raycaster, { ray: { value: ray } }) as Raycaster
  })
}
