import { mutations } from '../../client/generated/operations.js'
import { badUsage } from '../failure.js'
import { parsed } from '../input/options.js'
import { oneOf } from '../input/values.js'
import { actCommand, type Parent, signedIn } from './session.js'
import { attemptOption, CODE, showStatus } from './task-options.js'

const DECISIONS = ['APPROVE', 'RETRY', 'CANCEL'] as const

function addClose(group: Parent): void {
  actCommand(group, 'close', 'close a completed task with its lessons')
    .argument('<task>', CODE)
    .option('--pattern <text>', 'what could be used again')
    .option('--pitfall <text>', 'what to beware of')
    .option('--no-keep', 'later tasks and searches need not find it')
    .action(
      signedIn(async ({ act, output }, id, { pattern, pitfall, keep }) => {
        // A task is closed only once, so having nothing to keep must be said.
        if (keep && !pattern?.trim() && !pitfall?.trim()) {
          throw badUsage('Give its --pattern or its --pitfall or, if it has neither, --no-keep.')
        }
        const answers = { pattern, pitfall, worthKeeping: keep }
        const { task } = await act(mutations.taskClose, { id, ...answers })
        output.result(
          task,
          `${task?.code} is closed, with ${keep ? 'a lesson' : 'nothing'} to keep.`,
        )
      }),
    )
}

export function addJudging(group: Parent): void {
  actCommand(group, 'approve', 'approve its result')
    .argument('<task>', CODE)
    .option('--note <text>', 'a word on it')
    .addOption(attemptOption)
    .action(
      signedIn(async ({ act, output }, id, { note, attempt }) => {
        showStatus(output, await act(mutations.taskApprove, { id, note, attempt }))
      }),
    )

  actCommand(group, 'send-back', 'send its result back')
    .argument('<task>', CODE)
    .requiredOption('--reason <text>', 'what must change')
    .addOption(attemptOption)
    .action(
      signedIn(async ({ act, output }, id, { reason, attempt }) => {
        showStatus(output, await act(mutations.taskSendBack, { id, reason, attempt }))
      }),
    )

  actCommand(group, 'skip-review', 'as the leader, let a waiting plan or result pass unreviewed')
    .argument('<task>', CODE)
    .requiredOption('--reason <text>', 'why it cannot wait')
    .action(
      signedIn(async ({ act, output }, id, { reason }) => {
        showStatus(output, await act(mutations.reviewSkip, { id, reason }))
      }),
    )

  actCommand(group, 'decide', 'as a person, settle a task that was sent back too often')
    .argument('<task>', CODE)
    .argument('<decision>', 'approve, retry or cancel', parsed(oneOf(DECISIONS)))
    .option('--note <text>', 'why, or what to do differently')
    .action(
      signedIn(async ({ act, output }, id, decision, { note }) => {
        showStatus(output, await act(mutations.escalationDecide, { id, decision, note }))
      }),
    )

  addClose(group)
}
