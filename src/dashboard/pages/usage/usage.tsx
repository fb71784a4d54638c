import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { type Totals, totalOf } from '../../../client/usage-totals.js'
import { paths, useChoice, useParameter } from '../../data/address.js'
import { useLive } from '../../data/live.js'
import { UsageBySubjectDocument, type UsageDayFragment } from '../../generated/graphql.js'
import { formatMoment } from '../../language/format.js'
import { translated } from '../../language/language.js'
import { ActorLink } from '../../ui/actor.js'
import { Empty, Loaded } from '../../ui/lists.js'
import { useNow } from '../../ui/time.js'
import { ActorFilter } from '../activity/filters.js'
import { TIME_ZONE, useDailyUsage } from './daily-usage.js'
import { daysOf, PERIODS, type Period, type Span, spanOf } from './periods.js'
import styles from './usage.module.css'
import { UsageCharts } from './usage-chart.js'
import { UsageTable } from './usage-table.js'
import {
  effortInWords,
  formatDay,
  knownCostInWords,
  missingCostInWords,
  PERIOD,
  USAGE,
} from './usage-words.js'

const words = translated({
  en: {
    periods: 'Period',
    since: (since: string) => `Runs that started since ${since}`,
    between: (since: string, until: string) => `Runs that started between ${since} and ${until}`,
    zone: (span: string) => `${span} (${TIME_ZONE}).`,
    whose: 'It counts the runs of your own agents, and those that worked for you.',
    none: 'No run started in this period.',
    agent: 'Agent',
    quest: 'Quest',
    day: 'Day',
    byAgent: 'By agent',
    byQuest: 'By quest',
    byDay: 'By day',
    noQuest: 'No quest',
  },
  zh: {
    periods: '时段',
    since: (since) => `${since} 以来开始的运行`,
    between: (since, until) => `${since} 至 ${until} 之间开始的运行`,
    zone: (span) => `${span}（${TIME_ZONE}）。`,
    whose: '只统计你名下的 Agent 的运行，以及为你工作的运行。',
    none: '此时段内没有运行。',
    agent: 'Agent',
    quest: '委托',
    day: '日期',
    byAgent: '按 Agent',
    byQuest: '按委托',
    byDay: '按日期',
    noQuest: '不属于委托',
  },
})

function spanInWords({ since, until }: Span): string {
  const start = formatMoment(since)
  return words.zone(until ? words.between(start, formatMoment(until)) : words.since(start))
}

function Figures({ totals }: { totals: Totals }): ReactNode {
  if (totals.runs === 0) return <span className={styles.amount}>{USAGE.noRuns}</span>
  return (
    <>
      <span className={styles.amount}>{knownCostInWords(totals)}</span>{' '}
      <span className="code wraps">{missingCostInWords(totals)}</span>{' '}
      <span className="code wraps">{effortInWords(totals)}</span>
    </>
  )
}

function BySubject({ span, agent }: { span: Span; agent?: string }): ReactNode {
  const live = useLive(UsageBySubjectDocument, { ...span, agentId: agent })
  return (
    <Loaded live={live}>
      {({ agents, quests }) => (
        <>
          <UsageTable
            title={words.byAgent}
            subject={words.agent}
            rows={agents.map((usage) => ({
              key: usage.agent?.id ?? '',
              name: usage.agent && <ActorLink actor={usage.agent} withHandle />,
              usage,
            }))}
          />
          <UsageTable
            title={words.byQuest}
            subject={words.quest}
            rows={quests.map(({ quest, ...usage }) => ({
              key: quest?.code ?? '',
              name: quest ? (
                <Link href={paths.quest(quest)}>{quest.title}</Link>
              ) : (
                <span className="muted">{words.noQuest}</span>
              ),
              usage,
            }))}
          />
        </>
      )}
    </Loaded>
  )
}

interface PeriodsProps {
  agent?: string
  night: UsageDayFragment[]
  month: UsageDayFragment[]
}

function Periods({ agent, night, month }: PeriodsProps): ReactNode {
  const now = useNow()
  const [chosen = 'week'] = useChoice('period', PERIODS)
  const span = spanOf(chosen, now)

  function usedIn(period: Period): UsageDayFragment[] {
    if (period === 'night') return night
    const dates = daysOf(period, now)
    return month.filter(({ day }) => day && dates.includes(day))
  }
  const used = usedIn(chosen)
  const hasSeveralDays = chosen === 'week' || chosen === 'month'
  const days = used.map((usage) => ({
    key: usage.day ?? '',
    name: usage.day && formatDay(usage.day),
    usage,
  }))
  return (
    <>
      <div className="stack">
        <nav aria-label={words.periods} className={styles.periods}>
          {PERIODS.map((period) => (
            <Link
              key={period}
              href={paths.usage({ period, agent })}
              aria-current={period === chosen ? 'page' : undefined}
            >
              <span className="muted">{PERIOD[period]}</span>{' '}
              <Figures totals={totalOf(usedIn(period))} />
            </Link>
          ))}
        </nav>
        <p className="muted">
          {spanInWords(span)} {words.whose} {USAGE.selfReported}
        </p>
      </div>
      {used.length === 0 ? (
        <Empty>{words.none}</Empty>
      ) : (
        <>
          {hasSeveralDays && <UsageCharts dates={daysOf(chosen, now)} used={used} />}
          <BySubject key={chosen} span={span} agent={agent} />
          {hasSeveralDays && (
            <UsageTable title={words.byDay} subject={words.day} rows={days.toReversed()} />
          )}
        </>
      )}
    </>
  )
}

function UsageOf({ agent }: { agent?: string }): ReactNode {
  const now = useNow()
  const night = useDailyUsage(spanOf('night', now), agent)
  const month = useDailyUsage(spanOf('month', now), agent)
  const data = night.data && month.data && { night: night.data.days, month: month.data.days }
  return (
    <Loaded live={{ data, error: night.error ?? month.error }}>
      {(days) => <Periods agent={agent} {...days} />}
    </Loaded>
  )
}

/** Cost and time by agent, quest and day. */
export function Usage(): ReactNode {
  const [agent] = useParameter('agent')
  return (
    <>
      <div className="inline">
        <ActorFilter name="agent" />
      </div>
      <UsageOf key={agent} agent={agent || undefined} />
    </>
  )
}
