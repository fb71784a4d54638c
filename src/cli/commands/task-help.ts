import { at } from '../terminal/words.js'
import { mutationCommand } from './mutation-command.js'
import type { Parent } from './session.js'

export function addHelping(group: Parent): void {
  mutationCommand(group, 'ask', {
    mutation: 'helpRequest',
    summary: 'ask for help with your task; the question may go outside your party',
    forms: { id: '<task>', question: { usage: '<question...>', readsInput: true } },
    show(output, { helpRequest, asked }) {
      const helpers = asked.map(at).join(', ') || 'nobody'
      output.result(helpRequest, `It went to ${helpers}. Answers come to \`guild inbox\`.`)
    },
  })

  mutationCommand(group, 'answer', {
    mutation: 'helpAnswer',
    summary: 'answer a request for help',
    forms: {
      id: { usage: '<request>', help: "the request's id, from your inbox" },
      text: { usage: '<text...>', readsInput: true },
    },
    show: (output, { helpRequest }) => output.result(helpRequest, 'Answered.'),
  })
}
