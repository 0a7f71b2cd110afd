// Stand-ins for what real GPUs do and a software one does not.

const HALVES = `
float cut(float v) { return unpackHalf2x16(packHalf2x16(vec2(v))).x; }
vec2 cut(vec2 v) { return unpackHalf2x16(packHalf2x16(v)); }
vec3 cut(vec3 v) { return vec3(cut(v.xy), cut(v.z)); }
vec4 cut(vec4 v) { return vec4(cut(v.xy), cut(v.zw)); }
uint cut(uint v) { return v & 65535u; }
int cut(int v) { return v << 16 >> 16; }
bool cut(bool v) { return v; }
`
const OUR_STRUCT = /struct ((?:Crack|Glass|Di[ec]|Shatter)\w*) ?\{([^}]*)\};/g

/** A fragment shader as an Adreno 6xx runs it: whatever goes into one of our structs keeps 16 bits. */
export function withHalfStructs(source) {
  const structs = [...source.matchAll(OUR_STRUCT)].map(([, name, body]) => ({
    name,
    members: [...body.matchAll(/(\w+) (\w+);/g)].map(([, type, member]) => ({ type, member })),
  }))
  if (structs.length === 0) return source
  const members = structs.flatMap(({ members }) => members.map(({ member }) => member)).join('|')
  const assignment = new RegExp(`\\b((?!material)\\w+\\.(?:${members})) ?[-+*]?=(?!=)[^;]*(?=;)`, 'g')
  // A global's first value must be a constant.
  const construction = new RegExp(
    `(?<!^Glass\\w+ glass\\w+=)\\b(${structs.map(({ name }) => name).join('|')})\\(`,
    'gm',
  )
  const start = source.search(OUR_STRUCT)
  const ours = source
    .slice(start)
    .replace(assignment, (all, place) => `${all}, ${place} = cut(${place})`)
    .replace(construction, 'make$1(')
    .replace(OUR_STRUCT, (all, name) => {
      const { members } = structs.find((struct) => struct.name === name)
      const parameters = members.map(({ type, member }) => `${type} ${member}`)
      return `${all} ${name} cut(${name} v) { return v; }
        ${name} make${name}(${parameters}) { return ${name}(${members.map(({ member }) => `cut(${member})`)}); }`
    })
  return source.slice(0, start) + HALVES + ours
}

/** Has a renderer's fragment shaders rewritten from now on. Returns a list that gains each one that was changed. */
export function rewriteFragments(renderer, rewrite) {
  const gl = renderer.getContext()
  const changed = []
  gl.shaderSource = (shader, source) => {
    const isFragment = gl.getShaderParameter(shader, gl.SHADER_TYPE) === gl.FRAGMENT_SHADER
    const result = isFragment ? rewrite(source) : source
    if (result !== source) changed.push(result)
    WebGL2RenderingContext.prototype.shaderSource.call(gl, shader, result)
  }
  return changed
}

/** Gives a context WEBGL_provoking_vertex. Returns a list that gains, for each draw, whether it had flat varyings and its convention. */
export function watchProvoking(renderer) {
  const gl = renderer.getContext()
  const own = WebGL2RenderingContext.prototype
  const draws = []
  let convention = 'last'
  const extension = {
    FIRST_VERTEX_CONVENTION_WEBGL: 'first',
    LAST_VERTEX_CONVENTION_WEBGL: 'last',
    provokingVertexWEBGL: (given) => (convention = given),
  }
  gl.getExtension = (name) => (name === 'WEBGL_provoking_vertex' ? extension : own.getExtension.call(gl, name))
  for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced'])
    gl[name] = (...parameters) => {
      const [shader] = shadersOf.get(gl.getParameter(gl.CURRENT_PROGRAM))
      draws.push({ isFlat: /^flat /m.test(shader), convention })
      own[name].apply(gl, parameters)
    }
  const shadersOf = watchSources(gl)
  return draws
}

/** By each program linked from now on: its vertex and fragment source. */
export function watchSources(gl) {
  const sources = new Map()
  gl.linkProgram = (program) => {
    sources.set(
      program,
      gl.getAttachedShaders(program).map((shader) => gl.getShaderSource(shader)),
    )
    WebGL2RenderingContext.prototype.linkProgram.call(gl, program)
  }
  return sources
}

export function samplersOf(gl, program) {
  const count = gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS)
  const kinds = Object.keys(WebGL2RenderingContext.prototype).filter((name) => /SAMPLER_(2D|3D|CUBE)/.test(name))
  return Array.from({ length: count }, (_, i) => gl.getActiveUniform(program, i))
    .filter(({ type }) => kinds.some((kind) => gl[kind] === type))
    .reduce((sum, { size }) => sum + size, 0)
}

/** The rows that a fragment shader's varyings take, by the packing rules of GLSL ES. */
export function varyingRowsOf(gl, source) {
  const shader = gl.createShader(gl.FRAGMENT_SHADER)
  gl.shaderSource(shader, source)
  gl.compileShader(shader)
  const [, inputs] = /Inputs: (.*)/.exec(gl.getExtension('WEBGL_debug_shaders').getTranslatedShaderSource(shader))
  const counts = [0, 0, 0, 0, 0]
  for (const name of inputs.split(' ').filter((name) => !name.startsWith('gl_'))) {
    const [, width = 1, length = 1] = new RegExp(`(?:vec(\\d)|float) ${name}(?:\\[ *(\\d+) *\\])?;`).exec(source)
    counts[width] += Number(length)
  }
  const rows = counts[4] + counts[3] + Math.ceil(counts[2] / 2)
  return Math.max(rows, Math.ceil(counts.reduce((sum, count, width) => sum + count * width) / 4))
}
