import type { LucideIcon } from 'lucide-react'
import { type ReactNode, useId } from 'react'
import { Link } from 'wouter'
import { paths } from '../../data/address.js'
import type { HomePartyFragment } from '../../generated/graphql.js'
import { translated } from '../../language/language.js'
import { Markdown } from '../../ui/markdown.js'
import { Deadline } from '../../ui/time.js'
import styles from './needs.module.css'

const LONG_TEXT = { characters: 360, lines: 6 }

const words = translated({
  en: { expires: (time: ReactNode) => <>Expires {time}</>, whole: 'Read all' },
  zh: { expires: (time) => <>{time}过期</>, whole: '阅读全文' },
})

interface NeedProps {
  icon: LucideIcon
  kind: string
  /** Who asked, and when. */
  facts?: ReactNode
  title: ReactNode
  actions: ReactNode
  /** Set this where all of the matter must be read first. On a phone they are always below it. */
  hasActionsBelow?: boolean
  children?: ReactNode
}

/** One thing that waits for a decision. */
export function Need({
  icon: Icon,
  kind,
  facts,
  title,
  actions,
  hasActionsBelow,
  children,
}: NeedProps): ReactNode {
  const id = useId()
  return (
    <li aria-labelledby={id} className={styles.need} data-actions-below={hasActionsBelow}>
      <div className={styles.matter}>
        <div className={styles.facts}>
          <span className={styles.kind}>
            <Icon /> {kind}
          </span>
          {facts}
        </div>
        <h3 id={id}>{title}</h3>
        {children}
      </div>
      <div className={styles.actions}>{actions}</div>
    </li>
  )
}

export function Expiry({ value }: { value: string }): ReactNode {
  return <span className="code wraps">{words.expires(<Deadline value={value} />)}</span>
}

export function OnDemand({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <details className={styles.onDemand}>
      <summary>{label}</summary>
      {children}
    </details>
  )
}

/**
 * Shows someone's words. A long text is cut short, so that it cannot push the other needs out of
 * sight.
 */
export function Quote({ text }: { text?: string | null }): ReactNode {
  if (!text) return null
  const isLong = text.length > LONG_TEXT.characters || text.split('\n').length > LONG_TEXT.lines
  return (
    <div className={styles.quote}>
      {isLong ? (
        <>
          <p className={styles.excerpt}>{text}</p>
          <OnDemand label={words.whole}>
            <Markdown text={text} />
          </OnDemand>
        </>
      ) : (
        <Markdown text={text} />
      )}
    </div>
  )
}

/** Links to a party. A quest's party is named after its quest, and links there. */
export function PartyLink({ party }: { party: HomePartyFragment }): ReactNode {
  const { quest } = party
  return (
    <Link href={quest ? paths.quest(quest) : paths.party(party)}>{quest?.title ?? party.name}</Link>
  )
}
