import type { ReactNode } from 'react'
import { useLive } from '../../data/live.js'
import { useViewer } from '../../data/session.js'
import { RoomsOpenDocument } from '../../generated/graphql.js'
import { translated } from '../../language/language.js'
import { PLACES } from '../../shell/places.js'
import { Loaded } from '../../ui/lists.js'
import { Page } from '../../ui/page.js'
import { Conversation } from './conversation.js'
import { titleOf } from './names.js'
import { RoomActions } from './room-actions.js'
import styles from './rooms.module.css'

const words = translated({
  en: {
    room: 'Room',
    none: "There is no such room that you may read. A party's room is for those who are in it.",
    yourself: 'That is you. Choose someone else to write to.',
    wall: 'A wall display reads only the hall.',
  },
  zh: {
    room: '聊天室',
    none: '没有这个聊天室，或你无权查看。小队的聊天室只对小队成员开放。',
    yourself: '这是你自己。请选择其他人发私信。',
    wall: '大屏展示只能查看大厅。',
  },
})

export function OpenRoom({ name }: { name: string }): ReactNode {
  const viewer = useViewer()
  const live = useLive(RoomsOpenDocument, { name })
  const { room, actor } = live.data ?? {}
  const stranger = viewer && actor && actor.id !== viewer.id ? actor : undefined
  const title = room ? titleOf(room, viewer?.id) : (stranger?.displayName ?? words.room)

  function content(): ReactNode {
    if (room || stranger) return <Conversation room={room ?? undefined} stranger={stranger} />
    if (!viewer) return <p className={styles.hint}>{words.wall}</p>
    return <p className={styles.hint}>{actor ? words.yourself : words.none}</p>
  }
  return (
    <Page
      title={title}
      parent={PLACES.rooms}
      layout="fill"
      actions={room && <RoomActions room={room} />}
    >
      <div className={styles.conversation}>
        <Loaded live={live}>{content}</Loaded>
      </div>
    </Page>
  )
}
