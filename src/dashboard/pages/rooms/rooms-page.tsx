import type { ReactNode } from 'react'
import { useViewer } from '../../data/session.js'
import { translated } from '../../language/language.js'
import { roomNameFrom } from './names.js'
import { OpenRoom } from './open-room.js'
import { RoomList } from './room-list.js'
import styles from './rooms.module.css'

const words = translated({
  en: { choose: 'Choose a room, or write to someone directly.' },
  zh: { choose: '选择一个聊天室，或直接给某人发私信。' },
})

export function RoomsPage({ id }: { id?: string }): ReactNode {
  const viewer = useViewer()
  const name = roomNameFrom(id ?? '')
  if (!viewer) return <OpenRoom key={name} name={name || 'hall'} />
  return (
    <div className={styles.rooms} data-open={name !== ''}>
      <RoomList openName={name} />
      <div className={styles.room}>
        {name ? <OpenRoom key={name} name={name} /> : <p className={styles.hint}>{words.choose}</p>}
      </div>
    </div>
  )
}
