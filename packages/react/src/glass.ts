import { type ThreeElements, useThree } from '@react-three/fiber'
import { createElement, type ReactElement, type Ref, useEffect, useLayoutEffect, useMemo, useRef } from 'react'
import * as glass from 'three-shatter'
import { glassOptions } from 'three-shatter/fracture'
import { useFramesWhile } from './hooks.js'
import { keyOf } from './useCrackNetwork.js'

export type GlassMaterialProps = glass.GlassMaterialOptions & { ref?: Ref<glass.GlassMaterial>; attach?: string }

/** The material of the mesh that it is a child of. Hit it through its ref, or through `event.object.material`. */
export function GlassMaterial({ ref, attach = 'material', ...props }: GlassMaterialProps): ReactElement {
  const material = useMemo(() => new glass.GlassMaterial(props), [])
  const invalidate = useThree((state) => state.invalidate)
  const struck = useRef(new Set<glass.Pane>()).current
  useEffect(() => {
    const wake = ({ pane }: { pane: glass.Pane }) => {
      struck.add(pane)
      invalidate()
    }
    for (const type of ['crack', 'reset'] as const) material.events.addEventListener(type, wake)
    return () => {
      for (const type of ['crack', 'reset'] as const) material.events.removeEventListener(type, wake)
      material.dispose()
    }
  }, [material, struck, invalidate])
  useFramesWhile(
    () => [],
    () => {
      for (const pane of struck) if (!pane.isAnimating) struck.delete(pane)
      return struck.size > 0
    },
  )
  // Fiber would copy a new mosaic into the old one, so it is assigned here.
  const { mosaic, ...rest } = props
  useLayoutEffect(() => {
    material.mosaic = mosaic
    invalidate()
  }, [material, keyOf({ ...mosaic, map: mosaic?.map?.uuid })])
  return createElement('primitive', { ref, object: material, attach, ...rest })
}

export type GlassPaneProps = glass.GlassPaneOptions &
  Omit<ThreeElements['mesh'], 'ref' | 'args' | 'material' | 'geometry'> & { ref?: Ref<glass.GlassPane> }

const PANE_ONLY = [
  'width',
  'height',
  'outline',
  'holes',
  'framed',
  'mosaic',
  'autoUpdate',
  'edgeColor',
  'material',
  'network',
]

/** A ready-made window. It takes a mesh's props too. A change in its shape or its glass gives a new, unbroken pane. */
export function GlassPane(props: GlassPaneProps): ReactElement {
  const tables = { ...glassOptions, ...glass.networkOptions, ...glass.debrisOptions, ...glass.paneBevelOptions }
  const split = (isOption: boolean) =>
    Object.fromEntries(
      Object.entries(props).filter(([name]) => (name in tables || PANE_ONLY.includes(name)) === isOption),
    )
  const options: glass.GlassPaneOptions = split(true)
  const { material, network, mosaic, ...plain } = options
  const pane = useMemo(
    () => new glass.GlassPane(options),
    [material, network, keyOf([plain, { ...mosaic, map: mosaic?.map?.uuid }])],
  )
  useFramesWhile(
    () => [pane.network],
    () => pane.pane.isAnimating,
  )
  useEffect(() => () => pane.dispose(), [pane])
  return createElement('primitive', { ...split(false), object: pane })
}
