import { Option } from '@commander-js/extra-typings'
import { mutations } from '../../client/generated/operations.js'
import { textOrInput } from '../input/files.js'
import { parsed } from '../input/options.js'
import { wholeNumber } from '../input/values.js'
import { actCommand, type Parent, signedIn } from './session.js'
import { CODE } from './task-options.js'

const planRevisionOption = new Option(
  '--revision <number>',
  "the plan's, as you read it; refused if another has been submitted since",
).argParser(parsed(wholeNumber))

export function addPlanCommands(program: Parent): void {
  const group = program
    .command('plan')
    .description("write and judge a task's plan, which `task view` shows")

  actCommand(group, 'submit', 'send your plan to its reviewer; it replaces one that waits')
    .argument('<task>', CODE)
    .argument('<text...>', 'the plan, or - for standard input')
    .option('--verify <command>', 'what shows that the work is done; the guild never runs it')
    .action(
      signedIn(async ({ act, output }, id, words, { verify: verifyCommand }) => {
        const text = await textOrInput(words.join(' '))
        const { task, revision } = await act(mutations.planSubmit, { id, text, verifyCommand })
        const said = `Revision ${revision} of the plan of ${task?.code} is submitted.`
        output.result({ task, revision }, said)
      }),
    )

  actCommand(group, 'approve', 'approve it, so that work can start')
    .argument('<task>', CODE)
    .option('--note <text>', 'a word on it')
    .addOption(planRevisionOption)
    .action(
      signedIn(async ({ act, output }, id, { note, revision }) => {
        const { task } = await act(mutations.planApprove, { id, note, revision })
        output.result(task, `The plan of ${task?.code} is approved.`)
      }),
    )

  actCommand(group, 'send-back', 'send it back to its planner')
    .argument('<task>', CODE)
    .requiredOption('--reason <text>', 'what must change')
    .addOption(planRevisionOption)
    .action(
      signedIn(async ({ act, output }, id, { reason, revision }) => {
        const { task } = await act(mutations.planSendBack, { id, reason, revision })
        output.result(task, `The plan of ${task?.code} is sent back.`)
      }),
    )
}
