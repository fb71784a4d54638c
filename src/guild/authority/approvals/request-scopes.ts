import { z } from 'zod'
import { listInWords } from '../../../platform/text.js'
import { sqlCommand } from '../../kernel/command.js'
import { decide } from '../../kernel/deciding/decide.js'
import { returns } from '../../kernel/graphql/payload.js'
import { LIMITS, line, optional, reference } from '../../kernel/input.js'
import { Refusal } from '../../kernel/refusal.js'
import { findHeldDelegation, scopeList } from '../delegations/delegations.js'
import { requestApproval } from './request.js'

sqlCommand({
  name: 'delegationRequestScopes',
  description: 'As an agent, asks your member for more scopes. They decide with `approvalGrant`.',
  by: 'actor',
  input: z.object({
    id: reference.describe("The delegation's id."),
    scopes: scopeList.describe('The scopes to add.'),
    reason: optional(line(LIMITS.note)).describe('What you need them for.'),
  }),
  lock: findHeldDelegation,
  right: ({ agentId, memberId }) => ({
    holdings: [{ actorId: agentId, onBehalfOfId: memberId }],
    otherwise: new Refusal('FORBIDDEN', 'This is not your delegation. Name one that you hold.'),
  }),
  async run(act, input, delegation) {
    if (act.acting.delegation?.id !== delegation.id) {
      throw new Refusal(
        'DELEGATION_INACTIVE',
        'That delegation has ended. Name the newer one.',
        'id',
      )
    }
    const scopes = input.scopes.filter((scope) => !delegation.scopes.includes(scope))
    if (scopes.length === 0) {
      throw new Refusal(
        'INVALID_INPUT',
        'scopes names none that the delegation lacks. Go on with those that you have.',
        'scopes',
      )
    }
    const approval = await decide(act, (step) =>
      requestApproval(step, delegation, {
        kind: 'SCOPES',
        action: 'delegationUpdate',
        arguments: { scopes },
        revision: null,
        words: `add ${listInWords(scopes)} to its delegation`,
        cause: 'MORE_SCOPES',
        agentsReason: input.reason,
        reason: input.reason ? `The agent says: ${input.reason}` : 'The agent gave no reason.',
      }),
    )
    return { approval: approval.id }
  },
  payload: { approval: returns.entity('Approval', 'What the member has been asked.') },
})
