import { type ThreeElements, useThree } from '@react-three/fiber'
import { createElement, type ReactElement, type Ref, useImperativeHandle, useLayoutEffect, useRef } from 'react'
import type { Group, Object3D } from 'three'
import { type BreakableOptions, type Breakables, makeBreakable } from 'three-shatter'
import { pick } from '#fracture'
import { paneOptionTable } from '#glass'
import { keyOf } from './useCrackNetwork.js'
import { useWorldFrames } from './useWorldFrames.js'

export type BreakableProps = Omit<BreakableOptions, 'materialIndex'> &
  Omit<ThreeElements['group'], 'ref' | 'args'> & {
    ref?: Ref<Group>
    /** Is called with what `makeBreakable` returns, and again whenever more has been added. */
    onFound?: (panes: Breakables) => void
  }

/** A group whose glass breaks, with whatever is added to it later. Its props are a group's, and the options of `makeBreakable`. */
export function Breakable({ ref, onFound, ...props }: BreakableProps): ReactElement {
  const group = useRef<Group>(null)
  const invalidate = useThree((state) => state.invalidate)
  const options = pick<BreakableOptions>(props, paneOptionTable(), ['framed', 'filter', 'triangles'])
  const latest = useRef({ options, onFound })
  useImperativeHandle(ref, () => group.current!, [])
  useWorldFrames()

  useLayoutEffect(() => {
    // A prop that has been taken away is given as undefined, which clears it.
    const cleared = Object.fromEntries(Object.keys(latest.current.options).map((name) => [name, undefined]))
    latest.current = { options: { ...cleared, ...options }, onFound }
  })
  useLayoutEffect(
    () =>
      watchTree(group.current!, () => {
        const panes = makeBreakable(group.current!, latest.current.options)
        latest.current.onFound?.(panes)
        invalidate()
      }),
    [keyOf(options)],
  )
  const rest = Object.entries(props).filter(([name]) => !(name in options))
  return createElement('group', { ...Object.fromEntries(rest), ref: group })
}

/** Calls back now, and after each batch of objects that is added under a root. Returns a function that stops it. */
function watchTree(root: Object3D, onChange: () => void): () => void {
  let [isWatching, isDue] = [true, false]
  const onAdded = () => {
    if (!isDue) queueMicrotask(look)
    isDue = true
  }
  const look = () => {
    isDue = false
    if (!isWatching) return
    root.traverse((object) => object.addEventListener('childadded', onAdded))
    onChange()
  }
  look()
  return () => {
    isWatching = false
    root.traverse((object) => object.removeEventListener('childadded', onAdded))
  }
}
