import { type ReactNode, useEffect, useState } from 'react'
import { translated } from '../../language/language.js'

const words = translated({
  en: { left: (time: string) => `${time} left`, halted: 'clock halted' },
  zh: { left: (time) => `剩余 ${time}`, halted: '计时已暂停' },
})

function asClock(seconds: number): string {
  const twoDigits = (value: number): string => String(value).padStart(2, '0')
  const hours = Math.floor(seconds / 3600)
  const minutes = Math.floor(seconds / 60) % 60
  const lead = hours > 0 ? `${hours}:${twoDigits(minutes)}` : minutes
  return `${lead}:${twoDigits(seconds % 60)}`
}

/** Counts down to a time. There is none while the room is stopped. */
export function TimeLeft({ until }: { until?: string | null }): ReactNode {
  const [now, setNow] = useState(Date.now)
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000)
    return () => clearInterval(timer)
  }, [])

  const seconds = Math.max(0, Math.floor((Date.parse(until ?? '') - now) / 1000))
  return (
    <span role="timer" className="code">
      {until ? words.left(asClock(seconds)) : words.halted}
    </span>
  )
}
