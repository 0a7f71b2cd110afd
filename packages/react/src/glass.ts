import { type ThreeElements, useThree } from '@react-three/fiber'
import { createElement, type ReactElement, type Ref, useEffect, useLayoutEffect, useMemo } from 'react'
import * as glass from 'three-shatter'
import { glassOptions } from '#fracture'
import { useFramesWhile, useProperties } from './hooks.js'
import { keyOf } from './useCrackNetwork.js'
import { useWorldFrames } from './useWorldFrames.js'

export type GlassMaterialProps = glass.GlassMaterialOptions & { ref?: Ref<glass.GlassMaterial>; attach?: string }

/** The material of the mesh that it is a child of. Hit it through its ref, or through `event.object.material`. */
export function GlassMaterial({ ref, attach = 'material', ...props }: GlassMaterialProps): ReactElement {
  const material = useMemo(() => new glass.GlassMaterial(props), [])
  useEffect(() => () => material.dispose(), [material])
  useWorldFrames()
  const { mosaic, ...rest } = props
  useMosaic(material, mosaic)
  return createElement('primitive', { ref, object: material, attach, ...rest })
}

export type GlassPaneProps = glass.GlassPaneOptions &
  Omit<ThreeElements['mesh'], 'ref' | 'args' | 'material' | 'geometry'> & { ref?: Ref<glass.GlassPane> }

/** The options that decide a pane's shape and how it breaks; those that its own material holds; and the others. */
const FIXED = ['width', 'height', 'outline', 'holes', 'framed', 'damage', ...Object.keys(glassOptions)]
const LOOK = ['edgeColor', ...Object.keys({ ...glass.paneBevelOptions, ...glass.crackLookOptions })]
const OWN_MATERIAL = ['mosaic', ...LOOK]
const OTHERS = ['material', 'network', 'mosaic', 'autoUpdate', 'growthSpeed', 'floor', 'shardLifetime', 'hitPoints']

/** A ready-made window. It takes a mesh's props too. A change in its shape or its glass gives a new, unbroken pane. */
export function GlassPane(props: GlassPaneProps): ReactElement {
  const pick = (isWanted: (name: string) => boolean) =>
    Object.fromEntries(Object.entries(props).filter(([name]) => isWanted(name)))
  const isOption = (name: string) => [FIXED, LOOK, OTHERS].some((names) => names.includes(name))
  const { material, network, mosaic, autoUpdate, growthSpeed, floor, shardLifetime, hitPoints } = props
  const pane = useMemo(
    () => new glass.GlassPane(pick((name) => isOption(name) && !(material && OWN_MATERIAL.includes(name)))),
    [material, network, keyOf(FIXED.map((name) => props[name as keyof GlassPaneProps]))],
  )
  useProperties(pane.material, material ? {} : pick((name) => LOOK.includes(name)))
  useProperties(pane.network, network ? {} : { autoUpdate: autoUpdate ?? true })
  useMosaic(material ? null : pane.material, mosaic ?? network?.fracture.options.mosaic)
  useLayoutEffect(
    () =>
      void glass.makeBreakable(pane, {
        growthSpeed: growthSpeed ?? network?.growthSpeed,
        floor,
        shardLifetime,
        hitPoints,
      }),
    [pane, growthSpeed, floor, shardLifetime, hitPoints],
  )
  useWorldFrames()
  // Its clock may be its own.
  useFramesWhile(
    () => [pane.network],
    () => pane.pane.isAnimating,
  )
  useEffect(() => () => pane.dispose(), [pane])
  // The rest are the mesh's props, or else those of the pane's own material, such as `color`.
  const pierce = (name: string) => (!material && name in pane.material && !(name in pane) ? `material-${name}` : name)
  const rest = Object.entries(pick((name) => !isOption(name))).map(([name, value]) => [pierce(name), value] as const)
  return createElement('primitive', { ...Object.fromEntries(rest), object: pane })
}

/** Fiber would copy a new mosaic into the old one, so it is assigned here. */
function useMosaic(material: glass.GlassMaterial | null, mosaic: glass.MosaicOptions | null | undefined): void {
  const invalidate = useThree((state) => state.invalidate)
  useLayoutEffect(() => {
    if (material) material.mosaic = mosaic
    invalidate()
  }, [material, keyOf(mosaic && { ...mosaic, map: mosaic.map?.uuid })])
}
