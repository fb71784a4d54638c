import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { paths, usePageCursor } from '../../data/address.js'
import { type Live, useLive } from '../../data/live.js'
import { useViewer } from '../../data/session.js'
import {
  RunsListDocument,
  type RunsListQuery,
  type RunsListQueryVariables,
  type RunsRowFragment,
} from '../../generated/graphql.js'
import { formatCost } from '../../language/usage.js'
import { PLACES } from '../../shell/places.js'
import { ActorLink } from '../../ui/actor.js'
import { Loaded, Pager, Rows } from '../../ui/lists.js'
import { Section } from '../../ui/page.js'
import { Time } from '../../ui/time.js'
import { RetryRun, StopRun } from './run-acts.js'
import { Duration, RunStatus } from './run-status.js'
import { causeOf, subjectOf } from './run-words.js'
import styles from './runs.module.css'

type RunFilter = Omit<RunsListQueryVariables, 'before'>

function RunRow({ run }: { run: RunsRowFragment }): ReactNode {
  return (
    <li className={styles.row}>
      <div className="inline">
        <RunStatus run={run} />
        <Link href={paths.run(run)} className={styles.subject}>
          <bdi className="strong">{subjectOf(run)}</bdi>{' '}
          {run.task && <span className="code">{run.task.code}</span>}
        </Link>
      </div>
      <div className={styles.particulars}>
        <ActorLink actor={run.agent} onBehalfOf={run.onBehalfOf} />
        <Time value={run.startedAt} />
        <span className="code">
          <Duration run={run} />
        </span>
        {run.showsDetails && <span className="code">{formatCost(run.cost)}</span>}
        {run.cause && <span className="code wraps">{causeOf(run)}</span>}
      </div>
      <div className={styles.acts}>
        <StopRun run={run} />
        <RetryRun run={run} />
      </div>
    </li>
  )
}

/** A wall display may see no run, so it asks for none. */
function useRuns(filter: RunFilter, list: string): Live<RunsListQuery> {
  const variables = { ...filter, before: usePageCursor(list) }
  return useLive(RunsListDocument, variables, { pause: !useViewer() })
}

interface ListProps {
  /** The list's name in the address, for its pager. */
  list: string
  empty: ReactNode
}

function RunRows({ live, list, empty }: ListProps & { live: Live<RunsListQuery> }): ReactNode {
  return (
    <Loaded live={live}>
      {({ runs }) => (
        <>
          <Rows items={runs.nodes.toReversed()} empty={empty}>
            {(run) => <RunRow key={run.id} run={run} />}
          </Rows>
          <Pager pageInfo={runs.pageInfo} list={list} newestFirst />
        </>
      )}
    </Loaded>
  )
}

/** The runs that match, newest first. */
export function RunList({ list, empty, ...filter }: ListProps & RunFilter): ReactNode {
  return <RunRows live={useRuns(filter, list)} list={list} empty={empty} />
}

type PastRunsProps = Pick<RunFilter, 'agentId' | 'taskId' | 'questId'> & { actions?: ReactNode }

/** The runs of one agent, task or quest. Much work has none, and then there is no section. */
export function PastRuns({ actions, ...subject }: PastRunsProps): ReactNode {
  const live = useRuns({ ...subject, size: 5 }, 'runs')
  if (!live.error && !live.data?.runs.nodes.length) return null
  return (
    <Section title={PLACES.runs.title} actions={actions}>
      <RunRows live={live} list="runs" empty={null} />
    </Section>
  )
}
