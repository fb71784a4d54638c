import { z } from 'zod'
import type { Approval, Credential, Delegation } from '../../../platform/database/models.js'
import { runSql } from '../../../platform/database/statements.js'
import type { ActorRow } from '../../kernel/caller.js'
import { sqlCommand } from '../../kernel/command.js'
import { decide } from '../../kernel/deciding/decide.js'
import { returns } from '../../kernel/graphql/payload.js'
import { reference } from '../../kernel/input.js'
import { Refusal } from '../../kernel/refusal.js'
import type { SqlCallerStep, SqlStep } from '../../kernel/step.js'
import { findHeldDelegation } from '../delegations/delegations.js'
import { stands, whereStands } from '../delegations/standing.js'
import { at, requireActor } from '../identity/actors.js'
import { whereLive, whereNotCarriedBy } from '../identity/credential-rules.js'
import { withSuccessors } from '../identity/rotations.js'
import { openApproval } from './request.js'

// A sponsor or a moderator can obtain an agent's token. A member who delegated to that agent did not
// delegate to them, so the token carries the delegation only once the member has agreed.

async function askAboutToken(
  step: SqlStep,
  agent: ActorRow,
  delegation: Delegation,
  { id: credentialId, issuedById }: Credential,
): Promise<Approval> {
  const issuer = at(await requireActor(step.tx, issuedById ?? agent.id, 'id'))
  const isStanding = stands(delegation, step.now)
  const reason = isStanding
    ? `If you agree, ${issuer} can do and read all that your delegation allows.`
    : `Your delegation has ended. If you agree, ${issuer} can read your messages with the agent and its trail for you, write to you as the agent, and use any delegation that you grant it later.`
  return decide(step, (deciding) =>
    openApproval(deciding, delegation, {
      kind: 'TOKEN',
      action: 'delegationRequestToken',
      arguments: { credentialId },
      revision: null,
      requester: agent,
      credentialId,
      words: `act and read for you with a token that ${issuer} obtained`,
      cause: isStanding ? 'OBTAINED_TOKEN' : 'OBTAINED_TOKEN_AFTER_END',
      reason,
    }),
  )
}

/** Asks each member whose delegation one of these credentials does not carry. */
export async function askMembersAbout(
  step: SqlStep,
  agent: ActorRow,
  credentials: Credential[],
  memberId?: string,
): Promise<void> {
  for (const credential of credentials) {
    if (!credential.issuedById) continue
    const delegations = await step.tx.delegation.findMany({
      where: {
        agentId: agent.id,
        memberId,
        AND: [whereNotCarriedBy(credential), whereStands(step.now)],
      },
      orderBy: { id: 'asc' },
    })
    for (const delegation of delegations) await askAboutToken(step, agent, delegation, credential)
  }
}

/**
 * Asks a member who has just delegated to an agent about the tokens that others obtained for it
 * earlier.
 */
export async function askAboutEarlierTokens(step: SqlCallerStep, agent: ActorRow): Promise<void> {
  const { tx, now, caller } = step
  // Earlier agreements are dropped, because such a token may be why the member ended the last
  // delegation.
  await runSql(tx)`/* dropAgreements */
    UPDATE credentials SET agreed_by_ids = array_remove(agreed_by_ids, ${caller.id}::uuid)
    WHERE actor_id = ${agent.id}::uuid AND ${caller.id}::uuid = ANY (agreed_by_ids)`
  const obtained = await tx.credential.findMany({
    where: { actorId: agent.id, issuedById: { not: null }, ...whereLive(now) },
    orderBy: { id: 'asc' },
  })
  // Agreeing to a token covers those that are rotated from it.
  const firstOfTheirLines = obtained.filter(
    ({ rotatedFromId }) => !obtained.some(({ id }) => id === rotatedFromId),
  )
  await askMembersAbout(step, agent, firstOfTheirLines, caller.id)
}

/**
 * Carries out a granted TOKEN approval. The caller holds the agent's authority lock exclusively.
 */
export async function agreeToToken(
  { tx, caller }: SqlCallerStep,
  { credentialId, delegationId }: Approval,
): Promise<object> {
  await tx.credential.updateMany({
    where: { id: { in: await withSuccessors(tx, credentialId) } },
    data: { agreedByIds: { push: caller.id } },
  })
  return { delegation: delegationId }
}

sqlCommand({
  name: 'delegationRequestToken',
  description:
    'As an agent whose token someone else obtained, asks a member to let that token carry their delegation or, after its end, talk with them. They decide with `approvalGrant`.',
  by: 'actor',
  input: z.object({ id: reference.describe("The delegation's id.") }),
  lock: findHeldDelegation,
  async run(act, _input, delegation) {
    const { tx, caller, commandLog } = act
    if (!caller.withheld.some(({ id }) => id === delegation.id)) {
      throw new Refusal(
        'INVALID_TRANSITION',
        'Your token carries that delegation already. Go on with your work.',
        'id',
      )
    }
    const where = { id: commandLog.authority.credentialId }
    const credential = await tx.credential.findUniqueOrThrow({ where })
    const approval = await askAboutToken(act, caller, delegation, credential)
    commandLog.authority.approvalId = approval.id
    return { approval: approval.id }
  },
  payload: { approval: returns.entity('Approval', 'What the member has been asked.') },
})
