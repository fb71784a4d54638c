import type { ReactNode } from 'react'
import { Store, useStore } from '../data/store.js'
import { formatDeadline, formatMoment, formatSince, TICK_MS } from '../language/format.js'

const clock = new Store(Date.now())
setInterval(() => clock.set(Date.now()), TICK_MS)

/** The present time, which moves on every half minute. */
export function useNow(): number {
  return useStore(clock)
}

/** When something happened, such as "5 min ago" or "yesterday", with the exact time as its tooltip. */
export function Time({ value }: { value: string }): ReactNode {
  const now = useNow()
  return (
    <time dateTime={value} title={formatMoment(value)} className="code">
      {formatSince(value, now)}
    </time>
  )
}

/** When something is due or ends. A phone has no tooltips, so the exact time is written out. */
export function Deadline({ value }: { value: string }): ReactNode {
  const now = useNow()
  return (
    <time dateTime={value} className="code wraps">
      {formatDeadline(value, now)}
    </time>
  )
}
