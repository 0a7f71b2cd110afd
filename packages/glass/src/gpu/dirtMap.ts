// The detail of dirt, as a texture that tiles. Two reads cost a GPU far less than working it out at each pixel.
import { DataTexture, LinearFilter, LinearMipmapLinearFilter, RepeatWrapping } from 'three'
import { clamp, cos, length, Random, sin, TURN } from '#fracture'
import { DIRT_TEXELS } from '../shading/index.js'

/** Its channels. dirt.glsl reads each at its own scale. */
const DROPS = 1
const LONE_SPECKS = 2
const CROWDED_SPECKS = 3

/** Lengths are in texels. */
const DROP = { count: 150, leastRadius: 0.7, moreRadius: 5.5, ring: 0.3, film: 0.25 }
const SCRATCH = { count: 28, reach: 8, cover: 0.3 }
const SPECK = { lone: 45, crowded: 1100, leastRadius: 0.3, moreRadius: 2.2 }

/** The share of a texel that a mark covers, by the texel's place from the mark's middle. */
type Cover = (x: number, y: number) => number

let texels: Uint8Array | undefined

export function createDirtMap(): DataTexture {
  return Object.assign(new DataTexture((texels ??= paint()), DIRT_TEXELS, DIRT_TEXELS), {
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    minFilter: LinearMipmapLinearFilter,
    magFilter: LinearFilter,
    generateMipmaps: true,
    needsUpdate: true,
  })
}

function paint(): Uint8Array {
  const texels = new Uint8Array(4 * DIRT_TEXELS * DIRT_TEXELS)
  const random = new Random(1)
  const scatter = (channel: number, count: number, markOf: (random: Random) => [reach: number, Cover]) => {
    for (let i = 0; i < count; i++) {
      const [left, bottom] = [random.between(0, DIRT_TEXELS), random.between(0, DIRT_TEXELS)]
      const [reach, cover] = markOf(random)
      for (let y = Math.ceil(bottom - reach); y < bottom + reach; y++) {
        for (let x = Math.ceil(left - reach); x < left + reach; x++) {
          const at = 4 * ((y & (DIRT_TEXELS - 1)) * DIRT_TEXELS + (x & (DIRT_TEXELS - 1))) + channel
          texels[at] = Math.max(texels[at], 255 * clamp(cover(x - left, y - bottom), 0, 1))
        }
      }
    }
  }
  scatter(DROPS, DROP.count, dropOf)
  scatter(DROPS, SCRATCH.count, scratchOf)
  scatter(LONE_SPECKS, SPECK.lone, speckOf)
  scatter(CROWDED_SPECKS, SPECK.crowded, speckOf)
  return texels
}

/** A film with an uneven ring round it, which is thickest at its foot. */
function dropOf(random: Random): [number, Cover] {
  const radius = DROP.leastRadius + DROP.moreRadius * random.between(0, 1) ** 3
  const [across, up, phase] = [random.between(0.7, 1.4), random.between(0.7, 1.4), random.between(0, TURN)]
  const strength = random.between(0.4, 1)
  const cover: Cover = (x, y) => {
    const inset = radius * (1 + 0.25 * sin(0.7 * x + phase) * sin(0.6 * y - phase)) - length(across * x, up * y)
    const ring = Math.min(DROP.ring * radius, 1) * Math.max(1 - Math.abs(inset), 0) * Math.max(0.3 - y / radius / 2, 0)
    return strength * (ring + DROP.film * clamp(inset + 0.5, 0, 1))
  }
  return [2 * radius + 1, cover]
}

function scratchOf(random: Random): [number, Cover] {
  const angle = random.between(0, TURN)
  const bow = random.between(-0.015, 0.015)
  const cover: Cover = (x, y) => {
    const aside = x * cos(angle) + y * sin(angle) + bow * (x * x + y * y)
    return SCRATCH.cover * Math.max(1 - Math.abs(aside), 0) * (1 - length(x, y) / SCRATCH.reach)
  }
  return [SCRATCH.reach, cover]
}

/** Most are tiny and faint. */
function speckOf(random: Random): [number, Cover] {
  const radius = SPECK.leastRadius + SPECK.moreRadius * random.between(0, 1) ** 6
  const [shearX, shearY, strength] = [random.between(-0.8, 0.8), random.between(-0.8, 0.8), random.between(0, 1) ** 2]
  const cover: Cover = (x, y) => {
    const away = length(x + shearX * Math.abs(y), y + shearY * Math.abs(x))
    return strength * Math.min(2 * radius, 1) * clamp(radius + 0.5 - away, 0, 1)
  }
  return [2 * radius + 1, cover]
}
