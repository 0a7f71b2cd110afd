import { Vector2 } from 'three'
import { type FallOptions, ShatterEffect } from 'three-shatter/postprocessing'
import type { Example } from '../Example.js'

export const options = {
  fall: { duration: 1.6, picture: 'frozen', reveal: 'scene' } as FallOptions,
}

export const addGlass: Example<typeof options> = (scene, camera, options) => {
  const screen = new ShatterEffect({ camera })
  let level = 0
  // A game would load another. This one turns the room about.
  const loadLevel = (number: number) => {
    level = number
    scene.rotation.y = scene.environmentRotation.y = level % 2 ? -1 : 0
  }
  let wait = Infinity
  let next = () => {}
  const after = (seconds: number, step: () => void) => ([wait, next] = [seconds, step])
  const breakThrough = (place: Vector2) => {
    if (screen.transition?.isPlaying) return
    const { picture, reveal, duration = 1 } = options.fall
    screen.hit(place)
    void screen.shatter(options.fall)
    // A frozen picture is already on the shards, so the level can change at once. A live one has to stay as it is.
    if (picture === 'frozen') loadLevel(level + 1)
    if (reveal !== 'scene') after(duration + 0.4, () => screen.reset())
  }
  const goBack = async () => {
    const { transition } = screen
    if (!transition || transition.progress === 0) return
    const before = options.fall.picture === 'frozen' ? level - 1 : level
    wait = Infinity
    await transition.reverse()
    if (transition === screen.transition) loadLevel(before)
  }

  return {
    effects: [screen],
    actions: { Reverse: goBack },
    mend() {
      wait = Infinity
      screen.reset()
      loadLevel(0)
    },
    start() {
      screen.hit(new Vector2(0.45, 0.55))
      after(0.6, () => breakThrough(new Vector2(0.6, 0.4)))
    },
    update(seconds) {
      wait -= seconds
      if (wait > 0) return
      wait = Infinity
      next()
    },
    click: (_, place) => breakThrough(place),
  }
}
