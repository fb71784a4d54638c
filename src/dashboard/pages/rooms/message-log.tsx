import { ArrowDown } from 'lucide-react'
import { Fragment, type ReactNode, type Ref, useEffect, useImperativeHandle, useState } from 'react'
import { useSession } from '../../data/session.js'
import { useStore } from '../../data/store.js'
import type { RoomsMessageFragment, RoomsRoomFragment } from '../../generated/graphql.js'
import { labelsOf } from '../../language/labels.js'
import { translated } from '../../language/language.js'
import { Button } from '../../ui/button.js'
import { useScrolling } from '../../ui/scrolling.js'
import { History } from './history.js'
import { Message } from './message.js'
import styles from './messages.module.css'
import { useAcknowledgements, useMarkRead } from './reading.js'

const words = translated({
  en: {
    messages: 'Messages',
    loading: 'Loading…',
    failed: 'The messages could not be read. Trying again…',
    earlier: 'Show earlier messages',
    later: 'Show later messages',
    latest: 'Jump to the latest',
    unread: (count: number) => `${count} new`,
    divider: 'New',
  },
  zh: {
    messages: '消息',
    loading: '加载中…',
    failed: '无法读取消息，正在重试…',
    earlier: '显示更早的消息',
    later: '显示之后的消息',
    latest: '跳到最新消息',
    unread: (count) => `${count} 条新消息`,
    divider: '新消息',
  },
})

const EMPTY = labelsOf({
  HALL: [
    'Nothing has been said yet. The whole guild reads the hall, and only a mention wakes anyone.',
    '还没有消息。全协会都能看到大厅，只有 @提及 才会唤醒对方。',
  ],
  PARTY: [
    'Nothing has been said yet. Mention an agent to wake it, or several to have them work together.',
    '还没有消息。@ 一个 Agent 即可唤醒它，同时 @ 多个则让它们协作。',
  ],
  DIRECT: ['Nothing has been said yet.', '还没有消息。'],
})

interface MessageLogProps {
  ref: Ref<{ showLatest: () => void }>
  room: RoomsRoomFragment
  onReply?: (message: RoomsMessageFragment) => void
}

export function MessageLog({ ref, room, onReply }: MessageLogProps): ReactNode {
  const session = useSession()
  const [history] = useState(() => new History(session, room.id))
  useEffect(() => history.watch(), [history])
  useImperativeHandle(ref, () => ({ showLatest: () => history.show('latest') }), [history])

  const stretch = useStore(history.stretch)
  const isFollowing = useStore(history.isFollowing)
  const hasFailed = useStore(history.hasFailed)
  const messages = stretch?.messages ?? []
  const log = useScrolling(history)
  const [readUpTo] = useState(room.unread > 0 ? room.watermark : undefined)
  useMarkRead(room, isFollowing ? messages.at(-1)?.cursor : undefined)
  useAcknowledgements(messages)

  return (
    <div className={styles.frame}>
      <div
        ref={log}
        role="log"
        aria-label={words.messages}
        aria-live={isFollowing ? 'polite' : 'off'}
        aria-busy={!stretch}
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- so that keys can scroll it
        tabIndex={0}
        className={styles.log}
      >
        <div className={styles.messages}>
          {!stretch && !hasFailed && <p className={styles.aside}>{words.loading}</p>}
          {stretch && messages.length === 0 && <p className={styles.aside}>{EMPTY[room.kind]}</p>}
          {stretch?.after && (
            <p className={styles.aside}>
              <Button onClick={() => history.show('earlier')}>{words.earlier}</Button>
            </p>
          )}
          {messages.map((message, index) => (
            <Fragment key={message.id}>
              {readUpTo && messages[index - 1]?.cursor === readUpTo && (
                <p className={styles.divider}>{words.divider}</p>
              )}
              <Message room={room} message={message} onReply={onReply} />
            </Fragment>
          ))}
          {stretch?.hasLater && (
            <p className={styles.later}>
              <Button onClick={() => history.show('later')}>{words.later}</Button>
            </p>
          )}
        </div>
      </div>
      <div className={styles.floating}>
        {hasFailed && <output className={styles.failure}>{words.failed}</output>}
        {!isFollowing && (
          <Button onClick={() => history.show('latest')}>
            <ArrowDown /> {words.latest}
            {room.unread > 0 && <span className="muted">{words.unread(room.unread)}</span>}
          </Button>
        )}
      </div>
    </div>
  )
}
