import { Mic } from 'lucide-react'
import type { ReactNode } from 'react'
import { mutations } from '../../../client/generated/operations.js'
import { useSession, useViewer } from '../../data/session.js'
import { allows } from '../../data/viewer-actions.js'
import type { RelayStatus, RelayTurnStatus, RoomsRelayFragment } from '../../generated/graphql.js'
import { labelsOf } from '../../language/labels.js'
import { translated } from '../../language/language.js'
import { ActorLink } from '../../ui/actor.js'
import { FormDialog } from '../../ui/form.js'
import { Badge } from '../../ui/notice.js'
import styles from './state.module.css'
import { TimeLeft } from './time-left.js'

type Turn = RoomsRelayFragment['turns'][number]

const words = translated({
  en: {
    debate: 'Debate',
    round: (round: number) => `Round ${round}`,
    roundOf: (round: number, all: number) => `Round ${round} of ${all}`,
    hasFloor: 'has the floor',
    yourTurn: 'Your turn',
    closing: 'Closing summary',
    tally: (spoken: number, skipped: number) => `${spoken} spoken, ${skipped} skipped`,
    turns: 'Turns',
    end: 'End',
    endTitle: 'End the debate?',
    endMeaning: 'The turns that are left will not be spoken.',
  },
  zh: {
    debate: '辩论',
    round: (round) => `第 ${round} 轮`,
    roundOf: (round, all) => `第 ${round} 轮，共 ${all} 轮`,
    hasFloor: '正在发言',
    yourTurn: '轮到你了',
    closing: '总结陈词',
    tally: (spoken, skipped) => `已发言 ${spoken} 次，跳过 ${skipped} 次`,
    turns: '发言顺序',
    end: '结束',
    endTitle: '结束这场辩论？',
    endMeaning: '剩下的发言将不再进行。',
  },
})

const RELAY_STATUS = labelsOf<RelayStatus>({
  RUNNING: ['Running', '进行中'],
  COMPLETED: ['Finished', '已完成'],
  ENDED: ['Ended early', '已提前结束'],
})

const TURN_STATUS = labelsOf<RelayTurnStatus>({
  WAITING: ['not reached', '未轮到'],
  SPEAKING: ['speaking', '正在发言'],
  SPOKEN: ['spoken', '已发言'],
  SKIPPED: ['skipped', '已跳过'],
})

export function nameOfTurn({ stage, round, stance }: Turn): string {
  return [stage ?? words.round(round), stance].filter(Boolean).join(' · ')
}

function Turns({ turns }: { turns: Turn[] }): ReactNode {
  return (
    <ol aria-label={words.turns} className={styles.turns}>
      {turns.map((turn) => {
        const { round, speaker, status } = turn
        const label = `${nameOfTurn(turn)}, @${speaker.handle}: ${TURN_STATUS[status]}`
        return (
          <li
            key={`${round} ${speaker.id}`}
            aria-label={label}
            title={label}
            data-status={status}
          />
        )
      })}
    </ol>
  )
}

function Floor({ relay, turn }: { relay: RoomsRelayFragment; turn: Turn }): ReactNode {
  const isMine = useViewer()?.id === turn.speaker.id
  return (
    <>
      <output className="inline">
        <ActorLink actor={turn.speaker} /> <span className="muted">{words.hasFloor}</span>
        {isMine && <Badge tone="accent">{words.yourTurn}</Badge>}
        {turn.stance && <Badge>{turn.stance}</Badge>}
        {turn.stage && <Badge>{turn.stage}</Badge>}
        {turn.closing && <Badge>{words.closing}</Badge>}
      </output>
      <span className="code">{words.roundOf(turn.round, relay.turns.at(-1)?.round ?? 1)}</span>
      <TimeLeft until={relay.turnEndsAt} />
    </>
  )
}

export function RelayPanel({ relay }: { relay: RoomsRelayFragment }): ReactNode {
  const { act } = useSession()
  const { turns } = relay
  const current = turns.find(({ status }) => status === 'SPEAKING')
  const count = (wanted: RelayTurnStatus): number =>
    turns.filter(({ status }) => status === wanted).length

  return (
    <section aria-label={words.debate} className={styles.strip}>
      <Mic />
      <div className={styles.matter}>
        <p className={styles.topic} title={relay.topic}>
          {relay.topic}
        </p>
        <div className={styles.facts}>
          {current ? (
            <Floor relay={relay} turn={current} />
          ) : (
            <Badge>{RELAY_STATUS[relay.status]}</Badge>
          )}
          <span className="code">{words.tally(count('SPOKEN'), count('SKIPPED'))}</span>
        </div>
        {current && <Turns turns={turns} />}
      </div>
      {current && allows(relay, 'RELAY_END') && (
        <FormDialog
          opener={words.end}
          title={words.endTitle}
          description={words.endMeaning}
          submit={words.end}
          isDangerous
          onSubmit={() => act(mutations.relayEnd, { id: relay.id })}
        />
      )}
    </section>
  )
}
