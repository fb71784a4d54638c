import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { paths } from '../../data/address.js'
import { useLive } from '../../data/live.js'
import {
  type ActorNameFragment,
  UsageAgentBudgetDocument,
  type UsageBudgetFragment,
} from '../../generated/graphql.js'
import { formatList, formatMoment, formatNumber, formatReward } from '../../language/format.js'
import { translated } from '../../language/language.js'
import { formatCost } from '../../language/usage.js'
import { buttonClass } from '../../ui/button.js'
import { Loaded } from '../../ui/lists.js'
import { Badge, Notice } from '../../ui/notice.js'
import { Section } from '../../ui/page.js'
import { useNow } from '../../ui/time.js'
import { BUDGET_LIMIT, type BudgetedAgent, ChangeBudget } from './change-budget.js'
import { OtherCurrency } from './other-currency.js'
import styles from './usage.module.css'
import { knownCostInWords, missingCostInWords, USAGE } from './usage-words.js'

/** The guild warns at this share of a limit. */
const NEARLY = 0.8

const words = translated({
  en: {
    title: 'Budget',
    of: (used: string, limit: string) => `${used} of ${limit}`,
    unknownOf: (limit: string) => `Unknown, of ${limit}`,
    isDefault: 'The default, which counts only runs that drive a model',
    noLimit: 'No limit',
    elsewhere: (costs: string) => `Also ${costs}`,
    nearly: 'Nearly used up',
    reached: 'Used up',
    held: 'No run starts while a limit is used up. Its work waits, and goes on when you raise the limit.',
    renews: (day: string, month: string) =>
      `Days and months are counted in UTC: the next day begins at ${day}, and the next month at ${month}. A run that has started can go past a limit.`,
  },
  zh: {
    title: '预算',
    of: (used, limit) => `已用 ${used}，上限 ${limit}`,
    unknownOf: (limit) => `已用未知，上限 ${limit}`,
    isDefault: '默认值，只计入调用模型的运行',
    noLimit: '不限',
    elsewhere: (costs) => `另有 ${costs}`,
    nearly: '即将用完',
    reached: '已用完',
    held: '额度用完后不会开始新的运行。工作不会丢失，提高上限后即会继续。',
    renews: (day, month) =>
      `按 UTC 计日和计月：下一天从 ${day} 开始，下个月从 ${month} 开始。已开始的运行可能超出上限。`,
  },
})

interface LimitProps {
  name: string
  figures: string
  /** How much is used, where 1 is all. It is absent if there is no limit, or the use is unknown. */
  share?: number
  isReached: boolean
  notes: (string | false)[]
}

function Limit({ name, figures, share, isReached, notes }: LimitProps): ReactNode {
  const isNear = !isReached && share !== undefined && share >= NEARLY
  return (
    <li className={styles.limit} data-near={isNear} data-reached={isReached}>
      <div className="inline">
        <span className="strong grow">{name}</span>
        {isReached && <Badge tone="bad">{words.reached}</Badge>}
        {isNear && <Badge tone="warn">{words.nearly}</Badge>}
        <span>{figures}</span>
      </div>
      {share !== undefined && <meter aria-label={name} value={share} />}
      <p className="code wraps">{notes.filter(Boolean).join(' · ')}</p>
    </li>
  )
}

function shareOf(used: number, limit: number): number {
  return limit === 0 ? 1 : used / limit
}

function countOf(
  used: number,
  limit: number,
  isDefault: boolean,
): Omit<LimitProps, 'name' | 'isReached'> {
  return {
    figures: words.of(formatNumber(used), formatNumber(limit)),
    share: shareOf(used, limit),
    notes: [isDefault && words.isDefault],
  }
}

function costOf(budget: UsageBudgetFragment): Omit<LimitProps, 'name' | 'isReached'> {
  const {
    costPerMonth: limit,
    costThisMonth: costs,
    runsWithoutCostThisMonth: runsWithoutCost,
  } = budget
  const missing = missingCostInWords({ costs, runsWithoutCost })
  if (!limit) {
    const hasRun = costs.length > 0 || runsWithoutCost > 0
    const spent = hasRun ? knownCostInWords({ costs }) : USAGE.noRuns
    return { figures: `${spent} · ${words.noLimit}`, notes: [missing] }
  }

  const counted = costs.find(({ currency }) => currency === limit.currency)
  const others = costs.filter((cost) => cost !== counted).map(formatCost)
  const notes = [missing, others.length > 0 && words.elsewhere(formatList(others))]
  if (!counted && runsWithoutCost > 0)
    return { figures: words.unknownOf(formatReward(limit)), notes }

  const spent = counted ?? { ...limit, amount: '0' }
  return {
    figures: words.of(formatCost(spent), formatReward(limit)),
    share: shareOf(Number(spent.amount), Number(limit.amount)),
    notes,
  }
}

function renewalsInWords(now: Date): string {
  const [year, month] = [now.getUTCFullYear(), now.getUTCMonth()]
  const at = (time: number): string => formatMoment(new Date(time).toISOString())
  return words.renews(
    at(Date.UTC(year, month, now.getUTCDate() + 1)),
    at(Date.UTC(year, month + 1)),
  )
}

function Limits({ agent }: { agent: BudgetedAgent }): ReactNode {
  const { budget } = agent
  const now = useNow()
  // A limit that cannot be checked holds runs too, but it is not used up.
  const reached = budget.reached.filter((limit) => limit !== 'COST' || !budget.otherCurrency)
  const runs = countOf(budget.runsToday, budget.runsPerDay, budget.isRunsDefault)
  const minutes = countOf(budget.minutesToday, budget.minutesPerDay, budget.isMinutesDefault)
  return (
    <>
      {reached.length > 0 && <Notice tone="warn">{words.held}</Notice>}
      <OtherCurrency agent={agent} />
      <ul className={styles.limits}>
        <Limit name={BUDGET_LIMIT.RUNS} isReached={reached.includes('RUNS')} {...runs} />
        <Limit name={BUDGET_LIMIT.MINUTES} isReached={reached.includes('MINUTES')} {...minutes} />
        <Limit name={BUDGET_LIMIT.COST} isReached={reached.includes('COST')} {...costOf(budget)} />
      </ul>
      <p className="muted">
        {renewalsInWords(new Date(now))} {USAGE.selfReported}
      </p>
    </>
  )
}

/** An agent's limits and how much of them is used, for its owner or sponsor. */
export function Budget({ agent }: { agent: ActorNameFragment }): ReactNode {
  const live = useLive(UsageAgentBudgetDocument, { id: agent.id })
  const read = live.data?.actor
  const budgeted = read?.__typename === 'Agent' && read.budget && { ...read, budget: read.budget }
  const actions = budgeted && (
    <>
      <Link href={paths.usage({ agent: `@${agent.handle}` })} className={buttonClass('quiet')}>
        {USAGE.title}
      </Link>
      <ChangeBudget agent={budgeted} />
    </>
  )
  return (
    <Section title={words.title} actions={actions}>
      <Loaded live={live}>{() => budgeted && <Limits agent={budgeted} />}</Loaded>
    </Section>
  )
}
