import { CanvasTexture, SRGBColorSpace, type Texture } from 'three'

/** Three medallions on a blue ground with a red border, for a lancet window. */
export function roseDesign(): Texture {
  const context = Object.assign(document.createElement('canvas'), { width: 130, height: 290 }).getContext('2d')!
  const fill = (color: string, path: string) => Object.assign(context, { fillStyle: color }).fill(new Path2D(path))
  fill('#c41428', 'M0 0H130V290H0Z')
  fill('#1848d0', 'M12 0H118V278H12Z')
  for (const [y, ring] of [
    [66, '#18a058'],
    [150, '#d01c30'],
    [234, '#8a3cc0'],
  ] as const) {
    for (const [radius, color] of [
      [42, '#f4b020'],
      [31, ring],
      [13, '#fff0b8'],
    ] as const) {
      fill(color, `M${65 - radius} ${y}a${radius} ${radius} 0 1 0 0-0.1Z`)
    }
  }
  return Object.assign(new CanvasTexture(context.canvas), { colorSpace: SRGBColorSpace })
}
