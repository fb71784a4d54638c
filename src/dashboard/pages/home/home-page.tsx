import type { ReactNode } from 'react'
import { useViewer } from '../../data/session.js'
import { PLACES } from '../../shell/places.js'
import { Page } from '../../ui/page.js'
import { LastNight } from '../usage/usage-lines.js'
import { NeedsYou } from './needs-you.js'
import { Overview } from './overview.js'

export function HomePage(): ReactNode {
  const viewer = useViewer()
  return (
    <Page title={PLACES.home.title} layout={viewer ? 'reading' : 'wide'}>
      {viewer && <NeedsYou viewer={viewer} />}
      {viewer && <LastNight />}
      <Overview />
    </Page>
  )
}
