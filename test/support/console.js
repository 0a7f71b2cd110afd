import { onTestFinished, vi } from 'vitest'

/** Silences one method of the console for a test. Returns the list that its lines go to. */
export function spyOnConsole(method) {
  const lines = []
  const spy = vi.spyOn(console, method).mockImplementation((...words) => lines.push(words.join(' ')))
  onTestFinished(() => spy.mockRestore())
  return lines
}
