import type { ComponentProps, ReactNode } from 'react'
import { useChoice, useParameter } from '../../data/address.js'
import { useLive } from '../../data/live.js'
import { type ActivityKind, ActivityKindsDocument } from '../../generated/graphql.js'
import { valuesOf } from '../../language/labels.js'
import { translated } from '../../language/language.js'
import { PLACES } from '../../shell/places.js'
import { Filter } from '../../ui/fields.js'
import { Loaded } from '../../ui/lists.js'
import { Page } from '../../ui/page.js'
import { ActivityFeed } from './activity-feed.js'
import { ActorFilter, QuestFilter } from './filters.js'
import { GROUP, type Group, groupOf } from './groups.js'

const PAGE_SIZE = 50

const words = translated({
  en: {
    kind: 'Kind',
    everything: 'Everything',
    noMatch: 'Nothing that you may see matches. Clear a filter to see more.',
  },
  zh: {
    kind: '类型',
    everything: '全部动态',
    noMatch: '没有符合条件且你可查看的动态，请试着清除筛选条件。',
  },
})

type GroupFeedProps = ComponentProps<typeof ActivityFeed> & { group: Group }

/** Reads the kinds of event from the schema, so that a group misses none of them. */
function GroupFeed({ group, ...feed }: GroupFeedProps): ReactNode {
  return (
    <Loaded live={useLive(ActivityKindsDocument, {})}>
      {({ kinds }) => {
        const all = kinds?.enumValues?.map(({ name }) => name as ActivityKind) ?? []
        return <ActivityFeed {...feed} kinds={all.filter((kind) => groupOf(kind) === group)} />
      }}
    </Loaded>
  )
}

export function ActivityPage(): ReactNode {
  const [group] = useChoice('kind', valuesOf(GROUP))
  const [actor] = useParameter('actor')
  const [quest] = useParameter('quest')
  const feed = {
    size: PAGE_SIZE,
    actorId: actor || undefined,
    questId: quest || undefined,
    empty: group || actor || quest ? words.noMatch : undefined,
  }
  return (
    <Page title={PLACES.activity.title}>
      <div className="stack">
        <div className="inline">
          <Filter name="kind" label={words.kind} options={{ '': words.everything, ...GROUP }} />
          <ActorFilter />
          <QuestFilter />
        </div>
        {group ? <GroupFeed group={group} {...feed} /> : <ActivityFeed {...feed} />}
      </div>
    </Page>
  )
}
