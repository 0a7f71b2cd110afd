import { useThree } from '@react-three/fiber'
import { EffectComposerContext } from '@react-three/postprocessing'
import {
  type ContextType,
  createElement,
  type ReactElement,
  type Ref,
  use,
  useEffect,
  useLayoutEffect,
  useMemo,
} from 'react'
import {
  GlassShapeEffect,
  type GlassShapeEffectOptions,
  GlassShockwaveEffect,
  type GlassShockwaveOptions,
  shapePresets,
  ShatterEffect,
  type ShatterOptions,
  shatterPresets,
  StainedGlassEffect,
  type StainedGlassOptions,
} from 'three-shatter/postprocessing'
import { useFramesWhile, useProperties } from './hooks.js'

type GlassEffect = ShatterEffect | GlassShockwaveEffect | StainedGlassEffect | GlassShapeEffect

/**
 * An effect as a child of EffectComposer. Props are set on the live effect; a change in one of `fixed`, which only
 * its constructor takes, makes a new one. A prop that is taken away goes back to its value in `preset`.
 */
function useEffectElement<Instance extends GlassEffect, Options extends object>(
  Effect: new (options: Options) => Instance,
  { ref, ...props }: Options & { ref?: Ref<Instance> },
  fixed: readonly (keyof Options)[],
  preset?: object,
): ReactElement {
  const composer = use(EffectComposerContext) as ContextType<typeof EffectComposerContext> | null
  const camera = useThree((state) => composer?.camera ?? state.camera)
  const given = Object.entries(props).filter(([, value]) => value !== undefined)
  const options = { camera, ...preset, ...Object.fromEntries(given) } as Options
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
  // The composer looks for new effects only when it renders, which a change inside one of its children does not make it do.
  const rebuild = composer?.requestRebuild
  useLayoutEffect(() => (rebuild?.(), rebuild), [effect, rebuild])
  useEffect(() => () => effect.dispose(), [effect])
  return createElement('primitive', { ref, object: effect })
}

/** A `ShatterEffect`, for an `<EffectComposer>`. Its props are the options, and its ref is the effect. */
export function Shatter(props: ShatterOptions & { ref?: Ref<ShatterEffect> }): ReactElement {
  const preset = props.preset && shatterPresets[props.preset]
  return useEffectElement<ShatterEffect, ShatterOptions>(ShatterEffect, props, ['network', 'preset'], preset)
}

/** A `GlassShockwaveEffect`, for an `<EffectComposer>`. Its props are the options, and its ref is the effect. */
export function GlassShockwave(props: GlassShockwaveOptions & { ref?: Ref<GlassShockwaveEffect> }): ReactElement {
  return useEffectElement<GlassShockwaveEffect, GlassShockwaveOptions>(GlassShockwaveEffect, props, [
    'network',
    'depthAware',
  ])
}

/** A `StainedGlassEffect`, for an `<EffectComposer>`. Its props are the options, and its ref is the effect. */
export function StainedGlass(props: StainedGlassOptions & { ref?: Ref<StainedGlassEffect> }): ReactElement {
  return useEffectElement<StainedGlassEffect, StainedGlassOptions>(StainedGlassEffect, props, ['network'])
}

/** One shape. Use several components for several shapes. */
export function GlassShape(
  props: Omit<GlassShapeEffectOptions, 'shapes'> & { ref?: Ref<GlassShapeEffect> },
): ReactElement {
  const preset = props.preset && shapePresets[props.preset]
  return useEffectElement<GlassShapeEffect, GlassShapeEffectOptions>(GlassShapeEffect, props, ['preset'], preset)
}
