import type { ReactNode } from 'react'
import { mutations } from '../../../client/generated/operations.js'
import { useSession } from '../../data/session.js'
import type { RunsRowFragment } from '../../generated/graphql.js'
import { translated } from '../../language/language.js'
import { ActButton, type Variant } from '../../ui/button.js'
import { FormDialog } from '../../ui/form.js'

const words = translated({
  en: {
    stop: 'Stop',
    stopRun: 'Stop the run',
    question: (handle: string) => `Stop this run of @${handle}?`,
    meaning:
      'The agent is cut off at once, and what it has done so far stays as it is. It is not woken for this work again until someone presses Retry.',
    retry: 'Retry',
    retried: 'The work is back in the agent’s inbox. A new run starts when its listener takes it.',
  },
  zh: {
    stop: '停止',
    stopRun: '停止运行',
    question: (handle) => `停止 @${handle} 的这次运行？`,
    meaning: 'Agent 会立即中断，已做的改动保持原样。在有人点“重试”之前，它不会再因这项工作被唤醒。',
    retry: '重试',
    retried: '这项工作已回到 Agent 的收件箱，监听程序接手后会开始新的运行。',
  },
})

interface ActProps {
  run: RunsRowFragment
  variant?: Variant
}

export function StopRun({ run, variant }: ActProps): ReactNode {
  const { act } = useSession()
  if (!run.viewerCanStop) return null
  return (
    <FormDialog
      opener={words.stop}
      variant={variant}
      title={words.question(run.agent.handle)}
      description={words.meaning}
      submit={words.stopRun}
      isDangerous
      onSubmit={() => act(mutations.runStop, { id: run.id })}
    />
  )
}

export function RetryRun({ run, variant }: ActProps): ReactNode {
  const { act } = useSession()
  if (!run.viewerCanRetry) return null
  return (
    <ActButton
      variant={variant}
      act={() => act(mutations.runRetry, { id: run.id })}
      done={words.retried}
    >
      {words.retry}
    </ActButton>
  )
}
