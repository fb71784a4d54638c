import type { ReactNode } from 'react'
import { usePageCursor } from '../../data/address.js'
import { useLive } from '../../data/live.js'
import { type ActivityKind, ActivityListDocument } from '../../generated/graphql.js'
import { translated } from '../../language/language.js'
import { Loaded, Pager } from '../../ui/lists.js'
import { ActivityRows } from './activity-rows.js'

const LIST = 'activity'

const words = translated({
  en: { empty: 'Nothing has happened here yet.' },
  zh: { empty: '这里还没有动态。' },
})

interface FeedProps {
  questId?: string
  actorId?: string
  size?: number
  kinds?: ActivityKind[]
  empty?: string
}

/** The latest events, live, with a pager of its own. */
export function ActivityFeed({ size = 20, empty = words.empty, ...filter }: FeedProps): ReactNode {
  const live = useLive(ActivityListDocument, { ...filter, size, before: usePageCursor(LIST) })
  return (
    <Loaded live={live}>
      {({ activities }) => (
        <div className="stack">
          <ActivityRows entries={activities.nodes} empty={empty} withQuest={!filter.questId} />
          <Pager pageInfo={activities.pageInfo} list={LIST} newestFirst />
        </div>
      )}
    </Loaded>
  )
}
