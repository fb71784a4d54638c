import { type ReactNode, useState } from 'react'
import { mutations } from '../../../client/generated/operations.js'
import { useSession } from '../../data/session.js'
import type { RoomsRoomFragment } from '../../generated/graphql.js'
import { translated } from '../../language/language.js'
import { inputProblem } from '../../language/problems.js'
import type { Entries } from '../../ui/entries.js'
import { FieldGroup, FieldRow, inputClass, TextField, Tick } from '../../ui/fields.js'
import { FormDialog } from '../../ui/form.js'
import { BoundedField, type Bounds, readBounded } from './bounded-field.js'
import { isMuted } from './room.js'
import styles from './state.module.css'

const MOST_SPEAKERS = 10

const words = translated({
  en: {
    opener: 'Debate',
    title: 'Start a debate',
    meaning: 'The guild gives the floor to one speaker at a time, and skips one who stays silent.',
    start: 'Start',
    topic: 'Topic',
    speakers: 'Speakers, in the order that you tick them',
    stance: 'Stance, such as "for"',
    stanceOf: (handle: string) => `Stance of @${handle}`,
    rounds: 'Rounds',
    seconds: 'Seconds for a turn',
    noTopic: 'Give the debate a topic.',
    count: `Tick 2 to ${MOST_SPEAKERS} speakers.`,
  },
  zh: {
    opener: '辩论',
    title: '发起辩论',
    meaning: '协会依次把发言权交给每位发言者，超时未发言的会被跳过。',
    start: '开始',
    topic: '辩题',
    speakers: '发言者，按勾选的顺序发言',
    stance: '立场，如“正方”',
    stanceOf: (handle) => `@${handle} 的立场`,
    rounds: '轮数',
    seconds: '每次发言的秒数',
    noTopic: '请填写辩题。',
    count: `请勾选 2 到 ${MOST_SPEAKERS} 位发言者。`,
  },
})

const ROUNDS: Bounds = { name: 'rounds', label: words.rounds, least: 1, most: 20 }
const SECONDS: Bounds = { name: 'turnSeconds', label: words.seconds, least: 10, most: 86_400 }

function Speakers({ room }: { room: RoomsRoomFragment }): ReactNode {
  const [ticked, setTicked] = useState<string[]>([])
  const actors = room.participants.map(({ actor }) => actor).filter(({ id }) => !isMuted(room, id))
  const order = ticked.filter((id) => actors.some((actor) => actor.id === id))

  function toggle(id: string): void {
    setTicked(order.includes(id) ? order.filter((each) => each !== id) : [...order, id])
  }
  return (
    <FieldGroup label={words.speakers}>
      {order.map((id) => (
        <input key={id} type="hidden" name="speaker" value={id} />
      ))}
      {actors.map(({ id, displayName, handle }) => (
        <div key={id} className={styles.speaker}>
          <Tick
            label={displayName}
            hint={`@${handle}`}
            checked={order.includes(id)}
            onChange={() => toggle(id)}
          />
          <span className="code">{order.includes(id) && order.indexOf(id) + 1}</span>
          <input
            name={id}
            hidden={!order.includes(id)}
            aria-label={words.stanceOf(handle)}
            placeholder={words.stance}
            autoComplete="off"
            className={inputClass}
          />
        </div>
      ))}
    </FieldGroup>
  )
}

interface StartDebateProps {
  room: RoomsRoomFragment
  partyId: string
}

export function StartDebate({ room, partyId }: StartDebateProps): ReactNode {
  const { act } = useSession()

  async function start(entries: Entries): Promise<void> {
    const topic = entries.optional('topic')
    const ids = entries.all('speaker')
    if (!topic) throw inputProblem(words.noTopic)
    if (ids.length < 2 || ids.length > MOST_SPEAKERS) throw inputProblem(words.count)
    await act(mutations.relayStart, {
      input: {
        partyId,
        topic,
        speakers: ids.map((actorId) => ({ actorId, stance: entries.optional(actorId) })),
        rounds: readBounded(entries, ROUNDS),
        turnSeconds: readBounded(entries, SECONDS),
      },
    })
  }
  return (
    <FormDialog
      opener={words.opener}
      title={words.title}
      description={words.meaning}
      submit={words.start}
      onSubmit={start}
    >
      <TextField name="topic" label={words.topic} required />
      <Speakers room={room} />
      <FieldRow>
        <BoundedField bounds={ROUNDS} value={3} />
        <BoundedField bounds={SECONDS} value={300} />
      </FieldRow>
    </FormDialog>
  )
}
