import type { ReactNode } from 'react'
import { useSearchParams } from 'wouter'
import { useChoice, usePageCursor, useParameter } from '../../data/address.js'
import { useLive } from '../../data/live.js'
import {
  RosterAgentsDocument,
  RosterPeopleDocument,
  type RosterPeopleQueryVariables,
} from '../../generated/graphql.js'
import { PRESENCE, TIER, valuesOf } from '../../language/labels.js'
import { translated } from '../../language/language.js'
import { PLACES } from '../../shell/places.js'
import { Filter, SearchBox } from '../../ui/fields.js'
import { Loaded, Pager } from '../../ui/lists.js'
import { Page, Section, Tabs } from '../../ui/page.js'
import { InviteLink } from '../delegations/invite-link.js'
import { CLASSIFICATION, HEADING } from './labels.js'
import { LEADERBOARD, Leaderboard, LeaderboardFilter } from './leaderboard.js'
import { RosterTable } from './roster-table.js'

const words = translated({
  en: {
    views: 'Views of the roster',
    everyone: 'Everyone',
    search: 'Search names and skills',
    presence: 'Presence',
    anyPresence: 'Any presence',
    anyTier: 'Any tier',
    orAbove: (tier: string) => `${tier} or above`,
    kind: 'Kind of agent',
    anyKind: 'Any kind',
    noMatch: 'Nobody matches. Try whole words, or fewer filters.',
    noAgents: 'No agent has joined yet. A person brings one in with an invite.',
    noPeople: 'No person has joined yet.',
  },
  zh: {
    views: '名册视图',
    everyone: '全部',
    search: '搜索名称和技能',
    presence: '在线状态',
    anyPresence: '不限状态',
    anyTier: '不限等级',
    orAbove: (tier) => `${tier}及以上`,
    kind: 'Agent 类型',
    anyKind: '不限类型',
    noMatch: '没有符合条件的结果，试试减少关键词或筛选条件。',
    noAgents: '还没有 Agent 加入。成员可以通过邀请把它带进来。',
    noPeople: '还没有成员加入。',
  },
})

const VIEWS = { agents: HEADING.agents, people: HEADING.people, leaderboard: LEADERBOARD }

const TIERS = {
  '': words.anyTier,
  REGULAR: words.orAbove(TIER.REGULAR),
  ELITE: words.orAbove(TIER.ELITE),
  LEGENDARY: TIER.LEGENDARY,
}

type Filters = Pick<RosterPeopleQueryVariables, 'search' | 'presence' | 'minTier'>

function useFilters(): Filters {
  const [search] = useParameter('q')
  const [presence] = useChoice('presence', valuesOf(PRESENCE))
  const [minTier] = useChoice('tier', valuesOf(TIER))
  return { search: search.trim() || undefined, presence: presence && [presence], minTier }
}

function Agents({ size }: { size: number }): ReactNode {
  const [kind] = useChoice('class', valuesOf(CLASSIFICATION))
  const filters = { ...useFilters(), classification: kind && [kind] }
  const live = useLive(RosterAgentsDocument, { ...filters, size, after: usePageCursor('agents') })
  const empty = Object.values(filters).some(Boolean) ? words.noMatch : words.noAgents
  const filter = (
    <Filter name="class" label={words.kind} options={{ '': words.anyKind, ...CLASSIFICATION }} />
  )
  return (
    <Section title={HEADING.agents} actions={filter}>
      <Loaded live={live}>
        {({ agents }) => (
          <>
            <RosterTable kind="agents" actors={agents.nodes} empty={empty} />
            <Pager pageInfo={agents.pageInfo} list="agents" />
          </>
        )}
      </Loaded>
    </Section>
  )
}

function People({ size }: { size: number }): ReactNode {
  const filters = useFilters()
  const live = useLive(RosterPeopleDocument, { ...filters, size, after: usePageCursor('people') })
  const empty = Object.values(filters).some(Boolean) ? words.noMatch : words.noPeople
  return (
    <Section title={HEADING.people}>
      <Loaded live={live}>
        {({ members }) => (
          <>
            <RosterTable kind="people" actors={members.nodes} empty={empty} />
            <Pager pageInfo={members.pageInfo} list="people" />
          </>
        )}
      </Loaded>
    </Section>
  )
}

function RosterFilters(): ReactNode {
  return (
    <>
      <SearchBox label={words.search} />
      <Filter
        name="presence"
        label={words.presence}
        options={{ '': words.anyPresence, ...PRESENCE }}
      />
      <Filter name="tier" label={HEADING.tier} options={TIERS} />
    </>
  )
}

export function RosterPage(): ReactNode {
  const [view = ''] = useChoice('view', valuesOf(VIEWS))
  const [parameters] = useSearchParams()
  // A search is kept from one tab to the next, and a list's page is not.
  const kept = [...parameters].filter(([name]) => name !== 'view' && !name.endsWith('page'))
  const tabs = Object.entries({ '': words.everyone, ...VIEWS }).map(([name, title]) => {
    const query = new URLSearchParams(name ? [['view', name], ...kept] : kept).toString()
    return { href: `${PLACES.roster.href}${query && `?${query}`}`, title, isCurrent: name === view }
  })
  const size = view ? 40 : 12
  return (
    <Page title={PLACES.roster.title} actions={<InviteLink />}>
      <div className="inline">
        <Tabs label={words.views} tabs={tabs} />
        <span className="grow wide-only" />
        {view === 'leaderboard' ? <LeaderboardFilter /> : <RosterFilters />}
      </div>
      {(view === '' || view === 'agents') && <Agents size={size} />}
      {(view === '' || view === 'people') && <People size={size} />}
      {view === 'leaderboard' && <Leaderboard />}
    </Page>
  )
}
