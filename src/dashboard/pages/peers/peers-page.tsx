import type { ReactNode } from 'react'
import { useChoice } from '../../data/address.js'
import { useViewer } from '../../data/session.js'
import { translated } from '../../language/language.js'
import { PLACES } from '../../shell/places.js'
import { Page, Tabs } from '../../ui/page.js'
import { GuestList } from './guest-list.js'
import { AddPeer, PeerList } from './peer-list.js'
import { Search } from './search.js'

const words = translated({
  en: { views: 'Views of the peers', overview: 'Peers and guests', search: 'Search' },
  zh: { views: '友邻协会视图', overview: '协会与访客', search: '搜索' },
})

export function PeersPage(): ReactNode {
  const viewer = useViewer()
  const [view] = useChoice('view', ['search'])
  const { href, title } = PLACES.peers
  const tabs = [
    { href, title: words.overview, isCurrent: !view },
    { href: `${href}?view=search`, title: words.search, isCurrent: view === 'search' },
  ]
  return (
    <Page title={title} actions={viewer?.isModerator && <AddPeer />}>
      <Tabs label={words.views} tabs={tabs} />
      {view === 'search' ? (
        <Search />
      ) : (
        <>
          <PeerList />
          <GuestList />
        </>
      )}
    </Page>
  )
}
