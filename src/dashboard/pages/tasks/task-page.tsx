import type { ReactNode } from 'react'
import { PLACES } from '../../shell/places.js'
import { Page } from '../../ui/page.js'

export function TaskPage({ id }: { id: string }): ReactNode {
  return <Page title={PLACES.quests.title}>{id}</Page>
}
