const box = document.querySelector<HTMLElement>('#message')!
box.addEventListener('dblclick', () => say(''))

/** Shows plain text, or with none, hides the box. */
export function say(text: string): void {
  box.textContent = text
  box.hidden = text === ''
}
