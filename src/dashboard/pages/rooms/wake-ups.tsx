import { Bell, Check, CheckCheck, Hourglass } from 'lucide-react'
import type { ReactNode } from 'react'
import type { RoomsMessageFragment, WakeUpHold, WakeUpStatus } from '../../generated/graphql.js'
import { formatList } from '../../language/format.js'
import { labelsOf } from '../../language/labels.js'
import { translated } from '../../language/language.js'
import styles from './messages.module.css'

const HOLD = labelsOf<WakeUpHold>({
  BRAKE: ['past the turn limit', '超过连续对话上限'],
  WAKE_LIMIT: ["past the sender's hourly limit", '发送方超过每小时唤醒上限'],
  STOP: ['the room is stopped', '聊天室已停止'],
  MUTE: ['muted', '已被静音'],
  RELAY: ['a debate holds the floor', '辩论进行中'],
  PAUSE: ['the delegation is paused', '授权已暂停'],
  SUSPENSION: ['they or their member are suspended', '对方或其代表的成员已停用'],
  AGREEMENT: ['the member has not agreed to its token', '成员尚未同意其令牌'],
})

const words = translated<Record<WakeUpStatus, (names: string, why: string) => string>>({
  en: {
    DELIVERED: (names) => `Woke ${names}`,
    ACKNOWLEDGED: (names) => `Acknowledged by ${names}`,
    WITHDRAWN: (names) => `No longer waits for ${names}`,
    HELD: (names, why) => `Held for ${names}: ${why}`,
  },
  zh: {
    DELIVERED: (names) => `已唤醒 ${names}`,
    ACKNOWLEDGED: (names) => `${names} 已确认`,
    WITHDRAWN: (names) => `不再等待 ${names}`,
    HELD: (names, why) => `暂缓唤醒 ${names}：${why}`,
  },
})

/** In Chinese the handles are joined by punctuation, because a word after a handle would run into it. */
const listOfHandles = translated({ en: formatList, zh: (handles) => handles.join('、') })

const ICONS = { DELIVERED: Bell, ACKNOWLEDGED: CheckCheck, WITHDRAWN: Check, HELD: Hourglass }

export function holdsInWords(holds: WakeUpHold[]): string {
  return formatList(holds.map((hold) => HOLD[hold]))
}

/** What became of a message's wake-ups, with those that fared alike named together. */
export function WakeUps({ wakeUps }: Pick<RoomsMessageFragment, 'wakeUps'>): ReactNode {
  if (wakeUps.length === 0) return null
  const groups = new Map<string, { status: WakeUpStatus; why: string; names: string[] }>()
  // A message can wake one actor twice, as it does a collaboration's coordinator. The later wake-up
  // counts.
  const latest = new Map(wakeUps.map((each) => [each.recipient.id, each]))
  for (const { status, holds, recipient } of latest.values()) {
    const why = holdsInWords(holds)
    const group = groups.get(status + why) ?? { status, why, names: [] }
    group.names.push(`@${recipient.handle}`)
    groups.set(status + why, group)
  }
  return (
    <ul className={styles.wakeUps}>
      {Array.from(groups, ([key, { status, why, names }]) => {
        const Icon = ICONS[status]
        return (
          <li key={key} data-status={status}>
            <Icon /> {words[status](listOfHandles(names), why)}
          </li>
        )
      })}
    </ul>
  )
}
