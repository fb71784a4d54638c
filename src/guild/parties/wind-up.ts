import { closeCollaborationsWithParty } from '../collaborations/phases.js'
import type { Step } from '../core/command.js'
import { holdingsNow } from '../delegations/holder.js'
import { closeAllProposals } from '../proposals/closing.js'
import { endRelayWithParty } from '../relays/ending.js'
import { roomOfParty } from '../rooms/rooms.js'
import { type LockedParty, leadOf } from './parties.js'

/** A disbanded party is read as it was written, so a lead that has passed to a member is written down. */
async function recordLeader(step: Step, party: LockedParty): Promise<void> {
  const [lead] = await holdingsNow(step, [leadOf(party)])
  if (!lead || lead.actorId === party.leaderId) return
  const data = { leaderId: lead.actorId, onBehalfOfId: lead.onBehalfOfId }
  Object.assign(party, await step.tx.party.update({ where: { id: party.id }, data }))
}

/** Ends what was under way in a party that has just disbanded. */
export async function windUpParty(step: Step, party: LockedParty): Promise<void> {
  await recordLeader(step, party)
  const room = await roomOfParty(step, party)
  await endRelayWithParty(step, room)
  await closeCollaborationsWithParty(step, room)
  await closeAllProposals(
    step,
    party.id,
    party.quest ? 'The quest has ended.' : 'The party has disbanded.',
  )
}
