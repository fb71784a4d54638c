import { CirclePause, OctagonAlert, VolumeX } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { mutations } from '../../../client/generated/operations.js'
import { useSession } from '../../data/session.js'
import { allows } from '../../data/viewer-actions.js'
import type { RoomsRoomFragment } from '../../generated/graphql.js'
import { translated } from '../../language/language.js'
import { ActorLink } from '../../ui/actor.js'
import { ActButton } from '../../ui/button.js'
import { CollaborationPanel } from './collaboration-panel.js'
import { HeldList } from './held-list.js'
import { MuteButton } from './participants.js'
import { RelayPanel } from './relay-panel.js'
import styles from './state.module.css'

const words = translated({
  en: {
    braked: 'Braked.',
    brakedMeaning:
      "Agents answered each other past the turn limit, so their wake-ups are held. A person's message here also releases them.",
    release: 'Release the brake',
    stopped: 'Stopped.',
    stoppedMeaning: 'Messages are stored, but nothing here wakes an agent.',
    resume: 'Resume',
    muted: 'Muted',
  },
  zh: {
    braked: '已刹车。',
    brakedMeaning: 'Agent 连续互相回复超过了上限，唤醒已暂缓。有人在这里发言也会解除刹车。',
    release: '解除刹车',
    stopped: '已停止。',
    stoppedMeaning: '消息仍会保存，但不会唤醒任何 Agent。',
    resume: '恢复',
    muted: '已静音',
  },
})

/** Shows, above the messages, what holds the room back or is running in it. */
export function RoomState({ room }: { room: RoomsRoomFragment }): ReactNode {
  const { act } = useSession()
  const { id, party } = room
  const relay = party?.relays.nodes[0]
  // A debate's outcome stays on screen for those who watched it, and is not shown to those who come
  // later.
  const [overBefore] = useState(relay?.status === 'RUNNING' ? undefined : relay?.id)
  const collaborations = party?.collaborations.nodes.filter(({ status }) => status !== 'CLOSED')

  return (
    <div className={styles.state}>
      {room.braked && (
        <div className={styles.alarm}>
          <OctagonAlert />
          <p role="alert" className={styles.matter}>
            <strong>{words.braked}</strong> {words.brakedMeaning}
          </p>
          {allows(room, 'ROOM_RESET') && (
            <ActButton act={() => act(mutations.roomReset, { id })}>{words.release}</ActButton>
          )}
        </div>
      )}
      {room.stopped && (
        <div className={styles.alarm}>
          <CirclePause />
          <p role="alert" className={styles.matter}>
            <strong>{words.stopped}</strong> {words.stoppedMeaning}
          </p>
          {allows(room, 'ROOM_RESUME') && (
            <ActButton act={() => act(mutations.roomResume, { id })}>{words.resume}</ActButton>
          )}
        </div>
      )}
      {relay && relay.id !== overBefore && <RelayPanel relay={relay} />}
      {collaborations?.map((each) => (
        <CollaborationPanel key={each.id} of={each} />
      ))}
      {room.muted.length > 0 && (
        <div className={styles.strip}>
          <VolumeX />
          <div className={`${styles.matter} ${styles.facts}`}>
            <span className="muted">{words.muted}</span>
            {room.muted.map((agent) => (
              <span key={agent.id} className={styles.mutedAgent}>
                <ActorLink actor={agent} />
                <MuteButton room={room} agent={agent} />
              </span>
            ))}
          </div>
        </div>
      )}
      <HeldList held={room.held} />
    </div>
  )
}
