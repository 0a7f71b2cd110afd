// The cases of `pnpm bench`, on the visitor's GPU. `?only=screen&size=640x360` narrows the run.
import { caseNames, runBenchmarks, titleOf } from '../test/bench/cases.js'
import { stopping } from '../test/bench/measure.js'
import { tableOf } from '../test/bench/report.js'

const [button, progress, status, table] = ['button', 'progress', '[role=status]', 'table'].map((selector) =>
  document.querySelector(selector),
)

/** What stands between backticks is shown as code. */
function addRow(cells) {
  const row = table.insertRow()
  const nodeOf = (text, i) => (i % 2 ? Object.assign(document.createElement('code'), { textContent: text }) : text)
  for (const text of cells) row.insertCell().append(...text.split('`').map(nodeOf))
}

async function run() {
  const query = new URLSearchParams(location.search)
  const [width, height] = (/^\d{2,4}x\d{2,4}$/.exec(query.get('size'))?.[0] ?? '1280x720').split('x').map(Number)
  const names = caseNames().filter((name) => !query.has('only') || query.getAll('only').includes(name))
  let summary = 'There is no such case.'
  table.replaceChildren()
  addRow(tableOf([])[0])
  for (const [i, name] of names.entries()) {
    progress.value = i / names.length
    status.textContent = `Timing ${titleOf(name)}…`
    try {
      const { renderer, timing, rows } = await runBenchmarks({ only: [name], width, height, timerQueries: true })
      tableOf(rows).slice(1).forEach(addRow)
      summary = `${renderer}, ${width}×${height}, ${timing}`
    } catch (error) {
      if (stopping.isAsked) return 'Stopped.'
      addRow([`Could not time ${titleOf(name)}: ${error.message}`])
    }
  }
  progress.value = 1
  return summary
}

button.addEventListener('click', async () => {
  stopping.isAsked = button.textContent === 'Stop'
  if (stopping.isAsked) return
  button.textContent = 'Stop'
  status.textContent = await run()
  button.textContent = 'Run'
})
