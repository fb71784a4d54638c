import { z } from 'zod'
import { later, MINUTE } from '../../platform/clock.js'
import { command } from '../core/command.js'
import { LIMITS, line, reference } from '../core/input.js'
import { mutation, returns } from '../graphql/mutation.js'
import { at } from '../identity/actors.js'
import { lockParty, partyName } from '../parties/parties.js'

const INSPECTION_MINUTES = 60

const partyInspect = command({
  name: 'partyInspect',
  by: 'moderator',
  input: z.object({ id: reference, reason: line(LIMITS.title) }),
  lock: (step, { id }) => lockParty(step, id, 'id'),
  async run({ tx, now, caller, trail }, { reason }, party) {
    const expiresAt = later(now, INSPECTION_MINUTES * MINUTE)
    await tx.inspection.create({
      data: { moderatorId: caller.id, subjectId: party.id, reason, expiresAt },
    })
    const summary = `${at(caller)} is inspecting ${partyName(party)}: ${reason}`
    trail.emit({ kind: 'PARTY_INSPECTED', summary, to: 'party' })
    return { party: party.id }
  },
})

mutation(partyInspect, {
  description: `As a moderator, opens a party's room, tasks and deliverables to you for ${INSPECTION_MINUTES} minutes. It is audited, and the party is told.`,
  args: (arg) => ({
    id: arg.id({ required: true, description: "The party's id, or its quest's code." }),
    reason: arg.string({ required: true, description: 'Why. Seen by the party.' }),
  }),
  payload: { party: returns.entity('Party', 'The party, which you can now read.') },
})
