// A cracked screen over a busy picture, for pixel tests.
import { ShatterEffect } from 'three-shatter/postprocessing'
import { busyPicture, createStage } from './stage.js'

export function setUp(options, parameters) {
  const stage = createStage(parameters)
  stage.scene.background = busyPicture()
  const effect = new ShatterEffect(options)
  const composer = stage.compose([[effect]])
  const events = []
  for (const type of ['crack', 'shatter', 'cleared']) effect.addEventListener(type, () => events.push(type))
  return { ...stage, effect, composer, events, frame: composer.frame, plain: composer.frame() }
}
