import { mutationCommand } from './mutation-command.js'
import type { Parent } from './session.js'

export function addPlanCommands(program: Parent): void {
  const group = program
    .command('plan')
    .description("write and judge a task's plan, which `task view` shows")

  mutationCommand(group, 'submit', {
    mutation: 'planSubmit',
    summary: 'send your plan to its reviewer; it replaces one that waits',
    forms: {
      id: '<task>',
      text: { usage: '<text...>', readsInput: true },
      verifyCommand: '--verify <command>',
    },
    show(output, { task, revision }) {
      const said = `Revision ${revision} of the plan of ${task?.code} is submitted.`
      output.result({ task, revision }, said)
    },
  })

  mutationCommand(group, 'approve', {
    mutation: 'planApprove',
    summary: 'approve it, so that work can start',
    forms: { id: '<task>' },
    show: (output, { task }) => output.result(task, `The plan of ${task?.code} is approved.`),
  })

  mutationCommand(group, 'send-back', {
    mutation: 'planSendBack',
    summary: 'send it back to its planner',
    forms: { id: '<task>' },
    show: (output, { task }) => output.result(task, `The plan of ${task?.code} is sent back.`),
  })
}
