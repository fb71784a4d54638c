import type { ReactNode } from 'react'
import { PLACES } from '../../shell/places.js'
import { Page } from '../../ui/page.js'

export function AccountPage(): ReactNode {
  return <Page title={PLACES.account.title}>{null}</Page>
}
