import type { ReactNode } from 'react'
import { PLACES } from '../../shell/places.js'
import { Page } from '../../ui/page.js'

export function DelegationsPage(): ReactNode {
  return <Page title={PLACES.delegations.title}>{null}</Page>
}
