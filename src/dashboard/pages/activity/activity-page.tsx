import type { ReactNode } from 'react'
import { PLACES } from '../../shell/places.js'
import { Page } from '../../ui/page.js'

export function ActivityPage(): ReactNode {
  return <Page title={PLACES.activity.title}>{null}</Page>
}
