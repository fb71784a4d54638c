import type { ReactNode } from 'react'
import { Store, useStore } from '../data/store.js'
import { formatMoment, formatSince, TICK_MS } from '../language/format.js'

const clock = new Store(Date.now())
setInterval(() => clock.set(Date.now()), TICK_MS)

/** Such as "5 min. ago" or "in 2 days", with the exact time as its tooltip. */
export function Time({ value }: { value: string }): ReactNode {
  const now = useStore(clock)
  return (
    <time dateTime={value} title={formatMoment(value)} className="code">
      {formatSince(value, now)}
    </time>
  )
}
