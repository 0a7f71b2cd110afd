import type { WebGLRenderer } from 'three'
import { WebGLDevice } from './WebGLDevice.js'
import type { Device } from './Device.js'

/** By renderer. The entry for WebGPURenderer puts its own in. */
export const devices = new WeakMap<object, Device>()

export const wrongEntry = (): Error =>
  new Error("three-shatter: with a WebGPURenderer, import 'three-shatter/webgpu', and take screen effects from there")

export function deviceOf(renderer: WebGLRenderer): Device {
  if (devices.has(renderer)) return devices.get(renderer)!
  if ('isWebGPURenderer' in renderer) throw wrongEntry()
  return devices.set(renderer, new WebGLDevice(renderer)).get(renderer)!
}
