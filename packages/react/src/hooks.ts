import { useFrame, useThree } from '@react-three/fiber'
import { useLayoutEffect, useRef } from 'react'
import type { Timeline } from 'three-shatter'

/** Sets each prop that has changed as a property of an object, and sets one that has been taken away to `undefined`. */
export function useProperties(target: object, props: object): void {
  const applied = useRef<{ target: object; props: Record<string, unknown> }>(null)
  const invalidate = useThree((state) => state.invalidate)
  useLayoutEffect(() => {
    const [before, now] = [
      applied.current?.target === target ? applied.current.props : {},
      props as Record<string, unknown>,
    ]
    for (const name of Object.keys({ ...before, ...now })) {
      if (before[name] !== now[name] && Reflect.set(target, name, now[name])) invalidate()
    }
    applied.current = { target, props: now }
  })
}

/** Keeps frames coming under `frameloop="demand"`: from anything that starts on some clocks, until all is still. */
export function useFramesWhile(timed: () => readonly (Timeline | null)[], isAnimating: () => boolean): void {
  const invalidate = useThree((state) => state.invalidate)
  const wasAnimating = useRef(false)
  useLayoutEffect(() => {
    const wake = () => invalidate()
    const clocks = timed().flatMap((owner) => owner?.clock ?? [])
    for (const { onEvent } of clocks) onEvent.add(wake)
    return () => clocks.forEach(({ onEvent }) => onEvent.delete(wake))
  })
  useFrame(() => {
    if (isAnimating() || wasAnimating.current) invalidate()
    wasAnimating.current = isAnimating()
  })
}
