import type { ReactNode } from 'react'
import { PLACES } from '../../shell/places.js'
import { Page } from '../../ui/page.js'

export function RosterPage(): ReactNode {
  return <Page title={PLACES.roster.title}>{null}</Page>
}
