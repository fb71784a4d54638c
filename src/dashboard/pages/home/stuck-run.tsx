import { Hourglass, TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { mutations } from '../../../client/generated/operations.js'
import { paths } from '../../data/address.js'
import { useSession } from '../../data/session.js'
import type { HomeStuckRunFragment } from '../../generated/graphql.js'
import { translated } from '../../language/language.js'
import { ActorLink } from '../../ui/actor.js'
import { ActButton, buttonClass } from '../../ui/button.js'
import { Time } from '../../ui/time.js'
import { RetryRun } from '../runs/run-acts.js'
import { RunEnding } from '../runs/run-ending.js'
import { subjectOf } from '../runs/run-words.js'
import { Need } from './need.js'

const words = translated({
  en: {
    parked: 'Work left undone',
    quota: 'Out of quota',
    open: 'Open the run',
    dismiss: 'Dismiss',
    over: 'Nothing waits for a retry any more.',
  },
  zh: {
    parked: '工作未完成',
    quota: '额度已用完',
    open: '查看运行',
    dismiss: '忽略',
    over: '现在已没有需要重试的工作。',
  },
})

/** Tells of work that an agent cannot get on with. Dismissing it leaves that work as it is. */
export function StuckRun({ item }: { item: HomeStuckRunFragment }): ReactNode {
  const { act } = useSession()
  const { run } = item
  const isParked = item.kind === 'RUN_PARKED'
  return (
    <Need
      icon={isParked ? TriangleAlert : Hourglass}
      kind={isParked ? words.parked : words.quota}
      facts={
        <>
          {run && <ActorLink actor={run.agent} withHandle />}
          <Time value={item.createdAt} />
        </>
      }
      title={run ? subjectOf(run) : <span lang="en">{item.summary}</span>}
      actions={
        <>
          {run && (
            <Link href={paths.run(run)} className={buttonClass('quiet')}>
              {words.open}
            </Link>
          )}
          <ActButton act={() => act(mutations.inboxAcknowledge, { ids: [item.id] })}>
            {words.dismiss}
          </ActButton>
          {run && <RetryRun run={run} variant="primary" />}
        </>
      }
    >
      {run && <RunEnding run={run} />}
      {run && !run.viewerCanRetry && <p className="muted">{words.over}</p>}
    </Need>
  )
}
