import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { paths, usePageCursor } from '../../data/address.js'
import { useLive } from '../../data/live.js'
import {
  type QuestBoardQueryVariables,
  QuestByCodeDocument,
  type QuestCardFragment,
  QuestListDocument,
  type QuestStatus,
} from '../../generated/graphql.js'
import { rewardFor } from '../../language/amounts.js'
import { QUEST_STATUS } from '../../language/labels.js'
import { translated } from '../../language/language.js'
import { ActorLink } from '../../ui/actor.js'
import { Loaded, Pager, Row, Rows } from '../../ui/lists.js'
import { Status } from '../../ui/status.js'
import { Time } from '../../ui/time.js'
import styles from './board.module.css'

export const NO_MATCH = translated({
  en: 'No quest matches. Try fewer words, or drop a filter.',
  zh: '没有符合条件的委托。试试减少关键词，或去掉筛选条件。',
})

export type QuestFilter = Omit<QuestBoardQueryVariables, 'counted'>

function QuestRows({ quests }: { quests: QuestCardFragment[] }): ReactNode {
  return (
    <Rows items={quests} empty={NO_MATCH}>
      {(quest) => (
        <Row key={quest.id}>
          <Status value={quest.status} labels={QUEST_STATUS} iconOnly />
          <span className="code wide-only">{quest.code}</span>
          <Link href={paths.quest(quest)} className="grow strong">
            {quest.title}
          </Link>
          <span className={`${styles.reward} muted`}>
            {quest.reward && rewardFor('quest', quest.reward)}
          </span>
          <span className={`${styles.publisher} wide-only`}>
            <ActorLink actor={quest.publisher} />
          </span>
          <span className={`${styles.cell} wide-only`}>
            <Time value={quest.createdAt} />
          </span>
        </Row>
      )}
    </Rows>
  )
}

export function QuestList({
  status,
  filter,
}: {
  status: QuestStatus
  filter: QuestFilter
}): ReactNode {
  const live = useLive(QuestListDocument, { ...filter, status, before: usePageCursor() })
  return (
    <Loaded live={live}>
      {({ quests }) => (
        <div className="stack">
          <QuestRows quests={quests.nodes.toReversed()} />
          <Pager pageInfo={quests.pageInfo} newestFirst />
        </div>
      )}
    </Loaded>
  )
}

export function QuestWithCode({ code }: { code: string }): ReactNode {
  const live = useLive(QuestByCodeDocument, { code })
  return <Loaded live={live}>{({ quest }) => <QuestRows quests={quest ? [quest] : []} />}</Loaded>
}
