// Crops of photographs, and the same with their glass filtered out.

export const SIDE = 320

const canvasOf = () => Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE })

/** @param crop Its left, top and side, in pixels of the image. */
export function cropOf(image, [left, top, side]) {
  const canvas = canvasOf()
  Object.assign(canvas.getContext('2d'), { imageSmoothingQuality: 'high' }).drawImage(
    image,
    left,
    top,
    side,
    side,
    0,
    0,
    SIDE,
    SIDE,
  )
  return canvas
}

/** A copy through a median: across, down, and both again. */
export function medianOf(source, radius) {
  const pixels = source.getContext('2d').getImageData(0, 0, SIDE, SIDE)
  const window = new Uint8Array(2 * radius + 1)
  for (const stride of [1, SIDE, 1, SIDE]) {
    const before = pixels.data.slice()
    for (let i = 0; i < before.length; i++) {
      const along = Math.floor(i / 4 / stride) % SIDE
      for (let k = -radius; k <= radius; k++)
        window[k + radius] = before[i + 4 * stride * (Math.min(Math.max(along + k, 0), SIDE - 1) - along)]
      pixels.data[i] = window.sort()[radius]
    }
  }
  const canvas = canvasOf()
  canvas.getContext('2d').putImageData(pixels, 0, 0)
  return canvas
}
