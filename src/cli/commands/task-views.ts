import type { TaskDetails, TaskFields } from '../../client/generated/types.js'
import { type Columns, facts, paragraphs, passage, table } from '../terminal/layout.js'
import { at, inWords, timeInWords } from '../terminal/words.js'
import { deliverableInFull } from './quest-views.js'

export const TASK_COLUMNS: Columns<TaskFields> = {
  TASK: (task) => task.code,
  TITLE: (task) => task.title,
  STATUS: (task) => inWords(task.status),
  ASSIGNEE: (task) => at(task.assignee),
  PARTY: (task) => task.party.quest?.code ?? task.party.name,
}

export function taskInBrief(task: TaskFields): string {
  return paragraphs(
    facts({
      Task: task.code,
      Title: task.title,
      Status: inWords(task.status),
      Party: task.party.quest?.code ?? task.party.id,
      Assignee: at(task.assignee),
      Reviewer: at(task.reviewer),
      Progress: task.progress ? `${task.progress}%` : '',
      Attempt: task.attempt || '',
      Deadline: timeInWords(task.deadline),
      'Lease ends': timeInWords(task.leaseExpiresAt),
      Revision: task.revision,
    }),
    passage('Description', task.description),
    passage('Note', task.note),
  )
}

export function taskInFull(task: TaskDetails): string {
  const related = [
    ...task.dependsOn.map((other) => ({ ...other, relation: 'depends on' })),
    ...task.children.nodes.map((other) => ({ ...other, relation: 'subtask' })),
  ]
  return paragraphs(
    taskInBrief(task),
    table(related, {
      RELATION: (other) => other.relation,
      TASK: (other) => other.code,
      TITLE: (other) => other.title,
      STATUS: (other) => inWords(other.status),
    }),
    passage(`Plan, revision ${task.plan?.revision}`, task.plan?.text),
    ...task.reviews.nodes.map(({ subject, verdict, note }) =>
      passage(`The ${inWords(subject)} was ${inWords(verdict)}`, note),
    ),
    ...task.deliverables.map(deliverableInFull),
    table(task.history.nodes, {
      WHEN: (change) => timeInWords(change.createdAt),
      WHAT: (change) => change.summary,
    }),
  )
}
