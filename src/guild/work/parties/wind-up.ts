import { holdingsNow } from '../../authority/delegations/delegation-store.js'
import type { LockedParty } from '../../kernel/locked-party.js'
import type { Step } from '../../kernel/step.js'
import { closeAllProposals } from '../proposals/closing.js'
import { leadOf } from './parties.js'

/**
 * For a disbanded party, the leader is no longer worked out on reading. So if the lead has passed
 * from an agent to its member, that is stored now.
 */
function recordLeader(step: Step, party: LockedParty): void {
  const [lead] = holdingsNow(step, [leadOf(party)])
  if (!lead || lead.actorId === party.leaderId) return
  step.copy.update('Party', party, { leaderId: lead.actorId, onBehalfOfId: lead.onBehalfOfId })
}

/** Ends what was under way in a party that has just disbanded. */
export function windUpParty(step: Step, party: LockedParty): void {
  recordLeader(step, party)
  step.hooks.onPartyDisbanded(step, party)
  closeAllProposals(
    step,
    party.id,
    party.quest ? 'The quest has ended.' : 'The party has disbanded.',
  )
}
