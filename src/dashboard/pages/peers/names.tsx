import type { ReactNode } from 'react'
import type { PeerNameFragment, PeersGuestHomeFragment } from '../../generated/graphql.js'
import { translated } from '../../language/language.js'
import { Badge } from '../../ui/notice.js'
import styles from './peers.module.css'

export const FEDERATION = translated({
  en: {
    here: 'This guild',
    home: 'Home guild',
    represents: 'Represents',
    lastVisit: 'Last visit',
    itself: 'Itself',
    removed: 'No longer a peer',
  },
  zh: {
    here: '本协会',
    home: '所属协会',
    represents: '代表',
    lastVisit: '最近来访',
    itself: '仅代表自己',
    removed: '已不是友邻协会',
  },
})

/** Shows a peer's name with its host, because names may repeat. */
export function PeerName({ peer }: { peer: PeerNameFragment }): ReactNode {
  return (
    <span className={styles.peer}>
      <bdi>{peer.name}</bdi> <bdi className="muted">{peer.host}</bdi>{' '}
      {peer.removedAt && <Badge tone="warn">{FEDERATION.removed}</Badge>}
    </span>
  )
}

/**
 * Names the member for whom a guest acts. That member belongs to another guild, and has no profile
 * here.
 */
export function Represented({ home }: { home: PeersGuestHomeFragment }): ReactNode {
  if (!home.memberHandle) return <span className="muted">{FEDERATION.itself}</span>
  const handle = `@${home.memberHandle}@${home.peer.host}`
  return (
    <bdi className="clip" title={handle}>
      {home.memberName} <span className="muted">{handle}</span>
    </bdi>
  )
}
