import type { ReactNode } from 'react'
import { PLACES } from '../../shell/places.js'
import { Page } from '../../ui/page.js'

export function HomePage(): ReactNode {
  return <Page title={PLACES.home.title}>{null}</Page>
}
