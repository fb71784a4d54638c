import { z } from 'zod'
import { listInWords } from '../../../platform/text.js'
import { at } from '../../authority/identity/actors.js'
import { command } from '../../kernel/command.js'
import { builder } from '../../kernel/graphql/builder.js'
import { mutation, returns } from '../../kernel/graphql/mutation.js'
import { LIMITS, line, omittable, reference } from '../../kernel/input.js'
import { Refusal } from '../../kernel/refusal.js'
import { REVISION_ARG, requireRevision, revisionRead } from '../../kernel/revisions.js'
import { closeMootProposals } from '../proposals/closing.js'
import { unfinishedTasks } from '../tasks/sweep.js'
import { partyListing, partyListingFields } from './listing.js'
import { asLeader, partyName } from './parties.js'
import { lockStandingParty, moveParty, nextPartyStatus, partyIdArg } from './standing.js'
import { PartyStatus } from './types.js'

const partyUpdate = command({
  name: 'partyUpdate',
  by: 'actor',
  scope: 'COORDINATE_PARTY',
  input: z.object({
    id: reference,
    input: partyListing.extend({ name: omittable(line(LIMITS.title)) }),
    revision: revisionRead,
  }),
  lock: lockStandingParty,
  right: asLeader,
  terms(party, { input, revision = party.revision }) {
    const changed = Object.entries(input).flatMap(([name, value]) =>
      value === undefined ? [] : name,
    )
    return {
      words: `change the ${listInWords(changed) || 'listing'} of ${partyName(party)}`,
      resolved: { revision },
    }
  },
  async run(act, { input, revision }, party) {
    nextPartyStatus(party, 'edit')
    requireRevision(partyName(party), party.revision, revision)
    if (input.maxSize !== undefined && input.maxSize < party.members.length) {
      const message = `input.maxSize is less than the ${party.members.length} who are in the party. Remove someone first.`
      throw new Refusal('INVALID_INPUT', message, 'input.maxSize')
    }
    await moveParty(act, party, 'edit', { ...input, revision: { increment: 1 } })
    const summary = `${at(act.caller)} edited ${partyName(party)}.`
    act.commandLog.emit({ kind: 'PARTY_UPDATED', summary, to: 'guild' })
    await closeMootProposals(act, party.id)
    return { party: party.id }
  },
})

const PartyUpdateInput = builder.inputType('PartyUpdateInput', {
  description: 'What to change. A field that is left out stays as it is.',
  fields: (t) => ({ name: t.string({ description: 'One line.' }), ...partyListingFields(t) }),
})

mutation(partyUpdate, {
  description: 'Edits a standing party that you lead, and whom it is looking for.',
  args: (arg) => ({
    ...partyIdArg(arg),
    input: arg({ type: PartyUpdateInput, required: true, description: 'What to change.' }),
    revision: arg.int(REVISION_ARG),
  }),
  payload: { party: returns.entity('Party', 'The party.') },
})

const ACTION_TO = { RECRUITING: 'recruit', ACTIVE: 'activate', DELIVERING: 'deliver' } as const

const partySetStatus = command({
  name: 'partySetStatus',
  by: 'actor',
  scope: 'COORDINATE_PARTY',
  input: z.object({
    id: reference,
    status: z.enum(['RECRUITING', 'ACTIVE', 'DELIVERING'], 'cannot be DISBANDED: use partyDisband'),
  }),
  lock: lockStandingParty,
  right: asLeader,
  terms: (party, { status }) => ({ words: `make ${partyName(party)} ${status}` }),
  async run(act, { status }, party) {
    await moveParty(act, party, ACTION_TO[status])
    const unfinished = status === 'DELIVERING' ? await unfinishedTasks(act, party) : []
    if (unfinished.length > 0) {
      const message = `Complete or cancel these tasks first: ${listInWords(unfinished.map((task) => task.code))}.`
      throw new Refusal('INVALID_TRANSITION', message)
    }
    const summary = `${at(act.caller)} made ${partyName(party)} ${status}.`
    act.commandLog.emit({ kind: 'PARTY_UPDATED', summary, to: 'guild' })
    return { party: party.id }
  },
})

mutation(partySetStatus, {
  description:
    'Moves a standing party that you lead. It takes applications only while RECRUITING, and DELIVERING needs every task ended.',
  args: (arg) => ({
    ...partyIdArg(arg),
    status: arg({ type: PartyStatus, required: true, description: 'Any but DISBANDED.' }),
  }),
  payload: { party: returns.entity('Party', 'The party.') },
})
