// node test/bench/allocation.js: the bytes that a steady frame allocates, by V8's sampling heap profiler.
import { serve, withPage } from '../support/serve.js'

const FRAMES = 200

/** A built-in has no file, and is charged to its caller. */
function bytesOf({ callFrame: { url }, selfSize, children }, isCounted, callerCounts = false) {
  const counts = url ? isCounted(url) : callerCounts
  return children.reduce((sum, child) => sum + bytesOf(child, isCounted, counts), counts ? selfSize : 0)
}

const server = await serve('test')
await withPage(`${server.url}support/blank.html`, async (page) => {
  const draw = (frames) => page.evaluate(`import('/bench/busyFrame.js').then(({ draw }) => draw(${frames}))`)
  await draw(1500)
  const session = await page.context().newCDPSession(page)
  await session.send('HeapProfiler.startSampling', {
    samplingInterval: 64,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  })
  await draw(FRAMES)
  const { head } = (await session.send('HeapProfiler.stopSampling')).profile
  const perFrame = (pattern) => (bytesOf(head, (url) => pattern.test(url)) / FRAMES / 1024).toFixed(1)
  console.log(`KB a frame: ${perFrame(/packages/)} in three-shatter, ${perFrame(/node_modules/)} in its hosts`)
}).finally(server.close)
