import { z } from 'zod'
import type { Task } from '../../../platform/database/models.js'
import { listInWords, quoted } from '../../../platform/text.js'
import { at } from '../../authority/identity/actors.js'
import { command } from '../../kernel/command.js'
import type { Changes } from '../../kernel/deciding/row-values.js'
import type { Slice } from '../../kernel/deciding/slices.js'
import { returns } from '../../kernel/graphql/payload.js'
import {
  inputObject,
  instant,
  LIMITS,
  line,
  list,
  omittable,
  optional,
  prose,
  reference,
  requireFuture,
} from '../../kernel/input.js'
import { Refusal } from '../../kernel/refusal.js'
import { requireRevision, revisionRead } from '../../kernel/revisions.js'
import type { Act } from '../../kernel/step.js'
import { asLeader } from '../parties/parties.js'
import { DELEGATIONS } from '../parties/party-people.js'
import { setBlockers } from './board.js'
import { changeTask, type LockedTask, taskName } from './changes.js'
import { firstReminder, setReminderTimer } from './deadlines.js'
import { MOST_BLOCKERS, refuseCycle, requireBlockers } from './dependencies.js'
import { readyAtOrBelow } from './readiness.js'
import { assigneeOf } from './responsible.js'
import { slotsOf } from './slots.js'
import { whoIsAboutToWork } from './stops.js'
import { partyOfTask, TASKS_IN_INBOXES, taskSlice, UNFINISHED_TASKS } from './task-slices.js'
import { isUnfinished, loadTask } from './task-store.js'
import { lockTask, taskReference } from './tasks.js'
import { ENDED } from './transitions.js'
import { hasOtherText, keepVersion } from './versions.js'
import { wakeAsReady, wakeForTask } from './wake-ups.js'

const changes = inputObject(
  'TaskUpdateInput',
  'What to change. A field that is left out stays as it is.',
  {
    title: omittable(line(LIMITS.title)).describe('One line.'),
    description: optional(prose(LIMITS.text)).describe('What is to be done.'),
    deadline: optional(instant).describe('When it is due. Null for never.'),
    dependsOn: omittable(list(reference, MOST_BLOCKERS)).describe(
      'All the tasks that must end first. A cycle is refused.',
    ),
  },
)

type TaskEdits = z.output<typeof changes>

function changesInWords({ title, description, deadline, dependsOn }: TaskEdits): string {
  const parts = [
    title !== undefined && `title (to ${quoted(title)})`,
    description !== undefined && 'description',
    deadline !== undefined && `deadline (to ${deadline?.toISOString() ?? 'none'})`,
    dependsOn !== undefined && 'dependencies',
  ]
  return listInWords(parts.filter((part) => part !== false)) || 'details'
}

function setDependencies(act: Act, task: LockedTask, dependsOn: string[]): void {
  const { id: taskId, party } = task
  if (task.status === 'IN_PROGRESS' || task.status === 'IN_REVIEW') {
    const message = `${task.code} is ${task.status}, so it is too late to change what it waits for. Leave out input.dependsOn.`
    throw new Refusal('INVALID_TRANSITION', message, 'input.dependsOn')
  }
  const blockers = requireBlockers(act, party.id, dependsOn)
  const readyBefore = new Set(readyAtOrBelow(act, [taskId]))
  setBlockers(act, task, blockers)
  refuseCycle(act, task)
  // Its subtasks now wait too, so the inbox items of the whole party must be checked.
  act.changed.add(party.id)

  const freed = readyAtOrBelow(act, [taskId]).filter((ready) => !readyBefore.has(ready))
  wakeAsReady(act, freed, `The dependencies of ${task.code} were changed.`)
}

function slicesForUpdate(id: string, { dependsOn }: TaskEdits): Slice<unknown>[] {
  if (!dependsOn) return loadTask({ id })
  const party = partyOfTask(id, DELEGATIONS, UNFINISHED_TASKS, TASKS_IN_INBOXES)
  return [party, ...[id, ...dependsOn].map(taskSlice)]
}

export function requireEditable(task: LockedTask): void {
  if (ENDED.includes(task.status)) {
    throw new Refusal(
      'INVALID_TRANSITION',
      `${task.code} is ${task.status}. For more work, add a new task with taskCreate.`,
    )
  }
}

export const taskUpdate = command({
  name: 'taskUpdate',
  description: 'As the leader, edits an unfinished task, and its unfinished slots with it.',
  by: 'actor',
  scope: 'COORDINATE_PARTY',
  guests: true,
  changesRights: false,
  input: z.object({
    id: taskReference,
    input: changes.describe('What to change.'),
    revision: revisionRead,
  }),
  load: ({ id, input }) => slicesForUpdate(id, input),
  subject: lockTask,
  right: (task) => asLeader(task.party),
  terms(task, { input, revision = task.revision }, act) {
    const blockers = input.dependsOn && requireBlockers(act, task.partyId, input.dependsOn)
    const dependsOn = blockers?.map(({ id }) => id)
    return {
      words: `change the ${changesInWords(input)} of ${taskName(task)}`,
      resolved: { input: { ...input, dependsOn }, revision },
    }
  },
  decide(act, { input, revision }, task) {
    const { title, description, deadline, dependsOn } = input
    requireEditable(task)
    requireRevision(task.code, task.revision, revision)
    const moved = deadline !== undefined && deadline?.getTime() !== task.deadline?.getTime()
    if (moved) requireFuture(deadline, act.now, 'input.deadline')

    const summary = `${at(act.caller)} changed the ${changesInWords(input)} of ${taskName(task)}.`
    const remindAt = moved ? firstReminder(act.now, deadline) : undefined
    const change = { kind: 'TASK_UPDATED', summary } as const
    const edited = (each: Task): Changes<'Task'> => ({
      title,
      description,
      revision: each.revision + 1,
    })
    const hasNewText = hasOtherText(task, input)
    if (hasNewText) keepVersion(act, task)
    changeTask(act, task, change, { ...edited(task), deadline, remindAt })
    if (moved) setReminderTimer(act, task)
    if (dependsOn) setDependencies(act, task, dependsOn)
    // Each slot has a copy of its task's text, which is what its holder reads.
    const slots = slotsOf(act, task).filter(isUnfinished)
    for (const slot of slots) {
      const isReworded = hasOtherText(slot, input)
      if (isReworded) keepVersion(act, slot)
      changeTask(act, slot, change, isReworded ? edited(slot) : {})
    }
    // Someone who has yet to read the order gets the new text with it.
    for (const each of [task, ...slots]) {
      const news = { kind: 'TASK_UPDATED', summary: `${summary} Read it again.` } as const
      const atWork = each.status === 'IN_PROGRESS' ? assigneeOf(each) : undefined
      const readers = hasNewText ? whoIsAboutToWork(act, each) : []
      wakeForTask(act, each, { ...news, to: [atWork, ...readers] })
    }
    return { task: task.id }
  },
  payload: { task: returns.entity('Task', 'The task.') },
})
