import { useFrame, useThree } from '@react-three/fiber'
import { useLayoutEffect } from 'react'
import { GlassWorld } from 'three-shatter'

/** A world is asked once in a frame, however many components have glass in it. */
const asked = new WeakMap<GlassWorld, { readonly time: number; readonly isAnimating: boolean }>()

/** Keeps frames coming under `frameloop="demand"`: from whatever happens to any glass in the scene, until all is still. */
export function useWorldFrames(): void {
  const world = GlassWorld.of(useThree((state) => state.scene))
  const invalidate = useThree((state) => state.invalidate)
  useLayoutEffect(() => {
    const wake = () => invalidate()
    world.clock.onEvent.add(wake)
    world.addEventListener('crack', wake)
    world.addEventListener('reset', wake)
    return () => {
      world.clock.onEvent.delete(wake)
      world.removeEventListener('crack', wake)
      world.removeEventListener('reset', wake)
    }
  }, [world, invalidate])
  useFrame(({ frameloop, clock }) => {
    const last = asked.get(world)
    if (frameloop !== 'demand' || last?.time === clock.elapsedTime) return
    const { isAnimating } = world
    asked.set(world, { time: clock.elapsedTime, isAnimating })
    if (isAnimating || last?.isAnimating) invalidate()
  })
}
