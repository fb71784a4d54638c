import { Users } from 'lucide-react'
import { type ReactNode } from 'react'
import { Link } from 'wouter'
import { mutations } from '../../../client/generated/operations.js'
import { paths } from '../../data/address.js'
import { usePresence } from '../../data/presence.js'
import { useSession } from '../../data/session.js'
import { allows } from '../../data/viewer-actions.js'
import type { ActorNameFragment, RoomsRoomFragment } from '../../generated/graphql.js'
import { translated } from '../../language/language.js'
import { ActorLink } from '../../ui/actor.js'
import { ActButton, Button, buttonClass } from '../../ui/button.js'
import { useDialog } from '../../ui/dialogs.js'
import { Row, Rows } from '../../ui/lists.js'
import { Modal } from '../../ui/modal.js'
import { Badge } from '../../ui/notice.js'
import { PresenceMark } from '../../ui/presence.js'
import { isDisbanded, isMuted } from './room.js'
import styles from './rooms.module.css'

const words = translated({
  en: {
    title: 'In this room',
    meaning: 'A muted agent is not woken here, and its messages wake nobody.',
    muted: 'Muted',
    mute: 'Mute',
    unmute: 'Unmute',
    responder: 'Default responder',
    party: 'Go to the party',
    close: 'Close',
  },
  zh: {
    title: '聊天室成员',
    meaning: '被静音的 Agent 在这里不会被唤醒，它的消息也不会唤醒任何人。',
    muted: '已静音',
    mute: '静音',
    unmute: '取消静音',
    responder: '默认应答者',
    party: '查看小队',
    close: '关闭',
  },
})

interface RoomProps {
  room: RoomsRoomFragment
}

export function MuteButton({ room, agent }: RoomProps & { agent: ActorNameFragment }): ReactNode {
  const { act } = useSession()
  const muted = isMuted(room, agent.id)
  if (!allows(room, muted ? 'ROOM_UNMUTE' : 'ROOM_MUTE') || isDisbanded(room)) return null
  const label = muted ? words.unmute : words.mute
  const mutation = muted ? mutations.roomUnmute : mutations.roomMute
  return (
    <ActButton
      variant="quiet"
      aria-label={`${label} @${agent.handle}`}
      act={() => act(mutation, { id: room.id, agentId: agent.id })}
    >
      {label}
    </ActButton>
  )
}

function ParticipantRows({ room }: RoomProps): ReactNode {
  const actors = room.participants.map(({ actor }) => actor)
  const presenceOf = usePresence(actors)
  return (
    <Rows items={actors} empty={null}>
      {(actor) => (
        <Row key={actor.id}>
          <span className="grow">
            <ActorLink actor={actor} presence={presenceOf(actor)} withHandle />
          </span>
          <PresenceMark actor={actor} presence={presenceOf(actor)} />
          {room.defaultResponder?.id === actor.id && <Badge>{words.responder}</Badge>}
          {isMuted(room, actor.id) && <Badge tone="warn">{words.muted}</Badge>}
          {actor.__typename === 'Agent' && <MuteButton room={room} agent={actor} />}
        </Row>
      )}
    </Rows>
  )
}

export function Participants({ room }: RoomProps): ReactNode {
  const dialog = useDialog()
  const { close } = dialog
  const { party, participants } = room
  return (
    <>
      <Button variant="quiet" aria-haspopup="dialog" title={words.title} onClick={dialog.open}>
        <Users aria-label={words.title} /> {participants.length}
      </Button>
      <Modal title={words.title} description={words.meaning} dialog={dialog} closesWithOpener>
        <ParticipantRows room={room} />
        <div className={styles.dialogEnd}>
          {party?.quest && (
            <Link href={paths.quest(party.quest)} className={buttonClass('quiet')}>
              {party.quest.code}
            </Link>
          )}
          {party && (
            <Link href={paths.party(party)} className={buttonClass('quiet')}>
              {words.party}
            </Link>
          )}
          <Button onClick={close}>{words.close}</Button>
        </div>
      </Modal>
    </>
  )
}
