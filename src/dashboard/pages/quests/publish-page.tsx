import type { ReactNode } from 'react'
import { PLACES } from '../../shell/places.js'
import { Page } from '../../ui/page.js'

export function PublishPage(): ReactNode {
  return <Page title={PLACES.quests.title}>{null}</Page>
}
