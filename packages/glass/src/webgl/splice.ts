/** GLSL to put before or after the `#include` of each named chunk. */
export interface Splices {
  before?: Record<string, string>
  after?: Record<string, string>
}

/** Adds to one of three's shaders. A chunk that is not there is an error, where `replace` alone would say nothing. */
export function splice(shader: string, { before = {}, after = {} }: Splices): string {
  for (const chunk of new Set([...Object.keys(before), ...Object.keys(after)])) {
    const line = `#include <${chunk}>`
    if (!shader.includes(line))
      throw new Error(`three-shatter: the shader has no ${line}; this release of three, or another hook, removed it`)
    shader = shader.replace(line, () => `${before[chunk] ?? ''}\n${line}\n${after[chunk] ?? ''}`)
  }
  return shader
}
