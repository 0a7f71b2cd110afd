// Every picture in the bar, painted on canvases.
import { CanvasTexture, MathUtils, RepeatWrapping, SRGBColorSpace, type Texture } from 'three'

type Brush = CanvasRenderingContext2D

const between = (low: number, high: number) => MathUtils.lerp(low, high, MathUtils.seededRandom())
const hsl = (hue: number, saturation: number, lightness: number, alpha = 1) =>
  `hsl(${hue} ${saturation}% ${lightness}% / ${alpha})`

function painted(width: number, height: number, paint: (brush: Brush) => void): Texture {
  const brush = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d')!
  MathUtils.seededRandom(1)
  paint(brush)
  const texture = new CanvasTexture(brush.canvas)
  return Object.assign(texture, {
    colorSpace: SRGBColorSpace,
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    anisotropy: 8,
  })
}

function fill(
  brush: Brush,
  color: string,
  x = 0,
  y = 0,
  width = brush.canvas.width,
  height = brush.canvas.height,
): void {
  brush.fillStyle = color
  brush.fillRect(x, y, width, height)
}

/** Light and dark flecks, so that no surface is flat. */
function fleck(brush: Brush, count: number, width: number, height: number, alpha: number): void {
  for (let i = 0; i < count; i++) {
    const [x, y] = [between(-width, brush.canvas.width), between(0, brush.canvas.height)]
    fill(brush, hsl(30, 20, i % 2 ? 90 : 0, between(0, alpha)), x, y, between(1, width), between(1, height))
  }
}

function write(brush: Brush, text: string, color: string, font: string, y: number, x = brush.canvas.width / 2): void {
  Object.assign(brush, { fillStyle: color, font, textAlign: 'center', textBaseline: 'middle' }).fillText(text, x, y)
}

/** Courses of blocks, each half a block on from the last. */
function courses(brush: Brush, width: number, height: number, joint: number, colorOf: () => string): void {
  for (let row = 0; row * height < brush.canvas.height; row++) {
    const colors = Array.from({ length: brush.canvas.width / width }, colorOf)
    for (let column = 0; column <= colors.length; column++)
      fill(
        brush,
        colors[column % colors.length],
        (column - (row % 2) / 2) * width,
        row * height,
        width - joint,
        height - joint,
      )
  }
}

/** Each of these covers a square metre. */
export const bricks = (): Texture =>
  painted(512, 512, (brush) => {
    fill(brush, '#b9ab98')
    courses(brush, 128, 512 / 13, 5, () => hsl(between(8, 22), between(22, 36), between(36, 52)))
    fleck(brush, 14_000, 5, 3, 0.16)
  })

export const wallTiles = (): Texture =>
  painted(512, 512, (brush) => {
    fill(brush, '#c9c6b4')
    courses(brush, 512 / 6, 512 / 12, 3, () => hsl(between(168, 178), 36, between(24, 32)))
  })

export const floorTiles = (): Texture =>
  painted(512, 512, (brush) => {
    fill(brush, '#57524a')
    for (let i = 0; i < 16; i++)
      fill(
        brush,
        (i + (i >> 2)) % 2 ? hsl(40, 22, between(72, 80)) : hsl(205, 14, between(16, 21)),
        128 * (i % 4),
        128 * (i >> 2),
        126,
        126,
      )
    fleck(brush, 9000, 6, 3, 0.07)
  })

export const planks = (): Texture =>
  painted(512, 512, (brush) => {
    fill(brush, '#1e1208')
    courses(brush, 512, 64, 2, () => hsl(between(22, 28), between(28, 38), between(30, 40)))
    fleck(brush, 5000, 160, 1.5, 0.1)
  })

/** One bay of one storey of the houses across the street. */
export const facade = (): Texture =>
  painted(256, 256, (brush) => {
    fill(brush, '#f4efe6')
    fleck(brush, 3000, 6, 6, 0.05)
    fill(brush, '#bdb4a4', 0, 0, 256, 8)
    fill(brush, '#3f6258', 42, 56, 172, 150)
    for (let y = 60; y < 204; y += 8) fill(brush, '#2c4840', 46, y, 164, 2)
    fill(brush, '#fff', 80, 50, 96, 162)
    for (let i = 0; i < 6; i++)
      fill(brush, hsl(208, 30, between(16, 36)), 87 + 43 * (i % 2), 57 + 50 * (i >> 1), 39, 46)
    fill(brush, '#8f8778', 70, 210, 116, 7)
  })

export const label = (name: string, paper: string, ink: string): Texture =>
  painted(256, 128, (brush) => {
    fill(brush, paper)
    for (const y of [10, 112]) fill(brush, ink, 0, y, 256, 5)
    write(brush, name, ink, 'bold 38px Georgia, serif', 54)
    write(brush, '· 1927 ·', ink, '22px Georgia, serif', 90)
  })

export const menu = (): Texture =>
  painted(384, 512, (brush) => {
    fill(brush, '#1d2422')
    fleck(brush, 500, 90, 20, 0.02)
    write(brush, 'Today', '#f3d27a', 'italic bold 72px Georgia, serif', 74)
    const lines = ['Annealed', 'Laminated', 'Tempered', 'Stained', 'On the rocks']
    lines.forEach((line, i) => write(brush, line, '#eeeadf', '44px Georgia, serif', 170 + 70 * i))
  })

export const football = (): Texture =>
  painted(640, 360, (brush) => {
    for (let i = 0; i < 10; i++) fill(brush, hsl(112, 52, i % 2 ? 34 : 39), 64 * i, 0, 64)
    Object.assign(brush, { strokeStyle: '#fff', lineWidth: 3 })
    brush.stroke(
      new Path2D('M30 50H610V335H30ZM320 50V335M30 120H110V265H30M610 120H530V265H610M275 192a45 45 0 1 0 0-0.1'),
    )
    for (let i = 0; i < 20; i++) fill(brush, i % 2 ? '#e5322d' : '#f4f4ff', between(60, 580), between(65, 310), 8, 16)
    fill(brush, '#10203a', 0, 0, 640, 38)
    write(brush, 'GLAZIERS  2 – 1  ROVERS', '#fff', 'bold 24px system-ui, sans-serif', 20)
  })

/** From the top of the sky down to the horizon, and on below it. */
export const sky = (): Texture =>
  painted(2, 256, (brush) => {
    const gradient = brush.createLinearGradient(0, 0, 0, 128)
    gradient.addColorStop(0, '#3f7fdc')
    gradient.addColorStop(1, '#cfe4f7')
    Object.assign(brush, { fillStyle: gradient }).fillRect(0, 0, 2, 256)
  })
