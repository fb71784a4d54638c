import { z } from 'zod'
import { at } from '../../authority/identity/actors.js'
import { wake } from '../../inbox/wake.js'
import { command } from '../../kernel/command.js'
import { returns } from '../../kernel/graphql/payload.js'
import { cancelAllTasks } from '../tasks/sweep.js'
import { asLeader, partyName } from './parties.js'
import {
  lockStandingParty,
  moveParty,
  nextPartyStatus,
  standingPartyReference,
  standingPartySlice,
} from './standing.js'
import { windUpParty } from './wind-up.js'

export const partyDisband = command({
  name: 'partyDisband',
  description:
    'Ends a standing party, as its leader or a moderator, and cancels its unfinished tasks. Its history stays readable.',
  by: 'actor',
  scope: 'COORDINATE_PARTY',
  changesRights: false,
  input: z.object({ id: standingPartyReference }),
  load: (input) => [standingPartySlice(input)],
  subject: lockStandingParty,
  right: (party) => ({ ...asLeader(party), moderators: true }),
  terms: (party) => ({ words: `disband ${partyName(party)}` }),
  decide(act, _input, party) {
    nextPartyStatus(party, 'disband')
    cancelAllTasks(act, party)
    moveParty(act, party, 'disband')
    windUpParty(act, party)
    const summary = `${at(act.caller)} disbanded ${partyName(party)}.`
    act.commandLog.emit({ kind: 'PARTY_DISBANDED', summary, to: 'guild' })
    wake(act, {
      kind: 'PARTY_DISBANDED',
      summary: `${summary} Stop any work for it.`,
      to: party.members,
      partyId: party.id,
    })
    return { party: party.id }
  },
  payload: { party: returns.entity('Party', 'The party.') },
})
