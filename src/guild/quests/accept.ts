import { z } from 'zod'
import { type Act, command } from '../core/command.js'
import { LIMITS, line, optional, reference } from '../core/input.js'
import { revisionRead } from '../core/revisions.js'
import { mutation, returns } from '../graphql/mutation.js'
import { speaksForLead } from '../parties/parties.js'
import { requireProposerAuthority } from '../proposals/authority.js'
import { pendingAt, settleProposal } from '../proposals/proposals.js'
import { type LockedQuest, lockQuest, questIdArg, type SeatWithRole } from './quests.js'
import { describeSeat, requireFreeSeat, takeSeat } from './seating.js'
import { requireTermsSeen, TERMS_REVISION_ARG } from './worse-terms.js'

/** Taking the seat that one was invited to accepts the invitation. Returns whether the leader sent it. */
async function useInvitation(act: Act, quest: LockedQuest, seat?: SeatWithRole): Promise<boolean> {
  const { party } = quest
  const invitations = await act.tx.proposal.findMany({
    where: {
      kind: 'INVITATION',
      partyId: party.id,
      roleId: seat?.roleId ?? null,
      candidateId: act.acting.holding.actorId,
      ...pendingAt(act.now),
    },
  })
  const invitation = invitations.find((each) => each.hostId === party.leaderId) ?? invitations[0]
  if (!invitation) return false
  if (seat?.role.needsApproval) await requireProposerAuthority(act, { ...invitation, party, quest })
  await settleProposal(act, { ...invitation, party }, 'accept')
  return invitation.hostId === party.leaderId
}

const questAccept = command({
  name: 'questAccept',
  by: 'actor',
  scope: 'ACCEPT_QUEST',
  input: z.object({ id: reference, role: optional(line(LIMITS.name)), revision: revisionRead }),
  lock: lockQuest,
  right: () => 'new',
  terms(quest, { role }) {
    const { words, revision, reward } = describeSeat(quest, role)
    return { words: `take ${words}`, revision, rewards: [[reward]] }
  },
  async run(act, { role, revision }, quest) {
    const { holding } = act.acting
    const seat = requireFreeSeat(quest, act.caller, role)
    await requireTermsSeen(act, quest, { seat, role, revision })
    const approved = (await useInvitation(act, quest, seat)) || speaksForLead(quest.party, holding)
    await takeSeat(act, quest, holding, { role, approved })
    return { quest: quest.id }
  },
})

mutation(questAccept, {
  description: 'Takes a seat. Taking the last one starts the quest.',
  args: (arg) => ({
    ...questIdArg(arg),
    role: arg.string({ description: "The role's name or id. Needed while several are open." }),
    revision: arg.int(TERMS_REVISION_ARG),
  }),
  payload: { quest: returns.entity('Quest', 'The quest.') },
})
