import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { paths } from '../../data/address.js'
import { useLive, usePolling } from '../../data/live.js'
import { RunsPageDocument, type RunsPageQuery } from '../../generated/graphql.js'
import { formatMoment, formatNumber } from '../../language/format.js'
import { translated } from '../../language/language.js'
import { formatCost } from '../../language/usage.js'
import { PLACES } from '../../shell/places.js'
import { ActorLink } from '../../ui/actor.js'
import { Empty, Loaded } from '../../ui/lists.js'
import { NotFound } from '../../ui/not-found.js'
import { Notice } from '../../ui/notice.js'
import { Fact, Facts, Page, Section, WithAside } from '../../ui/page.js'
import { RunRequests } from '../permissions/run-requests.js'
import { Headline, RoomLink } from '../quests/parts/pieces.js'
import { RetryRun, StopRun } from './run-acts.js'
import { RunEnding } from './run-ending.js'
import { Duration, RunStatus } from './run-status.js'
import { subjectOf } from './run-words.js'
import { TranscriptLog } from './transcript-log.js'

/** A report of usage makes no event. */
const LOOK_AGAIN_MS = 5000

const words = translated({
  en: {
    run: 'Run',
    title: (agent: string) => `Run of ${agent}`,
    task: 'Task',
    quest: 'Quest',
    party: 'Party',
    started: 'Started',
    time: 'Time',
    cost: 'Cost',
    selfReported: 'as the agent reported it',
    tokens: 'Tokens',
    tokensIn: (count: string) => `${count} in`,
    tokensOut: (count: string) => `${count} out`,
    program: 'Program',
    attempt: 'Attempt',
    transcript: 'Transcript',
    private:
      'The transcript and the cost are only for the agent’s owner or sponsor, and for the person whom it worked for. They can show what is on the owner’s machine.',
    cut: 'This transcript reached its size limit, so later output is missing.',
  },
  zh: {
    run: '运行',
    title: (agent) => `${agent} 的运行`,
    task: '任务',
    quest: '委托',
    party: '小队',
    started: '开始于',
    time: '用时',
    cost: '费用',
    selfReported: '由 Agent 自行汇报',
    tokens: 'Token 数',
    tokensIn: (count) => `输入 ${count}`,
    tokensOut: (count) => `输出 ${count}`,
    program: '程序',
    attempt: '尝试次数',
    transcript: '运行记录',
    private:
      '运行记录和费用只对该 Agent 的所有者或担保人，以及它所代表的成员可见，因为其中可能含有所有者机器上的内容。',
    cut: '运行记录已达大小上限，之后的输出没有保存。',
  },
})

type Run = NonNullable<RunsPageQuery['run']>

function tokensOf({ inputTokens, outputTokens }: Run): string {
  const counts = [
    inputTokens != null && words.tokensIn(formatNumber(inputTokens)),
    outputTokens != null && words.tokensOut(formatNumber(outputTokens)),
  ]
  return counts.filter(Boolean).join(' · ')
}

function RunFacts({ run }: { run: Run }): ReactNode {
  const { tasks, quest, party } = run
  return (
    <Facts>
      <Fact name={words.task}>
        {tasks.length > 0 &&
          tasks.map((task) => (
            <Link key={task.code} href={paths.task(task)} title={task.title} className="link">
              {task.code}
            </Link>
          ))}
      </Fact>
      <Fact name={words.quest}>
        {quest && <Link href={paths.quest(quest)}>{quest.title}</Link>}
      </Fact>
      <Fact name={words.party}>
        {party && !quest && <Link href={paths.party(party)}>{party.name}</Link>}
      </Fact>
      <Fact name={words.started}>
        <time dateTime={run.startedAt}>{formatMoment(run.startedAt)}</time>
      </Fact>
      <Fact name={words.time}>
        <Duration run={run} />
      </Fact>
      {run.showsDetails && (
        <Fact name={words.cost}>
          {formatCost(run.cost)} {run.cost && <span className="muted">{words.selfReported}</span>}
        </Fact>
      )}
      <Fact name={words.tokens}>{tokensOf(run)}</Fact>
      <Fact name={words.program}>{run.program}</Fact>
      <Fact name={words.attempt}>{run.attempt > 1 && run.attempt}</Fact>
    </Facts>
  )
}

function RunView({ run }: { run: Run }): ReactNode {
  const isRunning = run.status === 'RUNNING'
  usePolling(isRunning, LOOK_AGAIN_MS)
  const actions = (
    <>
      {run.room && <RoomLink name={run.room.id} />}
      <StopRun run={run} variant="danger" />
      <RetryRun run={run} variant="primary" />
    </>
  )
  return (
    <Page title={words.title(run.agent.displayName)} parent={PLACES.runs} actions={actions}>
      <Headline title={subjectOf(run)}>
        <RunStatus run={run} />
        <ActorLink actor={run.agent} onBehalfOf={run.onBehalfOf} />
      </Headline>
      {run.cause && (
        <Notice tone={run.status === 'STOPPED' ? 'neutral' : 'warn'}>
          <RunEnding run={run} />
        </Notice>
      )}
      {isRunning && run.showsDetails && <RunRequests runId={run.id} />}
      <WithAside aside={<RunFacts run={run} />}>
        <Section title={words.transcript}>
          {run.showsDetails ? (
            <TranscriptLog
              runId={run.id}
              isRunning={isRunning}
              redactedAt={run.transcriptRedactedAt ?? null}
            />
          ) : (
            <Empty>{words.private}</Empty>
          )}
          {run.isTranscriptCut && <Notice tone="warn">{words.cut}</Notice>}
        </Section>
      </WithAside>
    </Page>
  )
}

export function RunPage({ id }: { id: string }): ReactNode {
  const live = useLive(RunsPageDocument, { id })
  if (!live.data) {
    return (
      <Page title={words.run} parent={PLACES.runs}>
        <Loaded live={live}>{() => null}</Loaded>
      </Page>
    )
  }
  return live.data.run ? <RunView run={live.data.run} /> : <NotFound />
}
