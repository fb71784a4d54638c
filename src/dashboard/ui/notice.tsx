import type { ReactNode } from 'react'
import styles from './tones.module.css'

export type Tone = 'neutral' | 'accent' | 'good' | 'warn' | 'bad' | 'info'

interface Toned {
  tone?: Tone
  children: ReactNode
}

export function Notice({ tone = 'neutral', children }: Toned): ReactNode {
  return (
    <div role={tone === 'bad' ? 'alert' : undefined} className={`${styles.notice} ${styles[tone]}`}>
      {children}
    </div>
  )
}

export function Badge({ tone = 'neutral', children }: Toned): ReactNode {
  return <span className={`${styles.badge} ${styles[tone]}`}>{children}</span>
}
