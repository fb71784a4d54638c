import { holdingsNow } from '../../authority/delegations/holder.js'
import type { Step } from '../../kernel/command.js'
import type { LockedParty } from '../../kernel/locked-party.js'
import { closeAllProposals } from '../proposals/closing.js'
import { leadOf } from './parties.js'

/**
 * For a disbanded party, the leader is no longer worked out on reading. So if the lead has passed
 * from an agent to its member, that is stored now.
 */
async function recordLeader(step: Step, party: LockedParty): Promise<void> {
  const [lead] = await holdingsNow(step, [leadOf(party)])
  if (!lead || lead.actorId === party.leaderId) return
  const data = { leaderId: lead.actorId, onBehalfOfId: lead.onBehalfOfId }
  Object.assign(party, await step.tx.party.update({ where: { id: party.id }, data }))
}

/** Ends what was under way in a party that has just disbanded. */
export async function windUpParty(step: Step, party: LockedParty): Promise<void> {
  await recordLeader(step, party)
  await step.hooks.onPartyDisbanded(step, party)
  await closeAllProposals(
    step,
    party.id,
    party.quest ? 'The quest has ended.' : 'The party has disbanded.',
  )
}
