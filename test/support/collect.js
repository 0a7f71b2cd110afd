/** How many of some weak references are still alive after the garbage has been collected. */
export async function survivors(references) {
  for (let round = 0; round < 4; round++) {
    // A weak reference holds its target until the task that made or read it is over.
    await new Promise((resolve) => setTimeout(resolve))
    await globalThis.gc({ type: 'major', execution: 'async' })
  }
  return references.filter((reference) => reference.deref()).length
}
