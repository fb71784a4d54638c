import { type ReactNode, useRef } from 'react'
import { useViewer } from '../../data/session.js'
import type {
  ActorNameFragment,
  RoomsMessageFragment,
  RoomsRoomFragment,
} from '../../generated/graphql.js'
import { translated } from '../../language/language.js'
import { Composer } from './composer.js'
import { beginReply } from './drafts.js'
import { MessageLog } from './message-log.js'
import { othersIn } from './names.js'
import { destinationOf, isDisbanded } from './room.js'
import { RoomState } from './room-state.js'
import styles from './rooms.module.css'

const words = translated({
  en: {
    skip: 'Skip to the message box',
    first: (handle: string) => `Your first message opens a direct room with @${handle}.`,
    disbanded: 'The party has disbanded, so its room can only be read.',
    onlooker: 'You can read this room, but only those in it can write.',
  },
  zh: {
    skip: '跳到消息输入框',
    first: (handle) => `发出第一条消息，即可开始与 @${handle} 的私信。`,
    disbanded: '小队已解散，聊天室只能查看。',
    onlooker: '你可以查看这个聊天室，但只有其中的成员才能发言。',
  },
})

interface ConversationProps {
  room?: RoomsRoomFragment
  /** The other side of a direct room that does not exist yet. */
  stranger?: ActorNameFragment
}

export function Conversation({ room, stranger }: ConversationProps): ReactNode {
  const viewer = useViewer()
  const box = useRef<HTMLTextAreaElement>(null)
  const log = useRef<{ showLatest: () => void }>(null)
  const to = room ? destinationOf(room, viewer) : { actorId: stranger?.id }
  const participants = room ? othersIn(room, viewer?.id) : [stranger ?? []].flat()

  function reply(message: RoomsMessageFragment): void {
    if (to) beginReply(to, message.id)
    box.current?.focus()
  }
  return (
    <>
      {to && (
        <button type="button" className={styles.skip} onClick={() => box.current?.focus()}>
          {words.skip}
        </button>
      )}
      {room && <RoomState room={room} />}
      {room && <MessageLog ref={log} room={room} onReply={to && reply} />}
      {!room && stranger && <p className={styles.hint}>{words.first(stranger.handle)}</p>}
      {to && (
        <Composer
          box={box}
          to={to}
          among={to.hall ? 'guild' : participants}
          onSent={() => log.current?.showLatest()}
        />
      )}
      {!to && room && viewer && (
        <p className={styles.readOnly}>{isDisbanded(room) ? words.disbanded : words.onlooker}</p>
      )}
    </>
  )
}
