import type { ReactNode } from 'react'
import { formatNumber } from '../../language/format.js'
import { translated } from '../../language/language.js'
import { inputProblem } from '../../language/problems.js'
import type { Entries } from '../../ui/entries.js'
import { TextField } from '../../ui/fields.js'

const words = translated({
  en: {
    outside: (label: string, least: string, most: string) =>
      `${label} must be from ${least} to ${most}.`,
  },
  zh: { outside: (label, least, most) => `${label}必须在 ${least} 到 ${most} 之间。` },
})

/**
 * Describes a field for a whole number. The page checks the bounds itself, so that it can name a
 * wrong field by its label.
 */
export interface Bounds {
  name: string
  label: string
  least: number
  most: number
}

interface BoundedFieldProps {
  bounds: Bounds
  value: number
  hint?: string
}

export function BoundedField({ bounds, value, hint }: BoundedFieldProps): ReactNode {
  const { name, label } = bounds
  return (
    <TextField name={name} label={label} hint={hint} inputMode="numeric" defaultValue={value} />
  )
}

export function readBounded(entries: Entries, { name, label, least, most }: Bounds): number {
  const value = entries.whole(name)
  if (value !== undefined && value >= least && value <= most) return value
  throw inputProblem(words.outside(label, formatNumber(least), formatNumber(most)))
}
