import { Vector2 } from 'three'
import { fallOptions, ShatterEffect } from 'three-shatter/postprocessing'
import { shatterControls } from '../props/controls.js'
import { courtyard } from '../props/courtyard.js'
import { place } from '../props/places.js'
import type { CreateDemo } from '../shell/Demo.js'

export const transition: CreateDemo = async ({ watch }) => {
  const { scene, view } = await courtyard('city')
  const skies = [scene.environment, (await place('square')).environment, (await place('dawn')).environment]
  const shatter = new ShatterEffect()
  const fall = { duration: 1.6, picture: 'frozen' as const, reveal: 'scene' }
  const reveal = { default: 'scene', choices: ['scene', 'black', 'white'] }
  watch(shatter)

  const changeLevel = () => {
    // The shards carry the last frame, so the level can change at once.
    void shatter.shatter(fall)
    skies.push(skies.shift()!)
    scene.background = scene.environment = skies[0]
  }
  return {
    hint: 'Click to break through to the next level. Drag the time slider to scrub the fall.',
    scene,
    view,
    effects: [shatter],
    controls: [
      { title: 'Fall', target: fall, options: { ...fallOptions, reveal }, code: 'await shatter.shatter(…)' },
      ...shatterControls(shatter),
    ],
    actions: { Shatter: changeLevel, Reverse: () => shatter.transition?.reverse() },
    start() {
      shatter.reset()
      shatter.hit(new Vector2(0.45, 0.55))
    },
    click(event) {
      if (shatter.isCracked && !shatter.transition?.isPlaying) changeLevel()
      else shatter.hit(event)
    },
  }
}
