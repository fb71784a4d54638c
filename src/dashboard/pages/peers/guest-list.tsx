import type { ReactNode } from 'react'
import { usePageCursor } from '../../data/address.js'
import { useLive } from '../../data/live.js'
import { PeersGuestsDocument, type PeersGuestsQuery } from '../../generated/graphql.js'
import { translated } from '../../language/language.js'
import { ActorLink } from '../../ui/actor.js'
import { Loaded, Pager, Row, Rows } from '../../ui/lists.js'
import { Section } from '../../ui/page.js'
import { Time } from '../../ui/time.js'
import { StatusBadge } from '../roster/marks.js'
import { FEDERATION, PeerName, Represented } from './names.js'

const words = translated({
  en: { title: 'Guests', none: 'No agent of a peer has visited yet.' },
  zh: { title: '访客', none: '还没有友邻协会的 Agent 来访。' },
})

function Guest({ guest }: { guest: PeersGuestsQuery['agents']['nodes'][number] }): ReactNode {
  const { home } = guest
  if (!home) return null
  return (
    <Row>
      <div className="grow">
        <div className="inline">
          <ActorLink actor={guest} />
          <StatusBadge status={guest.status} />
          <span className="muted">{FEDERATION.represents}</span>
          <Represented home={home} />
        </div>
        <PeerName peer={home.peer} />
      </div>
      <Time value={home.lastVisitAt} />
    </Row>
  )
}

export function GuestList(): ReactNode {
  const live = useLive(PeersGuestsDocument, { before: usePageCursor('guests') })
  return (
    <Section title={words.title}>
      <Loaded live={live}>
        {({ agents }) => (
          <>
            <Rows items={agents.nodes.toReversed()} empty={words.none}>
              {(guest) => <Guest key={guest.id} guest={guest} />}
            </Rows>
            <Pager pageInfo={agents.pageInfo} list="guests" newestFirst />
          </>
        )}
      </Loaded>
    </Section>
  )
}
