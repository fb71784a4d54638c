import { z } from 'zod'
import { listInWords, quoted } from '../../../platform/text.js'
import { command } from '../../kernel/command.js'
import { returns } from '../../kernel/graphql/payload.js'
import { LIMITS, line, optional } from '../../kernel/input.js'
import { Refusal } from '../../kernel/refusal.js'
import type { Act } from '../../kernel/step.js'
import { speaksForLead } from '../parties/parties.js'
import { PARTICIPANTS } from '../parties/party-people.js'
import { requireProposerAuthority } from '../proposals/authority.js'
import { PROPOSALS, pendingProposalsOf } from '../proposals/proposal-store.js'
import type { LockedProposal } from '../proposals/proposals.js'
import { settleProposal } from '../proposals/proposals.js'
import { TASKS_TO_CLOSE, UNFINISHED_TASKS } from '../tasks/task-slices.js'
import { namedQuest, SEATS } from './quest-store.js'
import { type LockedQuest, lockQuest, questReference, type SeatWithRole } from './quests.js'
import { describeSeat, type RoleChoice, requireFreeSeat, takeSeat } from './seating.js'
import { requireTermsSeen, termsRevisionRead } from './worse-terms.js'

function invitationsTo(act: Act, quest: LockedQuest): LockedProposal[] {
  const { actorId } = act.acting.holding
  return pendingProposalsOf(act, quest.party).filter(
    ({ kind, candidateId }) => kind === 'INVITATION' && candidateId === actorId,
  )
}

/** The role that was asked for, or else the one to which the caller is invited. */
function roleToTake(act: Act, quest: LockedQuest, asked: RoleChoice): RoleChoice {
  if (asked) return asked
  const invitations = invitationsTo(act, quest)
  const roles = [...new Set(invitations.flatMap(({ roleName }) => roleName ?? []))]
  if (roles.length <= 1) return roles[0]
  const message = `role is needed to choose a seat, since you are invited as ${listInWords(roles.map(quoted))}.`
  throw new Refusal('INVALID_INPUT', message, 'role')
}

/** Taking the seat that one was invited to accepts the invitation. Returns whether the leader sent it. */
function useInvitation(act: Act, quest: LockedQuest, seat?: SeatWithRole): boolean {
  const { party } = quest
  const roleId = seat?.roleId ?? null
  const invitations = invitationsTo(act, quest).filter((each) => each.roleId === roleId)
  const invitation = invitations.find((each) => each.hostId === party.leaderId) ?? invitations[0]
  if (!invitation) return false
  if (seat?.role.needsApproval) requireProposerAuthority(act, invitation)
  settleProposal(act, invitation, 'accept')
  return invitation.hostId === party.leaderId
}

export const questAccept = command({
  name: 'questAccept',
  description: 'Takes a seat. Taking the last one starts the quest.',
  by: 'actor',
  scope: 'ACCEPT_QUEST',
  guests: true,
  changesRights: false,
  input: z.object({
    id: questReference,
    role: optional(line(LIMITS.name)).describe(
      "The role's name or id. By default, that of your invitation. Without one, it is needed while several are open.",
    ),
    revision: termsRevisionRead,
  }),
  load: ({ id }) => [
    namedQuest(id, SEATS, PARTICIPANTS, PROPOSALS, UNFINISHED_TASKS, TASKS_TO_CLOSE),
  ],
  subject: lockQuest,
  right: () => 'new',
  terms(quest, input, act) {
    const role = roleToTake(act, quest, input.role)
    const { words, revision, reward } = describeSeat(quest, role)
    return { words: `take ${words}`, revision, rewards: [[reward]] }
  },
  decide(act, { role: asked, revision }, quest) {
    const role = roleToTake(act, quest, asked)
    const { holding } = act.acting
    const seat = requireFreeSeat(quest, act.caller, role)
    requireTermsSeen(act, quest, { seat, role, revision })
    const approved = useInvitation(act, quest, seat) || speaksForLead(quest.party, holding)
    takeSeat(act, quest, holding, { role, approved })
    return { quest: quest.id }
  },
  payload: { quest: returns.entity('Quest', 'The quest.') },
})
