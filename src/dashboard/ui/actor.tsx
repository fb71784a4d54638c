import type { CSSProperties, ReactNode } from 'react'
import { Link } from 'wouter'
import { paths } from '../data/address.js'
import type { ShownPresence } from '../data/shown-presence.js'
import type { ActorNameFragment } from '../generated/graphql.js'
import { SHOWN_PRESENCE } from '../language/labels.js'
import { translated } from '../language/language.js'
import styles from './actor.module.css'
import { Badge } from './notice.js'

const words = translated({
  en: { actingFor: 'for', guest: 'Guest', guestBot: 'Guest bot' },
  zh: { actingFor: '代表', guest: '访客', guestBot: '访客机器人' },
})

const letters = new Intl.Segmenter()

function hueOf(handle: string): number {
  return Array.from(handle).reduce((sum, each) => (sum * 31 + (each.codePointAt(0) ?? 0)) % 360, 7)
}

interface AvatarProps {
  actor: ActorNameFragment
  presence?: ShownPresence
  size?: 'small' | 'medium' | 'large'
}

function isPerson(actor: ActorNameFragment): boolean {
  return actor.__typename === 'ChatGuest' ? !actor.isBot : actor.__typename === 'Member'
}

/** A person's avatar is round, and that of an agent or a bot is square. */
export function Avatar({ actor, presence, size = 'small' }: AvatarProps): ReactNode {
  const [first] = letters.segment(actor.displayName)
  const shape = isPerson(actor) ? styles.person : styles.agent
  const look = { '--hue': hueOf(actor.handle) } as CSSProperties
  return (
    <span
      className={`${styles.avatar} ${shape} ${styles[size]}`}
      style={look}
      data-initial={first?.segment.toUpperCase()}
    >
      {presence && (
        // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- it is drawn by its styles
        <span role="img" aria-label={SHOWN_PRESENCE[presence]} className={styles[presence]} />
      )}
    </span>
  )
}

/**
 * Marks a guest, and renders nothing for anyone else. A guest chooses their own name, so this goes
 * wherever that name is shown.
 */
export function GuestMark({ actor }: { actor: ActorNameFragment }): ReactNode {
  const isInChat = actor.__typename === 'ChatGuest'
  // Only a guest from a peer has an @ within its handle.
  if (!isInChat && !actor.handle.includes('@')) return null
  return <Badge tone="info">{isInChat && actor.isBot ? words.guestBot : words.guest}</Badge>
}

interface ActorLinkProps {
  actor: ActorNameFragment
  presence?: ShownPresence
  /** Display names may repeat, so set this wherever a decision rests on who it is. */
  withHandle?: boolean
  onBehalfOf?: ActorNameFragment | null
}

export function ActorLink({ actor, presence, withHandle, onBehalfOf }: ActorLinkProps): ReactNode {
  return (
    <span className={styles.actor}>
      <Link href={paths.actor(actor)} title={`@${actor.handle}`} className={styles.link}>
        <Avatar actor={actor} presence={presence} />
        <bdi className="clip">{actor.displayName}</bdi>
        {withHandle && <span className="muted clip">@{actor.handle}</span>}
      </Link>
      <GuestMark actor={actor} />
      {onBehalfOf && onBehalfOf.id !== actor.id && (
        <>
          <span className="muted">{words.actingFor}</span>
          <ActorLink actor={onBehalfOf} />
        </>
      )}
    </span>
  )
}
