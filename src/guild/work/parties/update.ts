import { z } from 'zod'
import { listInWords } from '../../../platform/text.js'
import { at } from '../../authority/identity/actors.js'
import { command } from '../../kernel/command.js'
import { returns } from '../../kernel/graphql/payload.js'
import { inputObject, LIMITS, line, omittable } from '../../kernel/input.js'
import { Refusal } from '../../kernel/refusal.js'
import { requireRevision, revisionRead } from '../../kernel/revisions.js'
import { closeMootProposals } from '../proposals/closing.js'
import { unfinishedTasks } from '../tasks/task-store.js'
import { partyListing } from './listing.js'
import { asLeader, partyName } from './parties.js'
import {
  lockStandingParty,
  moveParty,
  nextPartyStatus,
  standingPartyReference,
  standingPartySlice,
} from './standing.js'

const changes = inputObject(
  'PartyUpdateInput',
  'What to change. A field that is left out stays as it is.',
  {
    ...partyListing.shape,
    name: omittable(line(LIMITS.title)).describe('One line.'),
  },
)

export const partyUpdate = command({
  name: 'partyUpdate',
  description: 'Edits a standing party that you lead, and whom it is looking for.',
  by: 'actor',
  scope: 'COORDINATE_PARTY',
  changesRights: false,
  input: z.object({
    id: standingPartyReference,
    input: changes.describe('What to change.'),
    revision: revisionRead,
  }),
  load: (input) => [standingPartySlice(input)],
  subject: lockStandingParty,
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
  decide(act, { input, revision }, party) {
    nextPartyStatus(party, 'edit')
    requireRevision(partyName(party), party.revision, revision)
    if (input.maxSize !== undefined && input.maxSize < party.members.length) {
      const message = `input.maxSize is less than the ${party.members.length} who are in the party. Remove someone first.`
      throw new Refusal('INVALID_INPUT', message, 'input.maxSize')
    }
    moveParty(act, party, 'edit', { ...input, revision: party.revision + 1 })
    const summary = `${at(act.caller)} edited ${partyName(party)}.`
    act.commandLog.emit({ kind: 'PARTY_UPDATED', summary, to: 'guild' })
    closeMootProposals(act, party.id)
    return { party: party.id }
  },
  payload: { party: returns.entity('Party', 'The party.') },
})

const ACTION_TO = { RECRUITING: 'recruit', ACTIVE: 'activate', DELIVERING: 'deliver' } as const

export const partySetStatus = command({
  name: 'partySetStatus',
  description:
    'Moves a standing party that you lead. It takes applications only while RECRUITING, and DELIVERING needs every task ended.',
  by: 'actor',
  scope: 'COORDINATE_PARTY',
  changesRights: false,
  input: z.object({
    id: standingPartyReference,
    status: z
      .enum(['RECRUITING', 'ACTIVE', 'DELIVERING'], 'cannot be DISBANDED: use partyDisband')
      .meta({ graphqlType: 'PartyStatus' })
      .describe('Any but DISBANDED.'),
  }),
  load: (input) => [standingPartySlice(input)],
  subject: lockStandingParty,
  right: asLeader,
  terms: (party, { status }) => ({ words: `make ${partyName(party)} ${status}` }),
  decide(act, { status }, party) {
    moveParty(act, party, ACTION_TO[status])
    const unfinished = status === 'DELIVERING' ? unfinishedTasks(act, party) : []
    if (unfinished.length > 0) {
      const message = `Complete or cancel these tasks first: ${listInWords(unfinished.map((task) => task.code))}.`
      throw new Refusal('INVALID_TRANSITION', message)
    }
    const summary = `${at(act.caller)} made ${partyName(party)} ${status}.`
    act.commandLog.emit({ kind: 'PARTY_UPDATED', summary, to: 'guild' })
    return { party: party.id }
  },
  payload: { party: returns.entity('Party', 'The party.') },
})
