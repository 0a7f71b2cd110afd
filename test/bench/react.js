// What the components cost over the classes, on the main thread.
import { createRoot, extend, flushSync } from '@react-three/fiber'
import { createElement as h } from 'react'
import * as THREE from 'three'
import * as glass from 'three-shatter'
import { ShatterEffect } from 'three-shatter/postprocessing'
import { GlassPane } from 'three-shatter/react'
import { Shatter } from 'three-shatter/react/postprocessing'
import { interleave, summarise, timed } from './measure.js'

export async function react({ renderer }) {
  extend(THREE)
  const { width, height } = renderer.domElement
  const root = createRoot(renderer.domElement)
  await root.configure({ gl: renderer, frameloop: 'never', dpr: 1, size: { width, height, top: 0, left: 0 } })
  root.render(null)
  await new Promise((resolve) => setTimeout(resolve, 50))
  const show = (element) => timed(() => flushSync(() => root.render(element)))
  const hundred = (make) => Array.from({ length: 100 }, (_, key) => make(key))
  const panes = (x) => hundred((key) => h(GlassPane, { key, width: 2, 'position-x': x }))
  const times = await interleave(
    {
      'Mount 100 `<GlassPane>`': () => (show(null), show(panes(0))),
      'Make 100 `GlassPane`, without React': () => timed(() => hundred(() => new glass.GlassPane({ width: 2 }))),
      'Move 100 `<GlassPane>` by a prop': () => (show(panes(0)), show(panes(1))),
      'Mount `<Shatter>`': () => (show(null), show(h(Shatter))),
      'Make a `ShatterEffect`, without React': () => timed(() => new ShatterEffect()),
      'Change a prop of `<Shatter>`': () => (show(h(Shatter, { glow: 0 })), show(h(Shatter, { glow: 1 }))),
    },
    9,
  )
  show(null)
  return Object.entries(times).map(([work, list]) => ({ work, ours: summarise(list) }))
}
