import { X } from 'lucide-react'
import type { ReactNode } from 'react'
import { Store, useStore } from '../data/store.js'
import { translated } from '../language/language.js'
import styles from './controls.module.css'

const SHOWN_FOR_MS = 5000

const words = translated({ en: { dismiss: 'Dismiss' }, zh: { dismiss: '关闭' } })

const current = new Store<{ text: string; isProblem: boolean } | null>(null)

/** Shows a short message. A problem stays until it is dismissed, or the next act ends. */
export function toast(text: string, { isProblem = false } = {}): void {
  const shown = { text, isProblem }
  current.set(shown)
  if (isProblem) return
  setTimeout(() => {
    if (current.get() === shown) dismissToast()
  }, SHOWN_FOR_MS)
}

export function dismissToast(): void {
  current.set(null)
}

export function Toasts(): ReactNode {
  const shown = useStore(current)
  return (
    <output className={styles.toasts}>
      {shown && (
        <span className={shown.isProblem ? styles.problemToast : styles.toast}>
          <span className="grow">{shown.text}</span>
          <button
            type="button"
            aria-label={words.dismiss}
            onClick={dismissToast}
            className={`${styles.button} ${styles.quiet}`}
          >
            <X />
          </button>
        </span>
      )}
    </output>
  )
}
