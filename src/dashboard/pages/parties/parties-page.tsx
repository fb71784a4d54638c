import type { ReactNode } from 'react'
import { PLACES } from '../../shell/places.js'
import { Page } from '../../ui/page.js'

export function PartiesPage(): ReactNode {
  return <Page title={PLACES.parties.title}>{null}</Page>
}
