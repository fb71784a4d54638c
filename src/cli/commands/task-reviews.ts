import { badUsage } from '../failure.js'
import { mutationCommand } from './mutation-command.js'
import type { Parent } from './session.js'
import { showStatus } from './task-views.js'

function addClose(group: Parent): void {
  mutationCommand(group, 'close', {
    mutation: 'taskClose',
    summary: 'close a completed task with its lessons',
    forms: {
      id: '<task>',
      worthKeeping: { usage: '--no-keep', help: 'later tasks and searches need not find it' },
    },
    suggests: '--pattern TEXT --pitfall TEXT',
    prepare(given) {
      // A task is closed only once, so a forgotten lesson could not be added later. Closing without
      // one therefore takes --no-keep.
      if (!given.worthKeeping || given.pattern?.trim() || given.pitfall?.trim()) return given
      throw badUsage('Give its --pattern or its --pitfall or, if it has neither, --no-keep.')
    },
    show(output, { task }, { worthKeeping }) {
      const kept = worthKeeping ? 'a lesson' : 'nothing'
      output.result(task, `${task?.code} is closed, with ${kept} to keep.`)
    },
  })
}

export function addJudging(group: Parent): void {
  mutationCommand(group, 'approve', {
    mutation: 'taskApprove',
    summary: 'approve its result',
    forms: { id: '<task>' },
    show: showStatus,
  })

  mutationCommand(group, 'send-back', {
    mutation: 'taskSendBack',
    summary: 'send its result back',
    forms: { id: '<task>' },
    show: showStatus,
  })

  mutationCommand(group, 'skip-review', {
    mutation: 'reviewSkip',
    summary: 'as the leader, let a waiting plan or result pass unreviewed',
    forms: { id: '<task>' },
    show: showStatus,
  })

  mutationCommand(group, 'decide', {
    mutation: 'escalationDecide',
    summary: 'as a person, settle a task that was sent back too often',
    forms: { id: '<task>', decision: '<decision>' },
    show: showStatus,
  })

  addClose(group)
}
