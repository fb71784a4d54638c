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
export function dismiss(step: WakingStep, party: LockedParty, actorId: string): void {
  const members = party.members.filter((member) => member.actorId !== actorId)
  const remaining = participants({ members }).map((each) => each.actorId)
  const gone = participants(party).filter((each) => !remaining.includes(each.actorId))
  const turns = waitingTurns(step, party)
  reopenTasksOf(step, party, [actorId, ...gone.map((each) => each.actorId)])
  removeFromRoster(step, party, actorId)
  wakeStandIns(step, turns)
}
