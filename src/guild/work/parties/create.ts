import { z } from 'zod'
import { quoted } from '../../../platform/text.js'
import { at } from '../../authority/identity/actors.js'
import { command, noSubject } from '../../kernel/command.js'
import { returns } from '../../kernel/graphql/payload.js'
import { inputObject, LIMITS, line } from '../../kernel/input.js'
import { Refusal } from '../../kernel/refusal.js'
import type { Step } from '../../kernel/step.js'
import { partyListing, USUAL_SIZE } from './listing.js'
import { partyName } from './parties.js'
import { createParty } from './roster.js'
import { partiesLedSlice } from './standing-store.js'

const MOST_LED = 20

function requireRoomToLead({ copy }: Step, leaderId: string): void {
  if (copy.read(partiesLedSlice(leaderId)) < MOST_LED) return
  const message = `You lead ${MOST_LED} standing parties. Disband one, or pass its lead on.`
  throw new Refusal('LIMIT_REACHED', message)
}

const newParty = inputObject('PartyCreateInput', 'A new standing party.', {
  ...partyListing.shape,
  name: line(LIMITS.title).describe('One line.'),
})

command({
  name: 'partyCreate',
  description: 'Creates a standing party, which you lead. It has a board and a room, and no quest.',
  by: 'actor',
  scope: 'COORDINATE_PARTY',
  changesRights: false,
  input: z.object({ input: newParty.describe('The party.') }),
  subject: noSubject,
  right: () => 'new',
  terms: (_nothing, { input: { name, maxSize = USUAL_SIZE } }) => ({
    words: `create the party ${quoted(name)}, for up to ${maxSize}`,
  }),
  decide(act, { input: { name, maxSize = USUAL_SIZE, ...listing } }) {
    const { caller, acting, commandLog } = act
    requireRoomToLead(act, acting.holding.actorId)
    const party = createParty(act, name, acting.holding, { ...listing, maxSize })
    commandLog.about({ type: 'party', id: party.id, title: name }, { party })
    commandLog.emit({
      kind: 'PARTY_CREATED',
      summary: `${at(caller)} created ${partyName(party)}.`,
      to: 'guild',
    })
    return { party: party.id }
  },
  payload: { party: returns.entity('Party', 'The party, which is RECRUITING.') },
})
