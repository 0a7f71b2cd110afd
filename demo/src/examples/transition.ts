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
  const breakThrough = (place: Vector2) => {
    if (screen.transition?.isPlaying) return
    screen.hit(place)
    void screen.shatter(options.fall)
    // The shards carry the last frame, so the level can change at once.
    loadLevel(level + 1)
  }
  const goBack = async () => {
    const { transition } = screen
    if (!transition || transition.progress === 0) return
    const before = level - 1
    await transition.reverse()
    if (transition === screen.transition) loadLevel(before)
  }
  let wait = Infinity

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
      wait = 0.6
    },
    update(seconds) {
      wait -= seconds
      if (wait > 0) return
      wait = Infinity
      breakThrough(new Vector2(0.6, 0.4))
    },
    click: (_, place) => breakThrough(place),
  }
}
