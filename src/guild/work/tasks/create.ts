import { z } from 'zod'
import { type Act, command } from '../../kernel/command.js'
import { returns } from '../../kernel/graphql/payload.js'
import { requireFuture } from '../../kernel/input.js'
import type { LockedParty } from '../../kernel/locked-party.js'
import { Refusal } from '../../kernel/refusal.js'
import { asLeader, lockParty } from '../parties/parties.js'
import { readCast, type TaskCast, termsOfNewTask } from './cast.js'
import { type NewTaskInput, newTask } from './create-input.js'
import { firstReminder, setReminderTimer } from './deadlines.js'
import { refuseCycle } from './dependencies.js'
import { insertTask, type NewTask, refuseClosedBoard } from './insert.js'
import { aboutTask } from './lease.js'
import { routeBySkill } from './routing.js'
import { asCoordinator, checkSubtask, requireCollaboration } from './subtasks-of-collaboration.js'
import type { NamedParticipant } from './tasks.js'
import { wakeWhoActsFirst } from './wake-ups.js'

/**
 * Returns the plan and review steps. They go on the task itself or, if it has slots, on each slot.
 */
function stepsOf(input: NewTaskInput, cast: TaskCast): Partial<NewTask> {
  return {
    planStatus: input.requiresPlan || cast.planner ? 'NEEDED' : null,
    plannerId: cast.planner?.actorId,
    reviewerId: cast.reviewer?.actorId,
  }
}

async function chooseAssignee(
  act: Act,
  party: LockedParty,
  { skill }: NewTaskInput,
  cast: TaskCast,
): Promise<NamedParticipant | undefined> {
  if (cast.assignee || cast.slotHolders.length > 0 || !skill) return cast.assignee
  return routeBySkill(act, party, skill, [cast.reviewer?.actorId])
}

/**
 * A coordinator who is not the leader may not attach a subtask to another task, or share its lesson
 * with the guild.
 */
function refuseBeyondSubtask({ acting }: Act, party: LockedParty, input: NewTaskInput): void {
  if (acting.holding.actorId === party.leaderId) return
  const field = input.parentId
    ? 'input.parentId'
    : input.guildWideLessons && 'input.guildWideLessons'
  if (field)
    throw new Refusal('FORBIDDEN', `Only the leader can set ${field}. Leave it out.`, field)
}

export const taskCreate = command({
  name: 'taskCreate',
  description:
    'As the leader, adds a task: ASSIGNED with an assignee, otherwise OPEN for the party.',
  by: 'actor',
  scope: 'COORDINATE_PARTY',
  guests: true,
  changesRights: false,
  input: z.object({ input: newTask.describe('The task.') }),
  async lock(step, { input: { partyId, collaborationId: id } }) {
    const party = await lockParty(step, partyId, 'input.partyId')
    return { party, collaboration: id ? await requireCollaboration(step, party, id) : undefined }
  },
  right: ({ party, collaboration }) =>
    collaboration ? asCoordinator(party, collaboration) : asLeader(party),
  terms: ({ party }, { input }, { tx }) => termsOfNewTask(tx, party, input),
  async run(act, { input }, { party, collaboration }) {
    const { title, description, skill, deadline, leaseSeconds, guildWideLessons } = input
    refuseClosedBoard(party)
    refuseBeyondSubtask(act, party, input)
    requireFuture(deadline, act.now, 'input.deadline')
    const cast = await readCast(act.tx, party, input)
    if (collaboration) checkSubtask(act, collaboration, cast.assignee?.actorId)

    const common = { title, description, skill, leaseSeconds }
    const steps = stepsOf(input, cast)
    const { task, summary } = await insertTask(act, party, {
      ...common,
      ...(cast.slotHolders.length === 0 && steps),
      assignee: await chooseAssignee(act, party, input, cast),
      parent: cast.parent,
      deadline,
      remindAt: firstReminder(act.now, deadline),
      collaborationId: collaboration?.id,
      distillerId: cast.distiller?.actorId,
      guildWideLessons,
      blockers: { createMany: { data: cast.blockerIds.map((blockerId) => ({ blockerId })) } },
    })
    // Only its parents wait for a new task, so without a parent it cannot be part of a cycle.
    if (cast.parent && cast.blockerIds.length > 0) await refuseCycle(act.tx, task)
    await setReminderTimer(act, task)
    if (cast.slotHolders.length === 0) await wakeWhoActsFirst(act, task, summary)

    for (const assignee of cast.slotHolders) {
      const slot = await insertTask(act, party, {
        ...common,
        ...steps,
        assignee,
        parent: task,
        slot: true,
      })
      await wakeWhoActsFirst(act, slot.task, slot.summary)
    }
    aboutTask(act, task)
    return { task: task.id }
  },
  payload: { task: returns.entity('Task', 'The task.') },
})
