import type { Task } from '../../platform/database/models.js'
import type { Step } from '../core/command.js'
import type { Holding } from '../delegations/authorize.js'
import { holdingsNow } from '../delegations/holder.js'
import { type LockedParty, leadOf, participants } from '../parties/parties.js'

type TaskInParty = Task & { party: LockedParty }

/** Those in the party who did not do the task. */
export async function othersThanAssignee(step: Step, task: TaskInParty): Promise<Holding[]> {
  const everyone = participants(task.party)
  // A place that has passed to the assignee is no second pair of eyes.
  const held = await holdingsNow(step, everyone)
  return everyone.filter((_each, index) => held[index]?.actorId !== task.assigneeId)
}

/**
 * If the reviewer has left, the review falls to the leader or, for the leader's own task, to anyone
 * else in the party. A leader who is alone decides alone, so that no task waits for ever.
 */
export function reviewersOf({ reviewerId, party }: TaskInParty, others: Holding[]): Holding[] {
  if (!reviewerId || others.length === 0) return [leadOf(party)]
  const first =
    others.find((each) => each.actorId === reviewerId) ??
    others.find((each) => each.actorId === party.leaderId)
  return first ? [first] : others
}
