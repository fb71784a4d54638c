import type { ReactNode } from 'react'
import { translated } from '../../language/language.js'
import { inputProblem } from '../../language/problems.js'
import type { Entries } from '../../ui/entries.js'
import { TextField } from '../../ui/fields.js'

const words = translated({
  en: { days: 'Days it lasts', range: (most: number) => `It can last from 1 to ${most} days.` },
  zh: { days: '有效天数', range: (most) => `有效期应在 1 到 ${most} 天之间。` },
})

export function DaysField({
  usual,
  label = words.days,
}: {
  usual: number
  label?: string
}): ReactNode {
  return <TextField name="days" label={label} inputMode="numeric" defaultValue={usual} />
}

export function readDays(entries: Entries, most: number): number {
  const days = entries.whole('days')
  if (!days || days > most) throw inputProblem(words.range(most))
  return days
}
