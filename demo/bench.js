// The cases of `pnpm bench`, on the visitor's GPU. `?only=screen&size=640x360` narrows the run.
import { runBenchmarks } from '../test/bench/cases.js'
import { tableOf } from '../test/bench/report.js'

const [button, progress, status, table] = ['button', 'progress', '[role=status]', 'table'].map((selector) =>
  document.querySelector(selector),
)

button.addEventListener('click', async () => {
  const query = new URLSearchParams(location.search)
  const [width, height] = (/^\d{2,4}x\d{2,4}$/.exec(query.get('size'))?.[0] ?? '1280x720').split('x').map(Number)
  button.disabled = true
  const { renderer, timing, rows } = await runBenchmarks(
    { only: query.getAll('only'), width, height, timerQueries: true },
    (share, name) => {
      progress.value = share
      status.textContent = `Timing ${name}…`
    },
  )
  table.replaceChildren()
  for (const cells of tableOf(rows)) {
    const row = table.insertRow()
    for (const text of cells) row.insertCell().textContent = text
  }
  progress.value = 1
  status.textContent = `${renderer}, ${width}×${height}, ${timing}`
  button.disabled = false
})
