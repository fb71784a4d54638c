import type { WakingStep } from '../../kernel/hooks.js'
import type { LockedParty } from '../../kernel/locked-party.js'
import { waitingTurns, wakeStandIns } from '../reviews/stand-ins.js'
import { reopenTasksOf } from '../tasks/sweep.js'
import { participants } from './parties.js'
import { removeFromRoster } from './roster.js'

/**
 * Takes someone off the roster and reopens their tasks. A member who took part only through that
 * agent leaves too.
 */
export async function dismiss(
  step: WakingStep,
  party: LockedParty,
  actorId: string,
): Promise<void> {
  const members = party.members.filter((member) => member.actorId !== actorId)
  const remaining = participants({ ...party, members }).map((each) => each.actorId)
  const gone = participants(party).filter((each) => !remaining.includes(each.actorId))
  const turns = await waitingTurns(step, party)
  await reopenTasksOf(step, party, [actorId, ...gone.map((each) => each.actorId)])
  await removeFromRoster(step, party, actorId)
  await wakeStandIns(step, turns)
}
