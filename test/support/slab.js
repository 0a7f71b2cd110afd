// A slow, plain reference for the optics: rays traced through a slab of glass whose cracks are thin gaps of air.
// The slab lies between z = 0 and z = -thickness. A crack is a plane, given by a point and a unit normal.
import { Vector3 } from 'three'

const IOR = 1.52
const FAINTEST = 1e-3
const MOST_BOUNCES = 12
const STEP = 1e-9

/** The share of unpolarised light that one surface turns back, going from one index to another. */
function fresnel(cosine, from, to) {
  const sineSquared = (from / to) ** 2 * (1 - cosine * cosine)
  if (sineSquared >= 1) return 1
  const beyond = Math.sqrt(1 - sineSquared)
  const across = (from * cosine - to * beyond) / (from * cosine + to * beyond)
  const along = (to * cosine - from * beyond) / (to * cosine + from * beyond)
  return (across * across + along * along) / 2
}

/** Through a surface at right angles to z. */
function refract({ x, y, z }, ratio) {
  return new Vector3(x * ratio, y * ratio, Math.sign(z) * Math.sqrt(1 - ratio * ratio * (x * x + y * y)))
}

/** Every ray that leaves the slab, as its direction and its share of the light, for one that enters at a point of z = 0. */
export function trace(entry, view, thickness, cracks) {
  const entering = fresnel(-view.z, 1, IOR)
  const leaving = [{ direction: view.clone().setZ(-view.z), share: entering }]
  const follow = (origin, direction, share, bounces) => {
    if (share < FAINTEST || bounces > MOST_BOUNCES) return
    let distance = ((direction.z < 0 ? -thickness : 0) - origin.z) / direction.z
    let crack = null
    for (const { point, normal } of cracks) {
      const toCrack = point.clone().sub(origin).dot(normal) / direction.dot(normal)
      if (toCrack > STEP && toCrack < distance) [distance, crack] = [toCrack, normal]
    }
    const end = origin.clone().addScaledVector(direction, distance)
    const normal = crack ?? new Vector3(0, 0, 1)
    const once = fresnel(Math.abs(direction.dot(normal)), IOR, 1)
    // A gap has two walls.
    const turned = crack ? (2 * once) / (1 + once) : once
    follow(end, direction.clone().reflect(normal), share * turned, bounces + 1)
    if (crack) follow(end, direction, share * (1 - turned), bounces + 1)
    else if (turned < 1) leaving.push({ direction: refract(direction, IOR), share: share * (1 - turned) })
  }
  follow(entry, refract(view, 1 / IOR), 1 - entering, 0)
  return leaving
}
