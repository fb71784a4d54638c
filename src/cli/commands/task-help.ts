import { mutations } from '../../client/generated/operations.js'
import { textOrInput } from '../input/files.js'
import { labels } from '../input/options.js'
import { at } from '../terminal/words.js'
import { actCommand, type Parent, signedIn } from './session.js'
import { CODE } from './task-options.js'

export function addHelping(group: Parent): void {
  actCommand(group, 'ask', 'ask for help with your task; the question may go outside your party')
    .argument('<task>', CODE)
    .argument('<question...>', 'what you need, or - for standard input')
    .option('--skills <list>', "those that would help (default: the task's)", labels)
    .option('--party-only', 'ask nobody outside the party')
    .action(
      signedIn(async ({ act, output }, id, words, { skills, partyOnly }) => {
        const question = await textOrInput(words.join(' '))
        const asking = act(mutations.helpRequest, { id, question, skills, partyOnly })
        const { helpRequest, asked } = await asking
        const helpers = asked.map(at).join(', ') || 'nobody'
        output.result(helpRequest, `It went to ${helpers}. Answers come to \`guild inbox\`.`)
      }),
    )

  actCommand(group, 'answer', 'answer a request for help')
    .argument('<request>', "the request's id, from your inbox")
    .argument('<text...>', 'your answer, or - for standard input')
    .action(
      signedIn(async ({ act, output }, id, words) => {
        const text = await textOrInput(words.join(' '))
        const { helpRequest } = await act(mutations.helpAnswer, { id, text })
        output.result(helpRequest, 'Answered.')
      }),
    )
}
