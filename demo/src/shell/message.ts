const box = document.querySelector<HTMLElement>('#message')!
const text = box.querySelector('pre')!
box.querySelector('button')!.addEventListener('click', () => say(''))

/** Shows plain text beside the picture, or with none, hides the box. */
export function say(words: string, isCode = false): void {
  text.textContent = words
  text.className = isCode ? 'code' : ''
  box.hidden = words === ''
}
