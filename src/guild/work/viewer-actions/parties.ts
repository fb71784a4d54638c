import type { Party, PartyMember, Proposal } from '../../../platform/database/models.js'
import { action, type Facts, onlyIf, viewerActionsOf } from '../../authority/viewer-actions.js'
import type { ActorRow, Caller } from '../../kernel/caller.js'
import type { Context } from '../../kernel/graphql/context.js'
import { find } from '../../kernel/graphql/entities.js'
import type { LockedParty } from '../../kernel/locked-party.js'
import { partyDisband } from '../parties/disband.js'
import { partyInvite } from '../parties/invite.js'
import { partyLeave, partyRemoveMember, requireDismissable } from '../parties/leave.js'
import { loadParty } from '../parties/load-party.js'
import { partyPassLead, requireFitToLead } from '../parties/pass-lead.js'
import { nextPartyStatus, refuseIfFull, requirePlaceFor } from '../parties/standing.js'
import { partySetStatus, partyUpdate } from '../parties/update.js'
import { partyApply } from '../proposals/applications.js'
import { taskCreate } from '../tasks/create.js'
import { refuseClosedBoard } from '../tasks/insert.js'
import { loadPendingProposals, onlyIfNew } from './pending-proposals.js'

interface PartyFacts extends Facts {
  party: LockedParty
  proposals: Proposal[]
}

async function loadPartyFacts(context: Context, row: Party, caller: Caller): Promise<PartyFacts> {
  const [party, proposals] = await Promise.all([
    loadParty(context, row.id),
    loadPendingProposals(context, row.id, caller),
  ])
  return { links: { party }, party, proposals }
}

/** A quest's party is changed through its quest. */
function theStandingParty({ party }: PartyFacts): LockedParty {
  onlyIf(!party.quest)
  return party
}

viewerActionsOf('Party', loadPartyFacts, [
  action(
    taskCreate,
    ({ party }: PartyFacts) => ({ party }),
    ({ party }) => refuseClosedBoard(party),
    'outside a collaboration',
  ),
  action(partyUpdate, theStandingParty, ({ party }) => nextPartyStatus(party, 'edit')),
  action(
    partySetStatus,
    theStandingParty,
    ({ party }) => nextPartyStatus(party, party.status === 'ACTIVE' ? 'recruit' : 'activate'),
    'to RECRUITING if it is ACTIVE, and otherwise to ACTIVE',
  ),
  action(partyDisband, theStandingParty, ({ party }) => nextPartyStatus(party, 'disband')),
  action(
    partyInvite,
    (facts: PartyFacts) => ({ party: theStandingParty(facts) }),
    ({ party }) => {
      nextPartyStatus(party, 'admit')
      refuseIfFull(party)
    },
  ),
  action(partyApply, theStandingParty, ({ party, proposals }, { caller }) => {
    nextPartyStatus(party, 'apply')
    requirePlaceFor(party, caller)
    onlyIfNew(proposals, { kind: 'APPLICATION', hostId: party.leaderId, candidateId: caller.id })
  }),
])

interface PlaceFacts extends Facts {
  party: LockedParty
  place: PartyMember
  holder: ActorRow
}

async function loadPlaceFacts(context: Context, place: PartyMember): Promise<PlaceFacts | null> {
  const [party, holder] = await Promise.all([
    loadParty(context, place.partyId),
    find(context, 'Actor', place.actorId),
  ])
  if (party.quest || place.leftAt || !holder) return null
  return { links: { party }, party, place, holder }
}

function withTheParty({ party }: PlaceFacts): { party: LockedParty } {
  return { party }
}

viewerActionsOf('PartyMember', loadPlaceFacts, [
  action(
    partyLeave,
    ({ party, place }: PlaceFacts) => ({ party, places: [place] }),
    ({ party, place }) => requireDismissable(party, place),
  ),
  action(partyRemoveMember, withTheParty, ({ party, place }) => requireDismissable(party, place)),
  action(partyPassLead, withTheParty, ({ party, holder }) => {
    requireFitToLead(party, holder)
    nextPartyStatus(party, 'edit')
  }),
])
