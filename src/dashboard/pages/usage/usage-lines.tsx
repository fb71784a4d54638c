import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { totalOf } from '../../../client/usage-totals.js'
import { paths } from '../../data/address.js'
import { useLive } from '../../data/live.js'
import { useViewer } from '../../data/session.js'
import { UsageOfQuestDocument } from '../../generated/graphql.js'
import { translated } from '../../language/language.js'
import { buttonClass } from '../../ui/button.js'
import { Section } from '../../ui/page.js'
import { useNow } from '../../ui/time.js'
import { useDailyUsage } from './daily-usage.js'
import { spanOf } from './periods.js'
import { PERIOD, USAGE, usageInWords } from './usage-words.js'

const words = translated({
  en: {
    reported: 'Cost is as the agents report it.',
    yours: 'It counts only your own agents, and runs that worked for you.',
  },
  zh: {
    reported: '费用由 Agent 自行汇报。',
    yours: '只统计你名下的 Agent，以及为你工作的运行。',
  },
})

/** What last night cost. It renders nothing if no agent of the viewer's ran. */
export function LastNight(): ReactNode {
  const { data } = useDailyUsage(spanOf('night', useNow()))
  if (!data?.days.length) return null
  const details = (
    <Link href={paths.usage({ period: 'night' })} className={buttonClass('quiet')}>
      {USAGE.title}
    </Link>
  )
  return (
    <Section title={PERIOD.night} actions={details}>
      <p>
        {usageInWords(totalOf(data.days))} <span className="muted">{words.reported}</span>
      </p>
    </Section>
  )
}

/** What a quest has cost the viewer. It renders nothing if no agent of theirs worked on it. */
export function QuestUsage({ questId }: { questId: string }): ReactNode {
  const { data } = useLive(UsageOfQuestDocument, { id: questId }, { pause: !useViewer() })
  if (!data?.runUsage.length) return null
  return (
    <Section title={USAGE.title}>
      <p className="strong">{usageInWords(totalOf(data.runUsage))}</p>
      <p className="muted">
        {words.reported} {words.yours}
      </p>
    </Section>
  )
}
