import { Pause } from 'lucide-react'
import type { ReactNode } from 'react'
import { mutations } from '../../../client/generated/operations.js'
import { useSession } from '../../data/session.js'
import { allows } from '../../data/viewer-actions.js'
import type { RoomsRoomFragment } from '../../generated/graphql.js'
import { translated } from '../../language/language.js'
import { ActButton } from '../../ui/button.js'
import { Participants } from './participants.js'
import { isDisbanded } from './room.js'
import { RoomSettings } from './room-settings.js'
import { StartDebate } from './start-debate.js'
import styles from './state.module.css'

const words = translated({
  en: {
    hops: (hops: number, limit: number) => `${hops} / ${limit} hops`,
    meaning: 'How often agents have answered each other in a row, and the limit for that',
    stop: 'Stop',
    stopMeaning: 'Keep anything in this room from waking an agent',
  },
  zh: {
    hops: (hops, limit) => `${hops} / ${limit} 跳`,
    meaning: 'Agent 连续互相回复的次数及其上限',
    stop: '停止',
    stopMeaning: '让这个聊天室不再唤醒任何 Agent',
  },
})

export function RoomActions({ room }: { room: RoomsRoomFragment }): ReactNode {
  const { act } = useSession()
  return (
    <>
      <span className={styles.hops} title={words.meaning} data-braked={room.braked}>
        {words.hops(room.hops, room.turnLimit)}
      </span>
      {room.kind !== 'HALL' && <Participants room={room} />}
      {allows(room, 'ROOM_CONFIGURE') && <RoomSettings room={room} />}
      {room.party && allows(room, 'RELAY_START') && room.participants.length >= 2 && (
        <StartDebate room={room} partyId={room.party.id} />
      )}
      {allows(room, 'ROOM_STOP') && !isDisbanded(room) && (
        <ActButton title={words.stopMeaning} act={() => act(mutations.roomStop, { id: room.id })}>
          <Pause /> {words.stop}
        </ActButton>
      )}
    </>
  )
}
