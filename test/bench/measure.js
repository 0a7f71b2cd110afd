import { Random } from '#fracture'

const pixel = new Uint8Array(4)

/** Glass readies its other shaders in its first few frames. */
export const SETTLING_FRAMES = 4

export const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.round((values.length - 1) * share)]
/** The benchmark page sets this, and the case that is running then ends at its next pause. */
export const stopping = { isAsked: false }

export async function pause() {
  await new Promise((resolve) => setTimeout(resolve))
  if (stopping.isAsked) throw new Error('it was stopped')
}

/** Milliseconds from starting a frame to its last pixel, which a one-pixel read waits for. */
export function timeFrame(renderer, draw) {
  const gl = renderer.getContext()
  const start = performance.now()
  draw()
  renderer.setRenderTarget(null)
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel)
  return performance.now() - start
}

/** One frame is too little work to hold a GPU's clock at its full speed. */
const FRAMES_PER_QUERY = 8

/** The same by the GPU's own timer, which leaves out the round trip of the read. */
async function timeOnGpu(renderer, draw, timer) {
  const gl = renderer.getContext()
  const query = gl.createQuery()
  gl.beginQuery(timer.TIME_ELAPSED_EXT, query)
  for (let i = 0; i < FRAMES_PER_QUERY; i++) draw()
  gl.endQuery(timer.TIME_ELAPSED_EXT)
  while (!gl.getQueryParameter(query, gl.QUERY_RESULT_AVAILABLE) && !gl.isContextLost()) await pause()
  const time = gl.getQueryParameter(query, gl.QUERY_RESULT) / 1e6
  gl.deleteQuery(query)
  return time / FRAMES_PER_QUERY
}

/** Runs the timers in a new order each round, so that drift and what ran before fall on all alike. */
export async function interleave(timers, rounds, warmUp = 2) {
  const times = Object.fromEntries(Object.keys(timers).map((name) => [name, []]))
  const random = new Random(1)
  for (let round = -warmUp; round < rounds; round++) {
    const turns = Object.entries(timers).map((entry) => [random.between(0, 1), ...entry])
    for (const [, name, timer] of turns.sort(([a], [b]) => a - b)) {
      const time = await timer(round)
      if (round >= 0) times[name].push(time)
    }
    await pause()
  }
  return times
}

/** What each way of drawing adds to the one named `base`: the median and the 95th percentile, round by round. */
export async function addedTimes(renderer, draws, rounds, gpuTimer) {
  const timers = Object.fromEntries(
    Object.entries(draws).map(([name, draw]) => [
      name,
      () => (gpuTimer ? timeOnGpu(renderer, draw, gpuTimer) : timeFrame(renderer, draw)),
    ]),
  )
  return addedToBase(await interleave(timers, rounds, SETTLING_FRAMES))
}

export const addedToBase = (times) =>
  Object.fromEntries(
    Object.entries(times).map(([name, list]) => [name, summarise(list.map((time, i) => time - times.base[i]))]),
  )

export const summarise = (times) => ({ median: quantile(times, 0.5), slow: quantile(times, 0.95) })

export function rendererName(renderer) {
  const gl = renderer.getContext()
  return gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER)
}

export function timed(work) {
  const start = performance.now()
  work()
  return performance.now() - start
}
