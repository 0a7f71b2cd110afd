const box = document.querySelector<HTMLElement>('#message')!
const [words, code] = [box.querySelector('p')!, box.querySelector('pre')!]
box.querySelector('button')!.addEventListener('click', () => say(''))

/** In milliseconds. */
const TIP_LASTS = 4000
let timer = 0

/** Shows plain text over the picture, with any code under it. With none, it hides the box. */
export function say(text: string, listing = ''): void {
  clearTimeout(timer)
  words.textContent = text
  code.textContent = listing
  code.hidden = listing === ''
  box.hidden = text === ''
}

/** The same, for a few seconds. */
export function tip(text: string): void {
  say(text)
  timer = window.setTimeout(() => say(''), TIP_LASTS)
}

export async function copy(listing: string): Promise<void> {
  say('Select this to copy it.', listing)
  // A page that is not secure has no clipboard, and a browser may refuse it.
  await navigator.clipboard?.writeText(listing).then(
    () => say('Copied.', listing),
    () => {},
  )
}
