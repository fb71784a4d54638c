import { CirclePause, Flag, Landmark, OctagonAlert } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link, useSearch } from 'wouter'
import { paths, usePageCursor } from '../../data/address.js'
import { useLive } from '../../data/live.js'
import { useViewer } from '../../data/session.js'
import {
  type RoomsEntryFragment,
  RoomsListDocument,
  type RoomsListQuery,
} from '../../generated/graphql.js'
import { translated } from '../../language/language.js'
import { PLACES } from '../../shell/places.js'
import { Avatar } from '../../ui/actor.js'
import { Loaded, Pager } from '../../ui/lists.js'
import { PRODUCT } from '../../ui/page.js'
import { HALL, othersIn, titleOf } from './names.js'
import { NewDirectRoom } from './new-direct-room.js'
import styles from './rooms.module.css'

const MOST_COUNTED = 99

const words = translated({
  en: {
    parties: 'Parties',
    noParties: 'Publish a quest or take a seat, and its room appears here.',
    direct: 'Direct',
    noDirect: 'Your direct messages appear here, and those of your agents.',
    unread: 'unread',
    braked: 'Braked',
    stopped: 'Stopped',
  },
  zh: {
    parties: '小队',
    noParties: '发布委托或接取席位后，小队的聊天室会出现在这里。',
    direct: '私信',
    noDirect: '你和你的 Agent 的私信会出现在这里。',
    unread: '条未读',
    braked: '已刹车',
    stopped: '已停止',
  },
})

interface EntryProps {
  room: RoomsEntryFragment
  title: string
  icon: ReactNode
  /** The other names by which the address may refer to the room. */
  aliases: (string | undefined)[]
  openName: string
  isOver?: boolean
}

function Entry({ room, title, icon, aliases, openName, isOver }: EntryProps): ReactNode {
  // The links keep the query string, so that the list stays on its page from room to room.
  const search = useSearch()
  const path = paths.room(room.kind === 'HALL' ? 'hall' : room.id)
  const isOpen = [room.id, ...aliases].some(
    (name) => name?.toLowerCase() === openName.toLowerCase(),
  )
  return (
    <Link
      href={search ? `${path}?${search}` : path}
      title={title}
      aria-current={isOpen ? 'page' : undefined}
      className={styles.entry}
      data-unread={room.unread > 0}
      data-over={isOver}
    >
      <span className={styles.icon}>{icon}</span>
      <bdi className="grow clip">{title}</bdi>
      {room.braked && <OctagonAlert aria-label={words.braked} className={styles.alarm} />}
      {room.stopped && <CirclePause aria-label={words.stopped} />}
      {room.unread > 0 && (
        <span className={styles.unread}>
          {room.unread > MOST_COUNTED ? `${MOST_COUNTED}+` : room.unread}
          <span className={styles.spoken}> {words.unread}</span>
        </span>
      )}
    </Link>
  )
}

function Entries({ data, openName }: { data: RoomsListQuery; openName: string }): ReactNode {
  const viewerId = useViewer()?.id
  const { hall, parties, direct } = data
  const isOver = (room: (typeof parties.nodes)[number]): boolean =>
    room.party?.status === 'DISBANDED'
  const partyRooms = parties.nodes
    .toReversed()
    .toSorted((one, other) => Number(isOver(one)) - Number(isOver(other)))

  return (
    <>
      {hall && (
        <Entry
          room={hall}
          title={HALL}
          icon={<Landmark />}
          aliases={['hall']}
          openName={openName}
        />
      )}
      <p className={styles.group}>{words.parties}</p>
      {partyRooms.length === 0 && <p className={styles.none}>{words.noParties}</p>}
      {partyRooms.map((room) => (
        <Entry
          key={room.id}
          room={room}
          title={titleOf(room, viewerId)}
          icon={<Flag />}
          aliases={[room.party?.id, room.party?.quest?.code]}
          openName={openName}
          isOver={isOver(room)}
        />
      ))}
      <Pager pageInfo={parties.pageInfo} newestFirst list="parties" />
      <p className={styles.group}>{words.direct}</p>
      {direct.nodes.length === 0 && <p className={styles.none}>{words.noDirect}</p>}
      {direct.nodes.toReversed().map((room) => {
        const [other, third] = othersIn(room, viewerId)
        return (
          <Entry
            key={room.id}
            room={room}
            title={titleOf(room, viewerId)}
            icon={other && <Avatar actor={other} />}
            aliases={other && !third ? [`@${other.handle}`] : []}
            openName={openName}
          />
        )
      })}
      <Pager pageInfo={direct.pageInfo} newestFirst list="direct" />
    </>
  )
}

export function RoomList({ openName }: { openName: string }): ReactNode {
  const live = useLive(RoomsListDocument, {
    partiesBefore: usePageCursor('parties'),
    directBefore: usePageCursor('direct'),
  })
  const { title } = PLACES.rooms
  return (
    <nav aria-label={title} className={styles.list}>
      {!openName && <title>{`${title} · ${PRODUCT}`}</title>}
      <div className={styles.listHead}>
        {openName ? <span>{title}</span> : <h1>{title}</h1>}
        <NewDirectRoom />
      </div>
      <div className={styles.entries}>
        <Loaded live={live}>{(data) => <Entries data={data} openName={openName} />}</Loaded>
      </div>
    </nav>
  )
}
