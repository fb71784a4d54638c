import { Handshake } from 'lucide-react'
import type { ReactNode } from 'react'
import type { ActorNameFragment, RoomsCollaborationFragment } from '../../generated/graphql.js'
import { translated } from '../../language/language.js'
import { ActorLink } from '../../ui/actor.js'
import styles from './state.module.css'
import { TimeLeft } from './time-left.js'

const words = translated({
  en: {
    title: 'Collaboration',
    coordinator: 'Led by',
    summingUp: 'Waiting for the summary by',
    awaited: 'Waiting for',
    answered: 'Answered',
  },
  zh: {
    title: '协作',
    coordinator: '协调者',
    summingUp: '等待总结',
    awaited: '等待回复',
    answered: '已回复',
  },
})

function Group({ label, actors }: { label: string; actors: ActorNameFragment[] }): ReactNode {
  if (actors.length === 0) return null
  return (
    <span className="inline">
      <span className="muted">{label} </span>
      {actors.map((actor) => (
        <ActorLink key={actor.id} actor={actor} />
      ))}
    </span>
  )
}

export function CollaborationPanel({ of }: { of: RoomsCollaborationFragment }): ReactNode {
  const isOpen = of.status === 'OPEN'
  return (
    <section aria-label={words.title} className={styles.strip}>
      <Handshake />
      <div className={`${styles.matter} ${styles.facts}`}>
        <span className="strong">{words.title}</span>
        {isOpen && <Group label={words.awaited} actors={of.awaited} />}
        <Group label={isOpen ? words.coordinator : words.summingUp} actors={[of.coordinator]} />
        <Group label={words.answered} actors={of.answered} />
        <TimeLeft until={of.dueAt} />
      </div>
    </section>
  )
}
