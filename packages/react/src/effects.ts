import { useThree } from '@react-three/fiber'
import { createElement, type ReactElement, type Ref, useEffect, useMemo } from 'react'
import {
  GlassShapeEffect,
  type GlassShapeEffectOptions,
  GlassShockwaveEffect,
  type GlassShockwaveOptions,
  ShatterEffect,
  type ShatterOptions,
  StainedGlassEffect,
  type StainedGlassOptions,
} from 'three-shatter/postprocessing'
import { useFramesWhile, useProperties } from './hooks.js'

type GlassEffect = ShatterEffect | GlassShockwaveEffect | StainedGlassEffect | GlassShapeEffect

/**
 * An effect as a child of EffectComposer. Props are set on the live effect; a change in one of `fixed`, which only
 * its constructor takes, makes a new one.
 */
function useEffectElement<Instance extends GlassEffect, Options extends object>(
  Effect: new (options: Options) => Instance,
  { ref, ...props }: Options & { ref?: Ref<Instance> },
  fixed: readonly (keyof Options)[],
): ReactElement {
  const camera = useThree((state) => state.camera)
  const options = { camera, ...props } as Options
  const effect = useMemo(
    () => new Effect(options),
    fixed.map((name) => options[name]),
  )
  useProperties(
    effect,
    Object.fromEntries(Object.entries(options).filter(([name]) => !fixed.includes(name as keyof Options))),
  )
  useFramesWhile(
    () => ('shapes' in effect ? effect.shapes.map(({ network }) => network) : [effect.network]),
    () => effect.isAnimating,
  )
  useEffect(() => () => effect.dispose(), [effect])
  return createElement('primitive', { ref, object: effect })
}

export function Shatter(props: ShatterOptions & { ref?: Ref<ShatterEffect> }): ReactElement {
  return useEffectElement<ShatterEffect, ShatterOptions>(ShatterEffect, props, ['network', 'preset'])
}

export function GlassShockwave(props: GlassShockwaveOptions & { ref?: Ref<GlassShockwaveEffect> }): ReactElement {
  return useEffectElement<GlassShockwaveEffect, GlassShockwaveOptions>(GlassShockwaveEffect, props, [
    'network',
    'depthAware',
  ])
}

export function StainedGlass(props: StainedGlassOptions & { ref?: Ref<StainedGlassEffect> }): ReactElement {
  return useEffectElement<StainedGlassEffect, StainedGlassOptions>(StainedGlassEffect, props, ['network'])
}

/** One shape. Use several components for several shapes. */
export function GlassShape(
  props: Omit<GlassShapeEffectOptions, 'shapes'> & { ref?: Ref<GlassShapeEffect> },
): ReactElement {
  return useEffectElement<GlassShapeEffect, GlassShapeEffectOptions>(GlassShapeEffect, props, ['preset'])
}
