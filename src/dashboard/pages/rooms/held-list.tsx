import { Hourglass } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { mutations } from '../../../client/generated/operations.js'
import { paths } from '../../data/address.js'
import { useSession, useViewer } from '../../data/session.js'
import type { RoomsHeldFragment, RoomsRoomFragment } from '../../generated/graphql.js'
import { translated } from '../../language/language.js'
import { ActorLink } from '../../ui/actor.js'
import { ActButton } from '../../ui/button.js'
import styles from './state.module.css'
import { holdsInWords } from './wake-ups.js'

const words = translated({
  en: {
    held: (count: string) => (count === '1' ? '1 wake-up is held' : `${count} wake-ups are held`),
    from: (handle: string) => `message from @${handle}`,
    release: (handle: string) => `Release those of @${handle}`,
  },
  zh: {
    held: (count) => `${count} 个唤醒被暂缓`,
    from: (handle) => `来自 @${handle} 的消息`,
    release: (handle) => `放行 @${handle} 的唤醒`,
  },
})

function Held({
  item: { recipient, task, message, holds },
}: {
  item: RoomsHeldFragment
}): ReactNode {
  const { act } = useSession()
  const viewer = useViewer()
  const sender = message?.sender
  // The API shows an agent's wake limit only to those people who may release it.
  const mayRelease =
    viewer?.isMember && sender?.__typename === 'Agent' && sender.wakeLimit?.reachedAt
  return (
    <li className={styles.facts}>
      <ActorLink actor={recipient} />
      {task && (
        <Link href={paths.task(task)} className="code">
          {task.code}
        </Link>
      )}
      {sender && <span className="muted">{words.from(sender.handle)}</span>}
      <span>{holdsInWords(holds)}</span>
      {mayRelease && holds.includes('WAKE_LIMIT') && (
        <ActButton act={() => act(mutations.wakeUpsRelease, { agentId: sender.id })}>
          {words.release(sender.handle)}
        </ActButton>
      )}
    </li>
  )
}

/**
 * Lists all that the room holds back. That includes work from the board, which has no message to show
 * it.
 */
export function HeldList({
  held: { nodes, pageInfo },
}: Pick<RoomsRoomFragment, 'held'>): ReactNode {
  if (nodes.length === 0) return null
  return (
    <div className={styles.strip}>
      <Hourglass />
      <details className={styles.held}>
        <summary>{words.held(`${nodes.length}${pageInfo.hasNextPage ? '+' : ''}`)}</summary>
        <ul>
          {nodes.map((item, index) => (
            // oxlint-disable-next-line react/no-array-index-key -- a wake-up has no id
            <Held key={index} item={item} />
          ))}
        </ul>
      </details>
    </div>
  )
}
