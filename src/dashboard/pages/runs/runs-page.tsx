import type { ReactNode } from 'react'
import { paths, useChoice, useParameter } from '../../data/address.js'
import { useViewer } from '../../data/session.js'
import { valuesOf } from '../../language/labels.js'
import { translated } from '../../language/language.js'
import { PLACES } from '../../shell/places.js'
import { Filter } from '../../ui/fields.js'
import { NotFound } from '../../ui/not-found.js'
import { Page, Section, Tabs } from '../../ui/page.js'
import { ActorFilter, QuestFilter } from '../activity/filters.js'
import { Usage } from '../usage/usage.js'
import { USAGE } from '../usage/usage-words.js'
import { RunList } from './run-list.js'
import { PARKED } from './run-status.js'
import { RUN_STATUS } from './run-words.js'
import { WORKING_NOW, WorkingNow } from './working-now.js'

const PAGE_SIZE = 20

const words = translated({
  en: {
    views: 'Views of runs',
    past: 'Past runs',
    outcome: 'Outcome',
    anyOutcome: 'Any outcome',
    none: 'No run has ended yet. One is recorded each time that “guild listen” wakes an agent.',
    noMatch: 'No run that you may see matches. Clear a filter to see more.',
  },
  zh: {
    views: '运行视图',
    past: '过往运行',
    outcome: '结果',
    anyOutcome: '不限结果',
    none: '还没有已结束的运行。“guild listen”每唤醒一次 Agent，就会记录一次运行。',
    noMatch: '没有符合条件且你可查看的运行，请试着清除筛选条件。',
  },
})

const { RUNNING: _running, ...ENDINGS } = RUN_STATUS
const OUTCOMES = { ...ENDINGS, PARKED }

function EndedRuns(): ReactNode {
  const [outcome] = useChoice('outcome', valuesOf(OUTCOMES))
  const [agent] = useParameter('agent')
  const [quest] = useParameter('quest')
  return (
    <Section title={words.past}>
      <div className="inline">
        <Filter
          name="outcome"
          label={words.outcome}
          options={{ '': words.anyOutcome, ...OUTCOMES }}
        />
        <ActorFilter name="agent" />
        <QuestFilter />
      </div>
      <RunList
        list="past"
        size={PAGE_SIZE}
        status={outcome && outcome !== 'PARKED' ? [outcome] : valuesOf(ENDINGS)}
        parked={outcome === 'PARKED' || undefined}
        agentId={agent || undefined}
        questId={quest || undefined}
        empty={outcome || agent || quest ? words.noMatch : words.none}
      />
    </Section>
  )
}

export function RunsPage(): ReactNode {
  const [view] = useChoice('view', ['usage'])
  if (!useViewer()) return <NotFound />
  const tabs = [
    { ...PLACES.runs, isCurrent: !view },
    { href: paths.usage(), title: USAGE.title, isCurrent: view === 'usage' },
  ]
  return (
    <Page title={PLACES.runs.title}>
      <Tabs label={words.views} tabs={tabs} />
      {view === 'usage' ? (
        <Usage />
      ) : (
        <>
          <Section title={WORKING_NOW}>
            <WorkingNow size={PAGE_SIZE} />
          </Section>
          <EndedRuns />
        </>
      )}
    </Page>
  )
}
