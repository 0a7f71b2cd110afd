import { crackLookOptions, debrisOptions, type GlassMaterial, networkOptions, paneBevelOptions } from 'three-shatter'
import { blowOptions, crackStyleOptions, glassOptions } from 'three-shatter/fracture'
import {
  type GlassShockwaveEffect,
  motionOptions,
  shatterBreakageOptions,
  type ShatterEffect,
  shatterLookOptions,
  shatterPresets,
  shockwaveOptions,
} from 'three-shatter/postprocessing'
import type { Controls } from '../shell/Demo.js'

// The folders that several scenes have. Every range and unit comes from the library's own tables.

export const hitControls = (target: object): Controls => ({
  title: 'Hit',
  target,
  options: { kind: blowOptions.kind, strength: blowOptions.strength },
  code: 'material.hit(intersection, …)',
})

export function materialControls(target: GlassMaterial, canChangeGlass = true): Controls[] {
  const code = 'const material = new GlassMaterial(…)'
  const { glass, seed, collapse } = glassOptions
  const finish = { roughness: { default: 0.02, range: [0, 1] }, ior: { default: 1.52, range: [1, 2.3] } } as const
  const breakage = {
    ...(canChangeGlass && { glass }),
    seed,
    collapse,
    ...crackStyleOptions,
    ...networkOptions,
    shardLifetime: debrisOptions.shardLifetime,
  }
  return [
    {
      title: 'Glass look',
      target,
      options: { ...crackLookOptions, ...finish, ...paneBevelOptions },
      colors: ['color', 'edgeColor'],
      code,
    },
    { title: 'Glass breakage', target, options: breakage, code, restarts: true },
  ]
}

export function shatterControls(target: ShatterEffect): Controls[] {
  const code = 'const shatter = new ShatterEffect(…)'
  const options = { ...shatterLookOptions, ...motionOptions }
  return [
    {
      title: 'Screen look',
      target,
      options,
      colors: ['tintColor', 'crackColor'],
      presets: Object.keys(shatterPresets),
      code,
    },
    { title: 'Screen breakage', target, options: shatterBreakageOptions(), code, restarts: true },
  ]
}

export const shockwaveControls = (target: GlassShockwaveEffect): Controls => ({
  title: 'Shockwave',
  target,
  options: { ...shockwaveOptions, ...motionOptions },
  code: 'const wave = new GlassShockwaveEffect(…)',
})
