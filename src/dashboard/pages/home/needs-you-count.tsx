import type { ReactNode } from 'react'

export function NeedsYouCount(): ReactNode {
  return null
}
