import type { ReactNode } from 'react'
import { PLACES } from '../../shell/places.js'
import { Page } from '../../ui/page.js'

export function ModerationPage(): ReactNode {
  return <Page title={PLACES.moderation.title}>{null}</Page>
}
