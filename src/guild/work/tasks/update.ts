import { z } from 'zod'
import { listInWords, quoted } from '../../../platform/text.js'
import { at } from '../../authority/identity/actors.js'
import { type Act, command } from '../../kernel/command.js'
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
import { asLeader } from '../parties/parties.js'
import { changeTask, type LockedTask, taskName } from './changes.js'
import { firstReminder, setReminderTimer } from './deadlines.js'
import { blockerIds, MOST_BLOCKERS, refuseCycle } from './dependencies.js'
import { readyAtOrBelow } from './readiness.js'
import { assigneeOf } from './responsible.js'
import { slotsOf } from './slots.js'
import { whoIsAboutToWork } from './stops.js'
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

async function setDependencies(act: Act, task: LockedTask, dependsOn: string[]): Promise<void> {
  const { tx } = act
  const { id: taskId, party } = task
  if (task.status === 'IN_PROGRESS' || task.status === 'IN_REVIEW') {
    const message = `${task.code} is ${task.status}, so it is too late to change what it waits for. Leave out input.dependsOn.`
    throw new Refusal('INVALID_TRANSITION', message, 'input.dependsOn')
  }
  const ids = await blockerIds(tx, party.id, dependsOn)
  const readyBefore = (await readyAtOrBelow(tx, party.id, [taskId])).map((each) => each.id)
  await tx.taskDependency.deleteMany({ where: { taskId } })
  await tx.taskDependency.createMany({ data: ids.map((blockerId) => ({ taskId, blockerId })) })
  await refuseCycle(tx, task)
  // Its subtasks now wait too, so the inbox items of the whole party must be checked.
  act.changed.add(party.id)

  for (const ready of await readyAtOrBelow(tx, party.id, [taskId])) {
    if (readyBefore.includes(ready.id)) continue
    await wakeAsReady(act, { ...ready, party }, `The dependencies of ${task.code} were changed.`)
  }
}

/**
 * Each slot has a copy of its task's text, which is what its holder reads, so an edit must reach
 * the slots too.
 */
async function unfinishedSlots({ tx }: Act, task: LockedTask): Promise<LockedTask[]> {
  const slots = task.derived ? await slotsOf(tx, task) : []
  return slots
    .filter((slot) => !ENDED.includes(slot.status))
    .map((slot) => ({ ...slot, party: task.party }))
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
  lock: lockTask,
  right: (task) => asLeader(task.party),
  async terms(task, { input, revision = task.revision }, { tx }) {
    const dependsOn = input.dependsOn && (await blockerIds(tx, task.partyId, input.dependsOn))
    return {
      words: `change the ${changesInWords(input)} of ${taskName(task)}`,
      resolved: { input: { ...input, dependsOn }, revision },
    }
  },
  async run(act, { input, revision }, task) {
    const { title, description, deadline, dependsOn } = input
    requireEditable(task)
    requireRevision(task.code, task.revision, revision)
    const moved = deadline !== undefined && deadline?.getTime() !== task.deadline?.getTime()
    if (moved) requireFuture(deadline, act.now, 'input.deadline')

    const summary = `${at(act.caller)} changed the ${changesInWords(input)} of ${taskName(task)}.`
    const remindAt = moved ? firstReminder(act.now, deadline) : undefined
    const change = { kind: 'TASK_UPDATED', summary } as const
    const edited = { title, description, revision: { increment: 1 } }
    const hasNewText = hasOtherText(task, input)
    if (hasNewText) await keepVersion(act, task)
    await changeTask(act, task, change, { ...edited, deadline, remindAt })
    if (moved) await setReminderTimer(act, task)
    if (dependsOn) await setDependencies(act, task, dependsOn)
    const slots = await unfinishedSlots(act, task)
    for (const slot of slots) {
      const isReworded = hasOtherText(slot, input)
      if (isReworded) await keepVersion(act, slot)
      await changeTask(act, slot, change, isReworded ? edited : {})
    }
    // Someone who has yet to read the order gets the new text with it.
    for (const each of [task, ...slots]) {
      const news = { kind: 'TASK_UPDATED', summary: `${summary} Read it again.` } as const
      const atWork = each.status === 'IN_PROGRESS' ? assigneeOf(each) : undefined
      const readers = hasNewText ? await whoIsAboutToWork(act, each) : []
      await wakeForTask(act, each, { ...news, to: [atWork, ...readers] })
    }
    return { task: task.id }
  },
  payload: { task: returns.entity('Task', 'The task.') },
})
