import { z } from 'zod'
import type { Approval } from '../../../platform/database/models.js'
import { savepoint } from '../../../platform/database/transaction.js'
import { sqlCommand } from '../../kernel/command.js'
import { returns } from '../../kernel/graphql/payload.js'
import { LIMITS, omittable, optional, prose, reference } from '../../kernel/input.js'
import { pendingStatusAt } from '../../kernel/pending.js'
import { requireById } from '../../kernel/references.js'
import { Refusal, type UserError } from '../../kernel/refusal.js'
import { transition } from '../../kernel/state-machine.js'
import type { SqlCallerStep } from '../../kernel/step.js'
import { changeDelegation, lockDelegation, scopeList } from '../delegations/delegations.js'
import { statusAt } from '../delegations/standing.js'
import { at, requireActor } from '../identity/actors.js'
import { lockToAct, lockToChangeAuthority } from '../identity/authority-locks.js'
import {
  APPROVAL_NEXT_STEPS,
  APPROVAL_TRANSITIONS,
  aboutApproval,
  approvalsVisibleTo,
  lockApprovalById,
  settleApproval,
} from './approvals.js'
import { agreeToToken } from './request-token.js'
import { readRequester, runApproved } from './run-approved.js'

const decision = z.object({
  id: reference.describe("The approval's id."),
  note: optional(prose(LIMITS.note)).describe('A word for the agent.'),
})

async function lockForMember(step: SqlCallerStep, { id }: { id: string }): Promise<Approval> {
  const { tx, caller } = step
  const approval = await requireById('approval', ['id', id], (where) =>
    tx.approval.findFirst({
      where: { AND: [where, approvalsVisibleTo(caller)] },
    }),
  )
  aboutApproval(step, approval)
  const { memberId, agentId } = approval
  if (caller.id !== memberId)
    throw new Refusal('FORBIDDEN', 'Only the member who was asked can decide. Leave it to them.')

  // The agent's authority lock comes before the approval's, as it does in a revocation.
  await (approval.kind === 'ACT' ? lockToAct : lockToChangeAuthority)(tx, agentId)
  return lockApprovalById(step, approval.id)
}

function requirePending({ now }: SqlCallerStep, approval: Approval): void {
  const status = pendingStatusAt(approval, now)
  if (status === 'EXPIRED')
    throw new Refusal(
      'APPROVAL_EXPIRED',
      'The approval has expired. If the act is still wanted, have the agent ask again.',
    )
  if (status === 'GRANTED' && approval.kind === 'PERMISSION') {
    const message =
      'The permission has been given, and cannot be taken back. Stop the run, and withdraw any rule that allowed it.'
    throw new Refusal('INVALID_TRANSITION', message)
  }
  transition(APPROVAL_TRANSITIONS, { name: 'The approval', status }, 'grant', APPROVAL_NEXT_STEPS)
}

async function widen(step: SqlCallerStep, approval: Approval): Promise<object> {
  await readRequester(step, approval)
  const delegation = await lockDelegation(step, { id: approval.delegationId ?? '' })
  const asked = z.object({ scopes: scopeList }).parse(approval.arguments).scopes
  const scopes = scopeList.parse([...delegation.scopes, ...asked])
  return changeDelegation(step, delegation, 'update', { scopes })
}

const CARRY_OUT = { ACT: runApproved, SCOPES: widen, TOKEN: agreeToToken }

/**
 * Refuses while the delegation is paused or the agent is suspended. Both can be lifted, so the
 * request keeps waiting. Trying the act would mark it as failed for good.
 */
async function refuseWhileHalted({ tx, now }: SqlCallerStep, approval: Approval): Promise<void> {
  const { kind, delegationId: id, agentId } = approval
  const delegation = id && (await tx.delegation.findUnique({ where: { id } }))
  if (kind === 'ACT' && delegation && statusAt(delegation, now) === 'PAUSED') {
    const message = `The delegation is paused, so the request keeps waiting. Resume it with delegationResume(id: "${delegation.id}"), and approve again.`
    throw new Refusal('DELEGATION_INACTIVE', message)
  }
  const agent = await requireActor(tx, agentId, 'id')
  if (agent.status === 'SUSPENDED') {
    const message = `${at(agent)} is suspended, so the request keeps waiting. Approve it once a moderator has reinstated the agent.`
    throw new Refusal('DELEGATION_INACTIVE', message)
  }
}

sqlCommand({
  name: 'approvalGrant',
  description:
    'Gives the permission that your agent asked for, or does its act, once, with every check made again. If that is no longer possible the approval is FAILED, and `userErrors` says why. During a pause or a suspension it is refused, and keeps waiting.',
  by: 'member',
  input: decision.extend({
    always: omittable(z.boolean()).describe(
      'For a PERMISSION, also makes its `suggestedRule` a standing rule.',
    ),
  }),
  lock: lockForMember,
  async run(act, { note, always }, approval): Promise<{ approval: string; errors: UserError[] }> {
    requirePending(act, approval)
    await refuseWhileHalted(act, approval)
    if (approval.kind === 'PERMISSION') {
      await act.hooks.grantPermission(act, approval, { note, always })
      return { approval: approval.id, errors: [] }
    }
    if (always) {
      const message =
        'always is only for a permission request. Leave it out, and change the delegation to allow more for good.'
      throw new Refusal('INVALID_INPUT', message, 'always')
    }

    const undo = await savepoint(act.tx)
    try {
      const result = await CARRY_OUT[approval.kind](act, approval)
      await settleApproval(act, approval, 'grant', {
        note,
        result,
      })
      return { approval: approval.id, errors: [] }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      // The failure itself commits, so that the approval can never run later.
      await undo()
      const { code, message } = error
      await settleApproval(act, approval, 'fail', { note, errorCode: code, errorMessage: message })
      return { approval: approval.id, errors: [{ code, message, field: null }] }
    }
  },
  payload: { approval: returns.entity('Approval', 'The approval.') },
  errorsOf: (result) => result.errors,
})

sqlCommand({
  name: 'approvalDeny',
  description: 'Refuses what your agent asked for.',
  by: 'member',
  input: decision,
  lock: lockForMember,
  async run(act, { note }, approval) {
    requirePending(act, approval)
    await settleApproval(act, approval, 'deny', { note })
    return { approval: approval.id }
  },
  payload: { approval: returns.entity('Approval', 'The approval.') },
})
