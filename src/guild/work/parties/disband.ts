import { z } from 'zod'
import { at } from '../../authority/identity/actors.js'
import { wake } from '../../inbox/wake.js'
import { command } from '../../kernel/command.js'
import { mutation, returns } from '../../kernel/graphql/mutation.js'
import { reference } from '../../kernel/input.js'
import { cancelAllTasks } from '../tasks/sweep.js'
import { asLeader, partyName } from './parties.js'
import { lockStandingParty, moveParty, nextPartyStatus, partyIdArg } from './standing.js'
import { windUpParty } from './wind-up.js'

const partyDisband = command({
  name: 'partyDisband',
  by: 'actor',
  scope: 'COORDINATE_PARTY',
  input: z.object({ id: reference }),
  lock: lockStandingParty,
  right: (party) => ({ ...asLeader(party), moderators: true }),
  terms: (party) => ({ words: `disband ${partyName(party)}` }),
  async run(act, _input, party) {
    nextPartyStatus(party, 'disband')
    await cancelAllTasks(act, party)
    await moveParty(act, party, 'disband')
    await windUpParty(act, party)
    const summary = `${at(act.caller)} disbanded ${partyName(party)}.`
    act.commandLog.emit({ kind: 'PARTY_DISBANDED', summary, to: 'guild' })
    await wake(act, {
      kind: 'PARTY_DISBANDED',
      summary: `${summary} Stop any work for it.`,
      to: party.members,
      partyId: party.id,
    })
    return { party: party.id }
  },
})

mutation(partyDisband, {
  description:
    'Ends a standing party, as its leader or a moderator, and cancels its unfinished tasks. Its history stays readable.',
  args: partyIdArg,
  payload: { party: returns.entity('Party', 'The party.') },
})
