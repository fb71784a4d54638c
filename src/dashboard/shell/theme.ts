import { Store } from '../data/store.js'

const SAVED_AS = 'guild.theme'

/** The chosen theme: `light`, `dark` or `system`. */
export const theme = new Store(localStorage.getItem(SAVED_AS) ?? 'system')

export function applyTheme(): void {
  document.documentElement.dataset.theme = theme.get()
}

export function setTheme(chosen: string): void {
  localStorage.setItem(SAVED_AS, chosen)
  theme.set(chosen)
  applyTheme()
}
