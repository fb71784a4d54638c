import type { ReactNode } from 'react'
import { PLACES } from '../../shell/places.js'
import { Page } from '../../ui/page.js'

export function PartyPage({ id }: { id: string }): ReactNode {
  return <Page title={PLACES.parties.title}>{id}</Page>
}
