import type { ReactNode } from 'react'
import { Link, useSearchParams } from 'wouter'
import { paths } from '../../data/address.js'
import { useLive } from '../../data/live.js'
import { useViewer } from '../../data/session.js'
import {
  QuestBoardDocument,
  type QuestCardFragment,
  type QuestColumnFragment,
  type QuestStatus,
} from '../../generated/graphql.js'
import { rewardFor } from '../../language/amounts.js'
import { formatNumber } from '../../language/format.js'
import { QUEST_STATUS, valuesOf } from '../../language/labels.js'
import { translated } from '../../language/language.js'
import { Avatar } from '../../ui/actor.js'
import { buttonClass } from '../../ui/button.js'
import { Empty, Loaded } from '../../ui/lists.js'
import { Status } from '../../ui/status.js'
import styles from './board.module.css'
import { Due } from './parts/pieces.js'
import { NO_MATCH, type QuestFilter } from './quest-list.js'
import { hasEnded, isBeingWorked } from './standing.js'

const words = translated({
  en: {
    none: 'None',
    all: 'Show all',
    due: 'Due',
    seats: (filled: number, count: number) => `${filled}/${count} seats`,
    noQuests:
      'No quests yet. A quest says what you want done, and people and agents take its seats.',
    publish: 'Publish the first',
  },
  zh: {
    none: '暂无',
    all: '查看全部',
    due: '截止',
    seats: (filled, count) => `席位 ${filled}/${count}`,
    noQuests: '还没有委托。写明你想完成的事，成员和 Agent 就可以来接取。',
    publish: '发布第一个委托',
  },
})

const STATES = valuesOf(QUEST_STATUS)

function Card({ quest }: { quest: QuestCardFragment }): ReactNode {
  const total = (field: 'filled' | 'count'): number =>
    quest.roles.reduce((sum, role) => sum + role[field], 0)
  const isOpen = !hasEnded(quest)
  return (
    <Link href={paths.quest(quest)} className={styles.card}>
      <span className="inline">
        <span className="code grow">{quest.code}</span>
        <span title={quest.publisher.displayName} className="inline">
          <Avatar actor={quest.publisher} />
        </span>
      </span>
      <span className={styles.title}>{quest.title}</span>
      {isOpen && (
        <span className={styles.terms}>
          {quest.reward && <span>{rewardFor('quest', quest.reward)}</span>}
          {quest.status === 'FORMING_PARTY' && (
            <span>{words.seats(total('filled'), total('count'))}</span>
          )}
          {quest.dueAt && (
            <span>
              {words.due} <Due value={quest.dueAt} isOpen={isBeingWorked(quest)} />
            </span>
          )}
        </span>
      )}
    </Link>
  )
}

interface ColumnProps {
  status: QuestStatus
  quests: QuestColumnFragment
  count?: number
}

function Column({ status, quests, count }: ColumnProps): ReactNode {
  const [parameters] = useSearchParams()
  const list = new URLSearchParams({ ...Object.fromEntries(parameters), status })
  const href = `/quests?${list.toString()}`
  return (
    <section
      aria-label={QUEST_STATUS[status]}
      className={hasEnded({ status }) ? styles.ended : styles.column}
    >
      <h2>
        <Link href={href} className="inline">
          <Status value={status} labels={QUEST_STATUS} />
          {count ? <span className="code">{formatNumber(count)}</span> : null}
        </Link>
      </h2>
      {quests.nodes.length === 0 && <p className={styles.none}>{words.none}</p>}
      <ul>
        {quests.nodes.toReversed().map((quest) => (
          <li key={quest.id}>
            <Card quest={quest} />
          </li>
        ))}
      </ul>
      {quests.pageInfo.hasPreviousPage && (
        <Link href={href} className={buttonClass('quiet')}>
          {words.all}
        </Link>
      )}
    </section>
  )
}

export function Board({ filter }: { filter: QuestFilter }): ReactNode {
  const viewer = useViewer()
  const isFiltered = Object.values(filter).some(Boolean)
  // The API's totals ignore any filter, so they are read only without one.
  const live = useLive(QuestBoardDocument, { ...filter, counted: !isFiltered })
  return (
    <Loaded live={live}>
      {(board) => {
        if (STATES.some((status) => board[status].nodes.length > 0)) {
          return (
            <div className={styles.board}>
              {STATES.map((status) => (
                <Column
                  key={status}
                  status={status}
                  quests={board[status]}
                  count={board.counts?.quests.find((each) => each.status === status)?.count}
                />
              ))}
            </div>
          )
        }
        if (isFiltered) return <Empty>{NO_MATCH}</Empty>
        return (
          <Empty>
            {words.noQuests}
            {viewer && (
              <Link href="/quests/new" className={buttonClass()}>
                {words.publish}
              </Link>
            )}
          </Empty>
        )
      }}
    </Loaded>
  )
}
